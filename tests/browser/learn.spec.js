import { cell, cellsShowing, expectCell, mark, open } from "./support/minesweeper.js";
import {
  expectPuzzle,
  fail,
  next,
  puzzle,
  read,
  riskiest,
  safest,
  solve,
} from "./support/puzzles.js";
import { action, expect, statusWith, test } from "./support/test.js";

/** Makes the move that a lesson teaches, by touch. */
async function answer(page, lesson) {
  if (lesson === 2) {
    await cell(page, await riskiest(page)).tap();
  } else if (lesson === 3) {
    const { faces, near } = await read(page);
    const beside = (at, face) => near[at].filter((other) => faces[other] === face).length;
    const isFull = (face, at) => face === `${beside(at, "flag")}` && beside(at, "covered");
    await cell(page, faces.findIndex(isFull)).tap();
  } else {
    await cell(page, await safest(page)).tap();
  }
  await expectPuzzle(page, "solved");
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a newcomer takes the whole course, with the board and the way on in view", async ({
    page,
  }) => {
    test.slow();
    await page.goto("");
    for (const name of ["Training", "12 short lessons", "Start here"]) {
      await page.getByRole("link", { name }).press("Enter");
      await page.keyboard.press("Shift");
    }
    for (let lesson = 1; lesson <= 12; lesson++) {
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(
        new RegExp(`^${lesson}\\. `),
      );
      await expect(page.locator("[data-hint]").first()).toBeVisible();
      if (lesson === 2) await page.getByRole("button", { name: "Flag" }).tap();
      await answer(page, lesson);
      for (let right = 0; right < 3; right++) {
        await expect(statusWith(page, "Lesson passed!")).toHaveCount(0);
        await expect(action(page, "next")).toBeInViewport();
        await next(page);
        await expect(puzzle(page)).toBeInViewport({ ratio: 1 });
        await expect(page.locator("[data-hint]")).toHaveCount(0);
        await answer(page, lesson);
      }
      await expect(statusWith(page, "Lesson passed!")).toBeInViewport();
      await page.getByRole("link", { name: lesson < 12 ? /^Next: / : "Play a game" }).tap();
    }
    await page.goto("minesweeper/training");
    await expect(page.getByRole("link", { name: "12 of 12 lessons passed" })).toBeVisible();
  });
});

test("a wrong answer is shown to be wrong, and starts the count afresh", async ({ page }) => {
  await page.goto("minesweeper/learn?lesson=1-2-1&lang=zh");
  await expect(page.getByText("这个形状值得记住")).toBeVisible();
  await next(page);
  await solve(page);
  await page.reload();
  await next(page);
  await expect(page.getByRole("img", { name: "已连续答对 1 题" })).toBeVisible();
  await fail(page);
  await expect(statusWith(page, "符合所有数字")).toBeVisible();
  await expect(cellsShowing(page, "exploded")).toHaveCount(1);
  await expect(page.getByRole("img", { name: "已连续答对 0 题" })).toBeVisible();
});

test("a wrong answer in a lesson that is passed gets one message", async ({ page }) => {
  await page.goto("minesweeper/learn?lesson=1-2-1");
  for (let right = 0; right < 3; right++) {
    await next(page);
    await solve(page);
  }
  await expect(statusWith(page, "Lesson passed!")).toBeVisible();
  await next(page);
  await expect(statusWith(page, "Lesson passed!")).toHaveCount(0);
  await fail(page);
  await expect(statusWith(page, "Not that one")).toBeVisible();
  await expect(statusWith(page, "Lesson passed!")).toHaveCount(0);
});

test("the lessons on flags and chords ask for that move, at no cost", async ({ page }) => {
  await page.goto("minesweeper/learn?lesson=flags");
  await open(page, 10);
  await expect(statusWith(page, "This asks for a flag")).toBeVisible();
  await expectPuzzle(page, "open");
  await mark(page, 11);
  await expectCell(page, 11, "wrong-flag");
  await expect(statusWith(page, "Need not be a mine")).toBeVisible();

  await page.goto("minesweeper/learn?lesson=chords");
  await open(page, 2);
  await expect(statusWith(page, "Press the number itself. It needs")).toBeVisible();
  await open(page, 7);
  await expectPuzzle(page, "solved");
  await expect(cellsShowing(page, "covered")).toHaveCount(4);
});
