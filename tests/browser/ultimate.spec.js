// Ultimate tic-tac-toe: the board, the computers, and what is kept.

import AxeBuilder from "@axe-core/playwright";
import { cellsWith, expectCellsWith } from "./support/coach.js";
import { choose } from "./support/settings.js";
import { card, continueLinks, figure, openRecords } from "./support/stored.js";
import { WORKER } from "./support/counting.js";
import { action, alertWith, expect, holdRequests, statusWith, test } from "./support/test.js";
import { board, cell, expectStatus, openGame, play, turnOf } from "./support/tictactoe.js";
import { known, resume } from "./support/ultimate.js";

const TOP_LEFT = [0, 1, 2, 9, 10, 11, 18, 19, 20];
const WON = known("rules-9").moves;

const marked = (page) => page.locator('[data-mark="x"], [data-mark="o"]');
/** The small boards that have this class. */
const expectBoards = (page, name, indexes) =>
  expect
    .poll(() =>
      page
        .locator(".boards > div")
        .evaluateAll((all, it) => all.flatMap((one, at) => (one.matches(it) ? [at] : [])), name),
    )
    .toEqual(indexes);

test("a move names the next board, and no other takes a move", async ({ page }) => {
  await openGame(page, "ultimate?level=two-player");
  await expect(page.locator("[data-legal]")).toHaveCount(81);
  await cell(page, 30).hover();
  await expectBoards(page, ".onward", [0]);
  await play(page, 30);
  await expectCellsWith(page, "data-legal", TOP_LEFT);
  await expectBoards(page, ".due", [0]);
  await expect(cell(page, 30)).toHaveAccessibleName(/centre board: X, last move/);
  await expect(cell(page, 1)).toHaveAccessibleName(/sends to the top board/);
  await cell(page, 80).click();
  await play(page, 1);
  await expect(marked(page)).toHaveCount(2);
});

test("a won board is closed, and whoever is sent there has a free move", async ({ page }) => {
  await resume(page, "two-player", [1, 3, 2, 6]);
  await play(page, 0);
  await expectBoards(page, '[data-sign="x"]', [0]);
  await expectBoards(page, ".due", [1, 2, 3, 4, 5, 6, 7, 8]);
  await expect(statusWith(page, "A free move")).toBeVisible();
  await expect(cell(page, 10)).toHaveAccessibleName(/board won by X/);
  await expectCellsWith(page, 'aria-label*="gives a free move"', [27, 30, 33, 54, 57, 60]);
});

test("a first visit teaches the rule in three moves, once", async ({ page }) => {
  await openGame(page, "ultimate?level=two-player");
  await expect(statusWith(page, "1/3 · Play anywhere")).toBeVisible();
  await play(page, 30);
  await expect(statusWith(page, /2\/3.*top left square, so O .* top left board/)).toBeVisible();
  await play(page, 1);
  await expect(statusWith(page, /3\/3.*three boards in a line/)).toBeVisible();
  await play(page, 13);
  await expect(statusWith(page, "O must play in the centre board.")).toBeVisible();
  await openGame(page, "ultimate?level=easy");
  await expect(statusWith(page, "The first move may be anywhere.")).toBeVisible();
});

test("the lesson does not say to play anywhere on the computer's turn", async ({
  page,
  context,
}) => {
  const release = await holdRequests(context, WORKER);
  await openGame(page, "ultimate?level=easy&first=computer");
  await expect(statusWith(page, "Computer's turn")).toBeVisible();
  await expect(statusWith(page, "Play anywhere")).toHaveCount(0);
  release();
  await expect(statusWith(page, /took a .* square, so O must play/)).toBeVisible();
});

for (const level of ["easy", "medium", "hard", "master"]) {
  test(`${level} answers, a reload resumes, and undo takes back both moves`, async ({ page }) => {
    await openGame(page, `ultimate?level=${level}&first=player`);
    await play(page, 30);
    await expect(marked(page)).toHaveCount(2);
    const answer = await cellsWith(page, 'data-mark="o"');
    expect(TOP_LEFT).toContain(answer[0]);
    await page.reload();
    await expectCellsWith(page, 'data-mark="o"', answer);
    await action(page, "undo").click();
    await expect(marked(page)).toHaveCount(0);
  });
}

test("the opponent and the opener are chosen on the page, and remembered", async ({ page }) => {
  await openGame(page, "ultimate");
  await choose(page, "Opponent", "Hard");
  await choose(page, "Who starts", "Computer");
  await expect(page).toHaveURL(/level=hard&first=computer/);
  await turnOf(page, "o");
  await play(page, (await cellsWith(page, "data-legal"))[0]);
  await action(page, "menu").click();
  await expect(continueLinks(page)).toHaveText(/Ultimate tic-tac-toe · Hard/);
  await page.getByRole("link", { name: /^Ultimate/ }).click();
  await expect(page.getByRole("radio", { name: "Hard" })).toBeChecked();
  await expect(marked(page)).toHaveCount(3);
});

test("a win counts once, and shows in the records", async ({ page }) => {
  await resume(page, "easy", WON.slice(0, -1));
  await play(page, WON.at(-1));
  await expectStatus(page, "x-won");
  await expect(page.locator("[data-legal]")).toHaveCount(0);
  await expect(page.locator(".score dd")).toHaveText(["1", "0", "0"]);
  await action(page, "undo").click();
  await expect(page.locator(".score dd")).toHaveText(["0", "0", "0"]);
  await play(page, WON.at(-1));
  await openRecords(page);
  await expect(figure(card(page, "Ultimate tic-tac-toe"), "Easy")).toHaveText(/^\D*1\D+0\D+0/);
});

test("a worker that can't load is reported, and tried again", async ({ page, faults }) => {
  faults.allow(/worker/i);
  await page.route("**/worker*.js", (route) => route.abort());
  await openGame(page, "ultimate?first=computer");
  await expect(alertWith(page)).toBeVisible();
  await page.unrouteAll();
  await action(page, "retry").click();
  await expect(marked(page)).toHaveCount(1);
  await expect(alertWith(page)).toHaveCount(0);
});

test("the keyboard's cursor follows the game from board to board", async ({ page }) => {
  await openGame(page, "ultimate?level=two-player");
  await cell(page, 40).focus();
  for (const key of ["ArrowUp", "ArrowLeft"]) await page.keyboard.press(key);
  await expectBoards(page, ".onward", [0]);
  await page.keyboard.press("Enter");
  await expect(cell(page, 10)).toBeFocused();
  await page.keyboard.press("j");
  await expect(cell(page, 11)).toBeFocused();
  await page.keyboard.press("Space");
  await expectCellsWith(page, 'data-mark="o"', [11]);
  await expect(page.getByText("right square of the top left board: O")).toHaveCount(1);
  await expect(cell(page, 43)).toBeFocused();
});

test("axe finds nothing in a game or in its review", async ({ page }) => {
  const faults = async () => {
    // axe can't judge text over a picture.
    await page.addStyleTag({ content: "body::before { content: none !important }" });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    return violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
  };
  await resume(page, "two-player", WON.slice(0, -1));
  expect(await faults()).toEqual([]);
  await play(page, WON.at(-1));
  await action(page, "review").click();
  expect(await faults()).toEqual([]);
});

test.describe("on a 320 px phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  test("the board fits, and a tap at a cell's edge only aims", async ({ page }) => {
    await openGame(page, "ultimate?level=two-player");
    await expect(board(page)).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect((await cell(page, 30).boundingBox()).width).toBeGreaterThan(31);

    const edge = { position: { x: 29, y: 16 } };
    await cell(page, 30).tap(edge);
    await expect(page.getByText("Tap again to play")).toBeVisible();
    await expectBoards(page, ".onward", [0]);
    await expect(marked(page)).toHaveCount(0);
    await cell(page, 30).tap(edge);
    await cell(page, 10).tap();
    await expect(marked(page)).toHaveCount(2);
  });
});
