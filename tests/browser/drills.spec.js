import { cell, expectStatus, mark, open, openLayout } from "./support/minesweeper.js";
import { expectPuzzle, fail, next, read, solve } from "./support/puzzles.js";
import { exportBackup, importBackup, openRecords } from "./support/stored.js";
import { action, expect, statusWith, test } from "./support/test.js";

const DAY = 24 * 60 * 60 * 1000;
// The start opens a 1-2-1 under the top row.
const ROWS = [".*.*.", ".....", "....."];

const dueNote = (page) => page.getByRole("link", { name: /Drills due/ });

async function blunder(page) {
  await openLayout(page, ROWS, "start=12");
  await open(page, 12, 1);
  await expectStatus(page, "lost");
}

test("the verdict and the review lead to the puzzle of an avoidable loss", async ({ page }) => {
  await blunder(page);
  const link = await action(page, "practise").getAttribute("href");
  expect(link).toContain("position=5x3x2-ccccc1121100000");
  await action(page, "review").click();
  await expect(page).toHaveURL(/review/);
  await page.getByRole("link", { name: "Practise", exact: true }).click();
  await solve(page);
  await expect(statusWith(page, "1-2-1 pattern")).toBeVisible();
});

test("a loss becomes a drill, which comes back turned when it is due", async ({ page }) => {
  const began = Date.now();
  await blunder(page);
  await action(page, "menu").click();
  await page.getByRole("link", { name: "Training" }).click();
  await dueNote(page).click();
  await expect(page.getByText("You lost here")).toBeVisible();
  const first = await read(page);
  await fail(page);
  await action(page, "next").click();
  await expect(statusWith(page, /You solved 0 of 1.*The next is due in 20 hours/)).toBeVisible();
  await page.reload();
  await expect(statusWith(page, "No drills are due now.")).toBeVisible();

  await page.clock.setFixedTime(began + DAY);
  await page.goto("minesweeper/training");
  await dueNote(page).click();
  expect((await read(page)).faces).not.toEqual(first.faces);
  await page.getByRole("button", { name: "Drop this drill" }).click();
  await page.reload();
  await expect(statusWith(page, "No drills are due now.")).toBeVisible();
});

test("a loss with no safe cell makes a drill that asks for the mine", async ({ page }) => {
  await openLayout(page, ["..*..", "..*.*"], "start=0");
  await open(page, 0, 2);
  await action(page, "practise").click();
  await expect(statusWith(page, "Flag a cell that must be a mine")).toBeVisible();
  await mark(page, 2);
  await expectPuzzle(page, "solved");
});

test("only its own deduction solves a drill, and a chord is no answer", async ({ page }) => {
  await page.goto("minesweeper/puzzles?position=9x1x3-1f1ccc1f1&about=3&played=4");
  await open(page, 2);
  await expect(statusWith(page, "Pressing a number is no answer")).toBeVisible();
  await open(page, 5);
  await expect(statusWith(page, "That is right too")).toBeVisible();
  await expect(cell(page, 5)).toHaveAttribute("data-tone", "safe");
  await expectPuzzle(page, "open");
  await open(page, 3);
  await expectPuzzle(page, "solved");
});

test("Why? proves that a wrong answer was a mine, and gives way to the solution", async ({
  page,
}) => {
  const rows = `${"c".repeat(21)}111222c00000111100000c100000`;
  await page.goto(`minesweeper/puzzles?position=7x7x7-${rows}&about=18&played=18`);
  await open(page, 17);
  await expectPuzzle(page, "failed");
  for (const tone of ["mine", "blue"]) {
    await action(page, "why").click();
    await expect(cell(page, 17)).toHaveAttribute("data-tone", tone);
  }
});

test("a backup carries the rating, and its games become drills", async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto("minesweeper/puzzles");
  await solve(page);
  const rating = await page.locator("[data-rating]").getAttribute("data-rating");
  await blunder(page);
  await openRecords(page);
  const backup = await exportBackup(page);
  expect(backup.drills).toBeUndefined();

  const other = await browser.newPage({ baseURL });
  await openRecords(other);
  await importBackup(other, JSON.stringify(backup), 1);
  await other.goto("minesweeper/training");
  await expect(
    other.getByRole("link", { name: `Puzzles Provisional rating ${rating}` }),
  ).toBeVisible();
  await expect(dueNote(other)).toContainText("Drills due: 1");
  await other.close();
});

test("the reading withholds a figure until it has enough cases, and leads to the weakest", async ({
  page,
}) => {
  const line = (name) => page.locator(".skills > div").filter({ hasText: name });
  for (let games = 0; games < 2; games++) {
    await page.goto("minesweeper/reading");
    await expect(line("1-2-1")).toContainText("Too few cases");
    await expect(page.getByText("No weak skill shows yet")).toBeVisible();
    await blunder(page);
  }
  await page.goto("minesweeper/puzzles?theme=mine-total");
  for (let puzzles = 0; puzzles < 5; puzzles++) {
    await solve(page);
    await next(page);
  }
  await page.getByRole("link", { name: "Your strengths" }).click();
  await expect(line("1-2-1")).toContainText("Missed 2 of 2.");
  await expect(line("Counting the mines")).toContainText(/Takes you \d+\.\d s\. Missed 0 of 5\./);
  await page.getByRole("link", { name: "Practise your weakest: The 1-2-1 pattern" }).click();
  await expect(page).toHaveURL(/pattern=1-2-1/);
  await expectPuzzle(page, "open");
});
