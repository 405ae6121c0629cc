// A tic-tac-toe board, through the page's stable attributes.

import { cell, expectStatus } from "./minesweeper.js";
import { expect, painted } from "./test.js";

export { board, cell, expectStatus } from "./minesweeper.js";

/** Loads `single`, `two-player` or either with a query, and waits until it can be played. */
export async function openGame(page, route) {
  await page.goto(`tic-tac-toe/${route}`);
  await expectStatus(page, "playing");
}

/** The board as nine of `.`, `x` and `o`. */
export const marks = (page) =>
  page
    .locator('[role="gridcell"][data-mark]')
    .evaluateAll((cells) =>
      cells.map(({ dataset }) => dataset.mark.replace("empty", ".")).join(""),
    );

export async function expectMarks(page, expected) {
  await painted(page);
  await expect.poll(() => marks(page)).toEqual(expected);
}

/** Clicks each square in turn, and waits for its mark. */
export async function play(page, ...indexes) {
  for (const index of indexes) {
    await cell(page, index).click();
    await expect(cell(page, index)).toHaveAttribute("data-mark", /^[xo]$/);
  }
}

/** Waits until `mark` is to move or the game has ended, and returns the board's status. */
export function turnOf(page, mark) {
  const settled = `[role="grid"]:is([data-turn="${mark}"], :not([data-status="playing"]))`;
  return page.locator(settled).getAttribute("data-status");
}
