// Both tic-tac-toes, played by sending links.

import { expectCellsWith } from "./support/coach.js";
import { CLIPBOARD, copied, storedTexts } from "./support/stored.js";
import { action, alertWith, expect, statusWith, test } from "./support/test.js";
import { cell, expectMarks, expectStatus, openGame, play } from "./support/tictactoe.js";
import { known, resume } from "./support/ultimate.js";

test.use(CLIPBOARD);

const send = (page) => copied(page, action(page, "share"));

test("two friends play a whole game, and each knows what it waits for", async ({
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
    if (turn === 4) await expect(statusWith(mover, "Send this last link")).toBeVisible();
    const link = await send(mover);
    await mover.goto(link);
    await expect(
      statusWith(mover, turn < 4 ? "Waiting for your friend" : "was sent"),
    ).toBeVisible();
    await waiter.goto(link);
  }
  await expect(pages[1]).toHaveURL(/tic-tac-toe\/link\/?\?moves=5-14253&game=\w{16}$/);
  await expectStatus(pages[1], "x-won");
  await expect(statusWith(page, "You win")).toBeVisible();
  await expect(statusWith(pages[1], "You lose")).toBeVisible();
  expect(Object.keys(await storedTexts(page, "links"))).toHaveLength(1);
  expect(await storedTexts(page, "t")).toEqual({});
  await pages[1].close();
});

test("two friends end a game of Ultimate with the same result", async ({
  page,
  browser,
  baseURL,
}) => {
  const pages = [page, await browser.newPage({ baseURL, ...CLIPBOARD })];
  const { moves } = known("rules-3");
  await resume(page, "two-player", moves.slice(0, -3));
  let link = await send(page);
  for (const [turn, move] of moves.slice(-3).entries()) {
    const mover = pages[1 - (turn % 2)];
    await mover.bringToFront();
    await mover.goto(link);
    await play(mover, move);
    link = await send(mover);
  }
  await page.goto(link);
  await expect(statusWith(pages[1], "You win")).toBeVisible();
  await expect(statusWith(page, "You lose")).toBeVisible();
  await pages[1].close();
});

test("a move that was sent is listed, and taking it back asks first", async ({ page }) => {
  await openGame(page, "link?moves=0");
  await play(page, 4);
  await send(page);
  await action(page, "menu").click();
  await page.getByRole("button", { name: "All games in progress (1)" }).click();
  await page.getByRole("link", { name: "Waiting for your friend" }).press("Enter");
  await action(page, "undo").click();
  await page.getByRole("button", { name: "Take it back" }).click();
  await expectMarks(page, ".........");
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
  ["link?moves=1-5&game=0123456789a", "The end of this link is cut off"],
  ["link?mov", "cut off at move 1"],
  ["link?moves=3-515", /Move 3 .* taken/],
  ["link?moves=6-142536", /Move 6 .* had ended/],
  ["ultimate/link?moves=2-e1b1", /Move 2 .* wrong board/],
  ["ultimate/link?moves=2-e1%3Cb%3E", /Move 2 .* can't be read/],
  ["ultimate/link?lang=zh&moves=4-e51", "第 3 步处被截断"],
]) {
  test(`${link} gets a message that names its fault`, async ({ page }) => {
    await page.goto(`tic-tac-toe/${link}`);
    await expect(alertWith(page, message)).toBeVisible();
  });
}
