// Both tic-tac-toes, played by sending links.

import { expectCellsWith } from "./support/coach.js";
import { CLIPBOARD, copied, storedTexts } from "./support/stored.js";
import { action, alertWith, expect, statusWith, test } from "./support/test.js";
import { cell, expectMarks, expectStatus, openGame, play } from "./support/tictactoe.js";

test.use(CLIPBOARD);

const send = (page) => copied(page, action(page, "share"));

test("two friends play a whole game, and only their sides are stored", async ({
  page,
  browser,
  baseURL,
}) => {
  const pages = [page, await browser.newPage({ baseURL, ...CLIPBOARD })];
  await openGame(page, "two-player");
  await page.getByRole("link", { name: "Play by link" }).click();
  for (const [turn, square] of [0, 3, 1, 4, 2].entries()) {
    const [mover, waiter] = turn % 2 ? pages.toReversed() : pages;
    await mover.bringToFront();
    await expect(statusWith(mover, `Your turn (${"XO"[turn % 2]})`)).toBeVisible();
    await play(mover, square);
    await waiter.goto(await send(mover));
  }
  await expect(pages[1]).toHaveURL(/tic-tac-toe\/link\/?\?moves=5-14253&game=\w{16}$/);
  await expectStatus(pages[1], "x-won");
  await expect(statusWith(page, "You win")).toBeVisible();
  await expect(statusWith(pages[1], "You lose")).toBeVisible();
  expect(Object.keys(await storedTexts(page, "sides"))).toHaveLength(1);
  expect(await storedTexts(page, "t")).toEqual({});
  await pages[1].close();
});

test("a player has one move, which they can take back, even after a reload", async ({ page }) => {
  await openGame(page, "ultimate/link?moves=1-e1");
  await expect(action(page, "undo")).toBeDisabled();
  await expect(action(page, "share")).toBeDisabled();
  await play(page, 1);
  await expect(page).toHaveURL(/moves=2-e12&/);
  await page.reload();
  await expect(statusWith(page, "Your friend's turn (X)")).toBeVisible();
  await cell(page, 3).click();
  await action(page, "undo").click();
  await expectCellsWith(page, 'data-mark="x"', [30]);
  await expectCellsWith(page, 'data-mark="o"', []);
  await play(page, 2);
  expect(await send(page)).toMatch(/tic-tac-toe\/ultimate\/link\?moves=2-e13&/);
});

test("a game at one device goes on by link, and is left as it was", async ({ page }) => {
  await openGame(page, "two-player");
  await play(page, 4);
  await page.goto(await send(page));
  await page.getByRole("button", { name: "Play O on this device" }).click();
  await play(page, 0);
  await expectMarks(page, "o...x....");
  await openGame(page, "two-player");
  await expectMarks(page, "....x....");
});

for (const [link, message] of [
  ["link?moves=3-51", "cut off at move 3"],
  ["link?mov", "cut off at move 1"],
  ["link?moves=3-515", /Move 3 .* taken/],
  ["link?moves=6-142536", /Move 6 .* had ended/],
  ["ultimate/link?moves=2-e1b1", /Move 2 .* wrong board/],
  ["ultimate/link?moves=2-e1%3Cb%3E", /Move 2 .* can't be read/],
  ["ultimate/link?lang=zh&moves=4-e51", "第 3 步处被截断"],
]) {
  test(`${link} gets a message that names the move`, async ({ page }) => {
    await page.goto(`tic-tac-toe/${link}`);
    await expect(alertWith(page, message)).toBeVisible();
  });
}
