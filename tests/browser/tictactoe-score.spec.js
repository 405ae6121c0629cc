// Each game of tic-tac-toe counts once, for the ending that it finally has.

import { choose } from "./support/settings.js";
import { action, expect, test } from "./support/test.js";
import { expectMarks, expectStatus, openGame, play, turnOf } from "./support/tictactoe.js";

/** Won, drawn and lost. */
const expectScore = (page, score) =>
  expect(page.locator(".score dd")).toHaveText(score.map(String));

async function playPerfect(page, ...squares) {
  for (const square of squares) {
    await play(page, square);
    await turnOf(page, "x");
  }
}

test("undo of an ending takes its point back", async ({ page }) => {
  await openGame(page, "two-player");
  await play(page, 0, 3, 1, 4, 2);
  await expectScore(page, [1, 0, 0]);
  await action(page, "undo").click();
  await expectScore(page, [0, 0, 0]);
  await play(page, 8, 5);
  await expectStatus(page, "o-won");
  await expectScore(page, [0, 0, 1]);
});

test("an ending counts after a loss was undone to the empty board", async ({ page }) => {
  await openGame(page, "single?level=perfect&first=player");
  await playPerfect(page, 0, 1, 3);
  await expectScore(page, [0, 0, 1]);
  for (let moves = 3; moves > 0; moves--) await action(page, "undo").click();
  await expectMarks(page, ".........");
  await expectScore(page, [0, 0, 0]);
  await playPerfect(page, 0, 1, 3);
  await expectScore(page, [0, 0, 1]);
});

test("a game in two tabs is one game, and counts once", async ({ page, context }) => {
  await openGame(page, "two-player");
  await play(page, 0, 3, 1, 4);
  const other = await context.newPage();
  await openGame(other, "two-player");
  await play(other, 2);
  await expectStatus(page, "x-won");
  for (const tab of [page, other]) await expectScore(tab, [1, 0, 0]);
});

test("a game given up for another opener can be restored", async ({ page }) => {
  await openGame(page, "single?level=perfect&first=player");
  await playPerfect(page, 0);
  await choose(page, "Who starts", "Computer");
  await turnOf(page, "o");
  await action(page, "restore").click();
  await expectMarks(page, "x...o....");
  await playPerfect(page, 1, 3);
  await expectScore(page, [0, 0, 1]);
});
