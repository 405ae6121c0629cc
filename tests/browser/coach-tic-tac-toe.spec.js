import { expectCellsWith } from "./support/coach.js";
import { action, expect, statusWith, test } from "./support/test.js";
import {
  cell,
  expectMarks,
  expectStatus,
  marks,
  openGame,
  play,
  turnOf,
} from "./support/tictactoe.js";

for (const [reason, moves, squares] of [
  ["It wins", [0, 3, 1, 4], [2]],
  ["It blocks", [0, 4, 1], [2]],
  ["It makes a fork", [0, 1, 4, 8], [3, 6]],
  ["It stops a fork", [0, 4, 8], [1, 3, 5, 7]],
  ["It holds the draw", [0], [4]],
]) {
  test(`a hint marks a best square and says: ${reason}`, async ({ page }) => {
    await openGame(page, "two-player");
    await play(page, ...moves);
    await action(page, "hint").click();
    await expect(statusWith(page, reason)).toBeVisible();
    const hinted = Number(await page.locator('[data-note="hint"]').getAttribute("data-index"));
    expect(squares).toContain(hinted);
    await play(page, hinted);
    await expectCellsWith(page, 'data-note="hint"', []);
  });
}

test("a hint speaks Chinese", async ({ page }) => {
  await openGame(page, "two-player?lang=zh");
  await play(page, 0, 4, 1);
  await action(page, "hint").click();
  await expect(statusWith(page, /下在右上.*挡住/)).toBeVisible();
});

test("the switch shows where each empty square leads for the side to move", async ({ page }) => {
  await openGame(page, "two-player");
  await play(page, 0);
  await action(page, "probabilities").click();
  await expectCellsWith(page, 'data-note="draw"', [4]);
  await expectCellsWith(page, 'data-note="loss"', [1, 2, 3, 5, 6, 7, 8]);
  await play(page, 1);
  await expectCellsWith(page, 'data-note="win"', [3, 4, 6]);
  await expect(cell(page, 4)).toHaveText("Wins");
  await action(page, "probabilities").click();
  await expect(page.getByRole("gridcell")).toHaveText(Array(9).fill(""));
});

/** The diagram of the position before a losing move, with `+` for a square that held. */
async function expectBefore(page, squares) {
  const signs = await page
    .locator(".before i")
    .evaluateAll((all) => all.map((it) => (it.matches(".held") ? "+" : it.dataset.sign)));
  expect(signs.join("").replaceAll("empty", ".")).toBe(squares);
}

test("several squares that held are shown, where they were still empty", async ({ page }) => {
  await openGame(page, "two-player");
  await play(page, 0, 4, 8, 2, 6, 3, 7);
  await expect(statusWith(page, /Move 4, O .* Any ticked square would have held/)).toBeVisible();
  await expectBefore(page, "x+.+o+.+x");
});

test("a loss names the move that lost it and what would have held, until it is undone", async ({
  page,
}) => {
  await openGame(page, "two-player");
  await play(page, 0, 1, 4, 8, 6, 3, 2);
  await expectStatus(page, "x-won");
  await expect(
    statusWith(page, /Move 2, O in the top.* lost the game.*centre.* would have held/),
  ).toBeVisible();
  await expectCellsWith(page, 'data-note="mistake"', [1]);
  await expectBefore(page, "x...+....");

  await action(page, "undo").click();
  await expectStatus(page, "playing");
  await expectMarks(page, "xo.ox.x.o");
  await expectCellsWith(page, 'data-note="mistake"', []);
});

test("against the computer, undo takes back its answer too", async ({ page }) => {
  await openGame(page, "single?level=perfect&first=player");
  await expect(action(page, "undo")).toBeDisabled();
  await play(page, 0);
  await expectMarks(page, "x...o....");
  await play(page, 1);
  await expectMarks(page, "xxo.o....");
  await action(page, "undo").click();
  await expectMarks(page, "x...o....");
});

test("following the hints holds the perfect computer to a draw", async ({ page }) => {
  await openGame(page, "single?level=perfect&first=computer");
  while ((await turnOf(page, "o")) === "playing") {
    await action(page, "hint").click();
    await play(page, Number(await page.locator('[data-note="hint"]').getAttribute("data-index")));
  }
  await expectStatus(page, "draw");
  expect(await marks(page)).not.toContain(".");
});
