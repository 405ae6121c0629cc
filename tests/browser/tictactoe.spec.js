import { choose } from "./support/settings.js";
import { storeTexts } from "./support/stored.js";
import { action, expect, statusWith, test } from "./support/test.js";
import {
  board,
  cell,
  expectMarks,
  expectStatus,
  marks,
  openGame,
  play,
  turnOf,
} from "./support/tictactoe.js";

const EMPTY = ".........";
const DRAW = [0, 1, 2, 4, 3, 5, 7, 6, 8];

test.describe("two players", () => {
  test.beforeEach(({ page }) => openGame(page, "two-player"));

  test("X moves first, and a taken cell refuses a move", async ({ page }) => {
    await expect(board(page)).toHaveAttribute("data-turn", "x");
    await play(page, 4, 4);
    await expectMarks(page, "....x....");
    await expect(board(page)).toHaveAttribute("data-turn", "o");
    await expect(statusWith(page, /\bO\b/)).toHaveCount(1);
  });

  test("O wins, the line is drawn and the board freezes", async ({ page }) => {
    await play(page, 0, 2, 1, 4, 8, 6);
    await expectStatus(page, "o-won");
    await expect(statusWith(page, "O wins")).toHaveCount(1);
    await expect(page.locator(".winning-line")).toHaveCount(1);
    await cell(page, 3).click({ force: true });
    await expectMarks(page, "xxo.o.o.x");
  });

  test("a line on the ninth move is a win, not a draw", async ({ page }) => {
    await play(page, 1, 4, 2, 5, 3, 7, 6, 8, 0);
    await expectStatus(page, "x-won");
    await expect(statusWith(page, "X wins")).toHaveCount(1);
  });

  test("Restart after a draw gives an empty board and no stale message", async ({ page }) => {
    await play(page, ...DRAW);
    await expectStatus(page, "draw");
    await expect(statusWith(page, "Draw")).toHaveCount(1);
    await action(page, "new").click();
    await expectMarks(page, EMPTY);
    await expectStatus(page, "playing");
    await expect(statusWith(page, "Draw")).toHaveCount(0);
  });
});

test("two players keep a running score, until they reset it", async ({ page }) => {
  await openGame(page, "two-player");
  for (const game of [DRAW, [0, 3, 1, 4, 2], [0, 3, 1, 4, 2]]) {
    await play(page, ...game);
    await action(page, "new").click();
  }
  await expect(page.locator(".score dd")).toHaveText(["2", "1", "0"]);
  await page.getByRole("button", { name: "Reset score" }).click();
  await expect(page.locator(".score dd")).toHaveText(["0", "0", "0"]);
});

test.describe("the computer's pause", () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install({ time: 0 });
    await openGame(page, "single?level=perfect&first=player");
    await page.clock.pauseAt(3_600_000);
    await play(page, 0);
  });

  async function letTimePass(page) {
    await page.clock.runFor(5_000);
    await page.clock.resume();
  }

  test("the board takes no move during it", async ({ page }) => {
    await cell(page, 8).click({ force: true });
    await letTimePass(page);
    await expectMarks(page, "x...o....");
  });

  for (const name of ["new", "undo"]) {
    test(`"${name}" cancels the pending move`, async ({ page }) => {
      await action(page, name).click();
      await letTimePass(page);
      await expectMarks(page, EMPTY);
      await expect(board(page)).toHaveAttribute("data-turn", "x");
    });
  }

  test("leaving cancels it, so no mark lands in the next game", async ({ page }) => {
    await action(page, "menu").click();
    await page.getByRole("link", { name: "Two players" }).click();
    await letTimePass(page);
    await expectMarks(page, EMPTY);
  });
});

/** Plays the square that `pick` takes from the marks until the game ends; returns how it did. */
async function playOut(page, side, pick) {
  for (;;) {
    const status = await turnOf(page, side);
    if (status !== "playing") return status;
    await play(page, pick(await marks(page)));
  }
}

const firstEmpty = (squares) => squares.indexOf(".");

test("Perfect beats a careless player, and says so", async ({ page }) => {
  await openGame(page, "single?level=perfect");
  expect(await playOut(page, "x", firstEmpty)).toBe("o-won");
  // On its third move it could also have blocked the first column.
  await expectMarks(page, "xxoxo.o..");
  await expect(statusWith(page, "You lose")).toHaveCount(1);
});

test("the computer may open, as X", async ({ page }) => {
  await openGame(page, "single?level=perfect&first=computer");
  await turnOf(page, "o");
  expect((await marks(page)).replaceAll(".", "")).toBe("x");
  expect(await playOut(page, "o", firstEmpty)).not.toBe("o-won");
});

test("Classic is the default, and blocks a line", async ({ page }) => {
  await openGame(page, "single");
  await expect(page.getByRole("radio", { name: "Classic" })).toBeChecked();
  await play(page, 4);
  await turnOf(page, "x");
  const squares = await marks(page);
  const second = [0, 1].find((index) => squares[index] === "." && squares[8 - index] === ".");
  await play(page, second);
  await expect(cell(page, 8 - second)).toHaveAttribute("data-mark", "o");
});

test("Classic wins when it could also block", async ({ page }) => {
  await page.goto("help");
  const game = { version: 1, opponent: "classic", computer_first: false, moves: "0314" };
  await storeTexts(page, {
    "tic-tac-toe:classic": JSON.stringify({ ...game, counted: false }),
  });
  await openGame(page, "single?level=classic");
  await play(page, 8);
  await expectMarks(page, "xx.ooo..x");
  await expectStatus(page, "o-won");
});

test("the computer and the opener are chosen in the scene, and remembered", async ({ page }) => {
  await openGame(page, "single");
  await choose(page, "Computer", "Perfect");
  await choose(page, "Who starts", "Computer");
  await expect(page).toHaveURL(/level=perfect&first=computer/);
  await expect(page.locator('[data-mark="x"]')).toHaveCount(1);
  await openGame(page, "single");
  await expect(page.getByRole("radio", { name: "Perfect" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Computer" })).toBeChecked();
});

test("a player can beat Easy", async ({ page }) => {
  await openGame(page, "single?level=easy");
  // Filling from the top beats a random player three games in four.
  while ((await playOut(page, "x", firstEmpty)) !== "x-won") {
    await action(page, "new").click();
    await expectMarks(page, EMPTY);
  }
  await expect(statusWith(page, "You win")).toHaveCount(1);
});
