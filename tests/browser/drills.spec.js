import { expectStatus, open, openLayout } from "./support/minesweeper.js";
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
  await page.getByRole("link", { name: "Practise this" }).click();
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
  await expect(statusWith(page, "No more drills for now.")).toBeVisible();
  await page.reload();
  await expect(statusWith(page, "No more drills for now.")).toBeVisible();

  await page.clock.setFixedTime(began + DAY);
  await page.goto("minesweeper/training");
  await dueNote(page).click();
  expect((await read(page)).faces).not.toEqual(first.faces);
  await page.getByRole("button", { name: "Drop this drill" }).click();
  await page.reload();
  await expect(statusWith(page, "No more drills for now.")).toBeVisible();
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
  await expect(other.getByRole("link", { name: `Puzzles Rating ${rating}` })).toBeVisible();
  await expect(dueNote(other)).toContainText("Drills due: 1");
  await other.close();
});

test("the reading withholds a figure until it has five cases, and leads to the weakest", async ({
  page,
}) => {
  const line = (name) => page.locator(".skills > div").filter({ hasText: name });
  for (let games = 0; games < 5; games++) {
    await page.goto("minesweeper/reading");
    await expect(line("1-2-1")).toContainText("Too few cases");
    await blunder(page);
  }
  await page.goto("minesweeper/puzzles?theme=mine-total");
  for (let puzzles = 0; puzzles < 5; puzzles++) {
    await solve(page);
    await next(page);
  }
  await page.getByRole("link", { name: "Your strengths" }).click();
  await expect(line("1-2-1")).toContainText("Missed 5 of 5.");
  await expect(line("Counting the mines")).toContainText(/Takes you \d+\.\d s\. Missed 0 of 5\./);
  await page.getByRole("link", { name: "Practise your weakest: The 1-2-1 pattern" }).click();
  await expect(page).toHaveURL(/theme=patterns/);
  await expectPuzzle(page, "open");
});
