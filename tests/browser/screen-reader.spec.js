import { CHORD } from "./support/layouts.js";
import {
  board,
  cell,
  expectPicture,
  expectStatus,
  mark,
  open,
  openLayout,
} from "./support/minesweeper.js";
import { action, expect, statusWith, test } from "./support/test.js";
import * as noughts from "./support/tictactoe.js";

const spoken = (page) => page.locator(".unseen[aria-live]");

test("a cell reads as its position and state, and a covered one as no more", async ({ page }) => {
  await openLayout(page, ["*..", "..*"], "start=3");
  await expect(cell(page, 3)).toHaveAccessibleName("row 2, column 1: covered, start here");
  await open(page, 1);
  await mark(page, 2);
  for (const [index, name] of [
    [0, "row 1, column 1: covered"],
    [1, "row 1, column 2: 2"],
    [2, "row 1, column 3: flag"],
    [4, "row 2, column 2: covered"],
  ]) {
    await expect(cell(page, index)).toHaveAccessibleName(name);
    await expect(cell(page, index)).toHaveAccessibleDescription("");
  }
  await expect(board(page)).toHaveAccessibleName("Minefield");
  await expect(page.locator("[data-counter]")).toHaveAccessibleName("Mines left: 1");
  await open(page, 0);
  for (const [index, state] of [
    [0, "exploded mine"],
    [2, "wrong flag"],
    [5, "mine"],
  ]) {
    await expect(cell(page, index)).toHaveAccessibleName(new RegExp(`: ${state}(,|$)`));
  }
});

test("each move is announced in short, and A reads the neighbours", async ({ page }) => {
  await openLayout(page, CHORD);
  await cell(page, 0).focus();
  for (const [keys, said] of [
    [["f"], "Flagged. Mines left: 3"],
    [["Enter"], "Nothing changed"],
    [["ArrowRight", "Enter"], "1 cell opened: 1"],
    [
      ["a"],
      "left: flag; right: covered; bottom left: covered; bottom: covered; bottom right: covered",
    ],
    [["Enter"], "4 cells opened"],
    [["n"], "New game"],
  ]) {
    for (const key of keys) await page.keyboard.press(key);
    await expect(spoken(page)).toHaveText(said);
  }
});

test("the same result twice is announced twice", async ({ page }) => {
  await openLayout(page, CHORD);
  await open(page, 1);
  await expect(spoken(page)).toHaveText("1 cell opened: 1");
  const first = await spoken(page).textContent();
  await open(page, 5);
  await expect.poll(() => spoken(page).textContent()).not.toBe(first);
  await expect(spoken(page)).toHaveText("1 cell opened: 1");
});

test("a pause and its end are announced", async ({ page }) => {
  await openLayout(page, CHORD);
  await open(page, 6);
  await page.keyboard.press("p");
  const told = page
    .locator('[aria-live], [role="status"], :focus')
    .filter({ hasText: /Paused|Resume/ });
  await expect(told.first()).toBeAttached();
  await expect(board(page).getByRole("gridcell")).toHaveCount(0);
});

test("a result arrives in a live region that was there before, and the clock is in none", async ({
  page,
}) => {
  await openLayout(page, CHORD);
  await page
    .getByRole("status")
    .evaluateAll((regions) => regions.forEach(({ dataset }) => (dataset.before = "")));
  await open(page, 0);
  await expect(statusWith(page, "Game over")).toHaveAttribute("data-before");
  const live = '[aria-live]:not([aria-live="off"]), [role="status"], [role="alert"]';
  expect(
    await page.getByRole("timer").evaluate((timer, selector) => timer.closest(selector), live),
  ).toBeNull();
});

test("a hint names its cell by position, and J goes there", async ({ page }) => {
  await openLayout(page, ["*..*", "....", "...."]);
  await open(page, 8);
  await action(page, "hint").click();
  await expect(statusWith(page, /row \d, column \d/)).toHaveCount(1);
  await action(page, "hint").click();
  await expect(page.locator("[data-hint]").first()).toBeVisible();
  await page.keyboard.press("j");
  const hinted = page.locator("[data-hint]:focus");
  await expect(hinted).toHaveAccessibleName(/: covered, (safe|a mine)$/);
  const [place] = (await hinted.getAttribute("aria-label")).split(":");
  await expect(statusWith(page, place)).toHaveCount(1);
});

test("a click with no pointer, as a screen reader sends it, opens a cell", async ({ page }) => {
  await openLayout(page, CHORD);
  await cell(page, 6).evaluate((element) => element.click());
  await expectPicture(page, [".....", ".1...", "....."]);
});

test("tic-tac-toe names its squares, tells the computer's move, and reads the board", async ({
  page,
}) => {
  await noughts.openGame(page, "single?level=perfect");
  await cell(page, 0).press("Enter");
  await expect(cell(page, 0)).toHaveAccessibleName("top left: X");
  await expect(cell(page, 4)).toHaveAccessibleName("centre: O");
  await expect(spoken(page)).toContainText("centre: O");
  await expect(statusWith(page, "Your turn (X)")).toHaveCount(1);
  await page.keyboard.press("a");
  await expect(spoken(page)).toHaveText(
    /^top left: X; top: empty; .*centre: O; .*bottom right: empty/,
  );
  await expectStatus(page, "playing");
});
