// The coach, through the page: its hints, its figures, and a clock that the test moves.

import { action, expect } from "./test.js";

/**
 * A click on the first cell opens two rows, which read 1 1 2 1 1. Cells 11 and 13 are then certain
 * mines, and 10, 12 and 14 are safe; the last mine may be anywhere in the bottom row.
 */
export const WALL = [".....", ".....", ".*.*.", "*...."];

/** A click on the first cell shows a 1: a risk of 1 in 3 beside it, and 1 in 11 elsewhere. */
export const LONE_ONE = [".*...", ".....", "....*"];

/** The hint or the verdict. */
export const advice = (page) => page.getByRole("status").locator(".advice:has(strong)");

/** The indexes of the cells that match an attribute, such as `data-hint="safe"`. */
export const cellsWith = (page, attribute) =>
  page
    .locator(`[role="gridcell"][${attribute}]`)
    .evaluateAll((cells) => cells.map(({ dataset }) => Number(dataset.index)));

export const expectCellsWith = (page, attribute, indexes) =>
  expect.poll(() => cellsWith(page, attribute), attribute).toEqual(indexes);

/** Presses Hint twice, and waits for the answer on the board. */
export async function askForAnswer(page) {
  await action(page, "hint").click();
  await action(page, "hint").click();
  await expect(page.locator("[data-hint]").first()).toBeVisible();
}

/** Waits until the page's lists of names and values hold these. */
export async function expectFigures(page, figures) {
  const read = (names) =>
    Object.fromEntries(names.map((name) => [name.textContent, name.nextSibling.textContent]));
  await expect.poll(() => page.locator("dt").evaluateAll(read)).toMatchObject(figures);
}

/** Stops the clock of the next page to load. The function that it returns moves it on. */
export async function stopClock(page) {
  await page.addInitScript(() => {
    window.testClock = 0;
    performance.now = () => window.testClock;
  });
  return (ms) => page.evaluate((more) => void (window.testClock += more), ms);
}
