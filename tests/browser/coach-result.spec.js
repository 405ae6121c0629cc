// What follows a game: the verdict, the figures, undo, and the mark of an assisted game.

import {
  LONE_ONE,
  WALL,
  advice,
  askForAnswer,
  expectCellsWith,
  expectFigures,
  stopClock,
} from "./support/coach.js";
import {
  cell,
  cellsShowing,
  expectCounter,
  expectPicture,
  expectStatus,
  mark,
  open,
  openGame,
  openLayout,
} from "./support/minesweeper.js";
import { presetSettings } from "./support/settings.js";
import { action, expect, painted, test } from "./support/test.js";

/** Two openings, and between them two numbers that touch no zero: a 3BV of 4. */
const TWO_OPENINGS = ["..*.*..", "..*.*.."];

test.describe("verdict", () => {
  test("opening a provable mine was avoidable, and the proof is shown", async ({ page }) => {
    await openLayout(page, WALL);
    await open(page, 0, 11);
    await expect(advice(page)).toContainText(/^Avoidable The numbers showed.*mines/);
    await expect(advice(page)).toBeInViewport();
    await expectCellsWith(page, 'data-hint="mine"', [11, 13]);
  });

  test("a guess was avoidable while a cell was safe, and that cell is shown", async ({ page }) => {
    await openLayout(page, WALL);
    await open(page, 0, 15);
    await expect(advice(page)).toContainText(/^Avoidable You did not have to guess/);
    await expect(cell(page, 12)).toHaveAttribute("data-hint", "safe");
  });

  test("a poor guess is called so, and both risks are given", async ({ page }) => {
    await openLayout(page, LONE_ONE);
    await open(page, 0, 1);
    await expect(advice(page)).toHaveText(
      /^Poor guess You had to guess, but your risk was 33% where the orange cell .* had only 9%\.$/,
    );
    await expect(page.locator('[data-hint="guess"]')).toHaveCount(1);
  });

  test("it speaks Chinese", async ({ page }) => {
    await openLayout(page, LONE_ONE, "lang=zh");
    await open(page, 0, 1);
    await expect(advice(page)).toContainText(/^猜得不好.*33%.*9%。$/);
  });
});

test.describe("figures", () => {
  test.beforeEach(({ page }) => presetSettings(page, { result_figures: true }));

  test("a win gives the time, 3BV, 3BV/s, clicks and efficiency", async ({ page }) => {
    const wait = await stopClock(page);
    await openLayout(page, TWO_OPENINGS);
    await open(page, 0, 3, 10);
    await mark(page, 2);
    await wait(3_210);
    await open(page, 6);
    await expectStatus(page, "won");
    await expectFigures(page, {
      Time: "3.21 s",
      "3BV": "4",
      "3BV/s": "1.25",
      Clicks: "5",
      Efficiency: "80%",
    });
    await expect(page.getByText("Estimated time")).toHaveCount(0);
    await expect(advice(page)).toHaveCount(0);
  });

  test("a loss adds the progress and the estimated time", async ({ page }) => {
    const wait = await stopClock(page);
    await openLayout(page, TWO_OPENINGS);
    await open(page, 0, 3, 10);
    await wait(6_000);
    await open(page, 4);
    await expectFigures(page, {
      Time: "6.00 s",
      "3BV": "3/4",
      "3BV/s": "0.50",
      Efficiency: "75%",
      Progress: "75%",
      "Estimated time": "8.00 s",
    });
  });
});

test.describe("undo", () => {
  test("it takes back the losing move, a flag and a flood in turn", async ({ page }) => {
    await openLayout(page, WALL);
    await open(page, 0);
    await mark(page, 11);
    await open(page, 13);
    await expect(advice(page)).toContainText("Avoidable");

    await action(page, "undo").click();
    await expectStatus(page, "playing");
    await expectPicture(page, ["00000", "11211", ".F...", "....."]);
    await expect(advice(page)).toHaveCount(0);
    await expectCellsWith(page, "data-tone", []);
    await action(page, "undo").click();
    await expectCounter(page, 3);
    await action(page, "undo").click();
    await expectPicture(page, Array(4).fill("....."));
    await expect(action(page, "undo")).toBeDisabled();
  });

  test("a game can be won after its losing move is undone", async ({ page }) => {
    await openLayout(page, TWO_OPENINGS);
    await open(page, 0, 2);
    await expectStatus(page, "lost");
    await action(page, "undo").click();
    await open(page, 3, 10, 6);
    await expectStatus(page, "won");
  });
});

test.describe("assisted", () => {
  const mention = (page) => page.getByText("Assisted: this game sets no record");
  const helps = {
    "a hint": askForAnswer,
    "showing the odds": (page) => action(page, "probabilities").click(),
    undo: async (page) => {
      // Only a move that opened a cell teaches anything.
      await cellsShowing(page, "covered").last().click();
      await action(page, "undo").click();
    },
    "a second try at its board": (page) => action(page, "retry").click(),
  };
  for (const [help, use] of Object.entries(helps)) {
    test(`${help} marks a game, and not the next`, async ({ page }) => {
      await openGame(page, "level=expert&deal=opening");
      await open(page, 100);
      await expectStatus(page, "playing");
      await expect(mention(page)).toHaveCount(0);
      await use(page);
      await expect(mention(page)).toBeVisible();
      await action(page, "new").click();
      await expectStatus(page, "ready");
      await painted(page);
      await expect(mention(page)).toHaveCount(0);
    });
  }

  test("a game on a board from a link is marked", async ({ page }) => {
    await openLayout(page, WALL);
    await open(page, 0, 11);
    await expect(mention(page)).toBeVisible();
  });
});

test("a forced guess is not called the safest cell while another was safe", async ({ page }) => {
  await page.goto("minesweeper?board=6x6-CBDQoQQ&start=0");
  for (const index of [0, 4, 5, 13, 14, 15, 18, 19, 21, 26, 27, 34]) {
    await page.locator(`[data-index="${index}"]`).click();
  }
  await expect(page.locator(".advice")).toContainText(/Unlucky No safe cell could have.* 50%/);
});
