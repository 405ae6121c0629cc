import {
  LONE_ONE,
  WALL,
  advice,
  askForAnswer,
  cellsWith,
  expectCellsWith,
} from "./support/coach.js";
import {
  board,
  cell,
  expectCell,
  expectStatus,
  mark,
  open,
  openGame,
  openLayout,
} from "./support/minesweeper.js";
import { action, expect, holdRequests, test } from "./support/test.js";

test("the first press rings the numbers, and the second gives the answer and why", async ({
  page,
}) => {
  await openLayout(page, WALL);
  await open(page, 0);
  await action(page, "hint").click();
  await expectCellsWith(page, "data-tone", [5, 6]);
  await expect(advice(page)).toContainText(/1-1 pattern Look at the 1.* and the 1/);
  await expectCellsWith(page, "data-hint", []);

  await action(page, "hint").click();
  await expectCellsWith(page, 'data-hint="safe"', [12]);
  await expectCellsWith(page, 'data-tone="blue"', [10, 11]);
  await expect(advice(page)).toContainText(
    /one mine somewhere in the blue cells.* green cell.* is safe/,
  );
  for (const [label, index] of Object.entries({ A: 5, B: 6 })) {
    await expectCellsWith(page, `data-label="${label}"`, [index]);
    await expect(advice(page).locator(`[data-label="${label}"]`)).toContainText("The 1");
  }
});

test("the hint is near the last move, and goes with the next", async ({ page }) => {
  await openLayout(page, WALL);
  await open(page, 4);
  await askForAnswer(page);
  await expectCellsWith(page, 'data-tone="clue"', [8, 9]);
  await open(page, 12);
  await expectCellsWith(page, "data-tone", []);
  await expect(advice(page)).toHaveCount(0);
});

test("a hint ends in a safe cell, with the mines that it needs as its first step", async ({
  page,
}) => {
  await openLayout(page, ["..*..*.", "..*...."]);
  await open(page, 0, 3);
  await askForAnswer(page);
  await expectCellsWith(page, 'data-hint="safe"', [4, 10, 11]);
  await expectCellsWith(page, 'data-tone="known"', [2, 9]);
  await expect(advice(page)).toContainText(/First, the grey cells.* must be mines.*are safe/);
});

test("a flag that is provably wrong is pointed out", async ({ page }) => {
  await openLayout(page, WALL);
  await open(page, 0);
  await mark(page, 12);
  await askForAnswer(page);
  await expect(advice(page)).toContainText(/^Wrong flag.*Take the flag off/);
  await expectCellsWith(page, 'data-hint="safe"', [10, 12, 14]);
});

test("with nothing certain it says so, and gives a guess with its risk", async ({ page }) => {
  await openLayout(page, LONE_ONE);
  await open(page, 0);
  await askForAnswer(page);
  const guesses = await cellsWith(page, 'data-hint="guess"');
  await expectCellsWith(page, "data-hint", [guesses[0]]);
  const risk = [1, 5, 6].includes(guesses[0]) ? 33 : 9;
  await expect(advice(page)).toContainText("No cell is certain to be safe");
  await expect(advice(page)).toContainText(`the risk of a mine is ${risk}%`);
});

test("a hint speaks Chinese", async ({ page }) => {
  await openLayout(page, WALL, "lang=zh");
  await open(page, 0);
  await askForAnswer(page);
  await expect(advice(page)).toContainText(/^1-1 定式.*蓝色格子.*绿色格子.*是安全的。$/);
  await expect(advice(page)).not.toContainText(/[a-z]/);
});

test("doing as the hints say clears a no-guess board", async ({ page }) => {
  await openGame(page, "level=beginner&deal=no-guess");
  while ((await board(page).getAttribute("data-status")) !== "won") {
    await askForAnswer(page);
    const safe = await cellsWith(page, 'data-hint="safe"');
    const mines = await cellsWith(page, 'data-hint="mine"');
    expect(safe).not.toEqual([]);
    await mark(page, ...mines);
    for (const index of safe) {
      // An earlier one may have opened it, and a click would then chord.
      if ((await cell(page, index).getAttribute("data-cell")) === "covered")
        await open(page, index);
      await expectCell(page, index, /^\d$/);
    }
  }
});

test("the board takes moves while the worker is slow, and the late hint is dropped", async ({
  page,
  context,
}) => {
  const release = await holdRequests(context, /worker.*\.wasm$/);
  await openLayout(page, WALL);
  await open(page, 0);
  await action(page, "hint").click();
  await open(page, 12);
  await expectCell(page, 12, "2");
  await expectStatus(page, "playing");

  // The worker answers in order, so the hint has had its turn once the odds show.
  await action(page, "probabilities").click();
  await expectCellsWith(page, "data-risk", []);
  release();
  await expect(cell(page, 11)).toHaveAttribute("data-risk");
  await expectCellsWith(page, "data-tone", []);
});
