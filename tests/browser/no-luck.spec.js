// The rule of No luck.

import { cell, expectStatus, open, openGame, picture } from "./support/minesweeper.js";
import { historyRows, openRecords } from "./support/stored.js";
import { expect, test } from "./support/test.js";

const control = (page, action) => page.locator(`[data-action="${action}"]:visible`).first();
const told = (page, words) => page.getByRole("status").filter({ hasText: words });

test("it is chosen on the game's page, explained there, and kept with the level", async ({
  page,
}) => {
  await openGame(page, "level=beginner&deal=classic");
  await page.getByRole("link", { name: "No luck" }).click();
  await expect(page.getByText("No luck: a guess that you can't avoid")).toBeVisible();
  await page.getByRole("link", { name: "Expert" }).click();
  await expect(page).toHaveURL(/level=expert&deal=classic&luck=off/);
});

test("a custom board keeps the rule", async ({ page }) => {
  await openGame(page, "level=expert&deal=classic&luck=off");
  await open(page, 0);
  await page.goto("minesweeper/custom");
  await expect(page.getByRole("link", { name: "Few mines" })).toHaveAttribute("href", /luck=off/);
  await page.getByRole("button", { name: "Start" }).click();
  await expect(page).toHaveURL(/width=.*luck=off/);
});

test("forced guesses are safe however quick, and the win counts them", async ({ page }) => {
  // In a square of four with one mine, no number ever tells one covered cell from another.
  await openGame(page, "width=2&height=2&mines=1&deal=classic&luck=off");
  for (let games = 0; games < 4; games++) {
    await cell(page, 0).focus();
    for (const key of ["Enter", "ArrowRight", "Enter", "ArrowDown", "Enter"]) {
      await page.keyboard.press(key);
    }
    await expectStatus(page, "won");
    expect(await picture(page)).toEqual(["11", "F1"]);
    await expect(told(page, "2 forced guesses.")).toBeVisible();
    if (games < 3) await page.keyboard.press("F2");
  }
  await control(page, "review").click();
  await expect(page).toHaveURL(/luck=off/);
  await expect(page.locator(".summary")).toContainText("2 forced guesses.");
  await openRecords(page);
  await expect(historyRows(page).filter({ hasText: "No luck" })).toHaveCount(4);
});

test("the hint, the odds and Why? say that a forced guess is safe", async ({ page }) => {
  await openGame(page, "width=2&height=2&mines=1&deal=classic&luck=off");
  await open(page, 0);
  await control(page, "probabilities").click();
  await expect(cell(page, 3)).toHaveAttribute("data-risk", /^0(\.0+)?$/);
  await control(page, "hint").click();
  await expect(told(page, "under No luck any guess is")).toBeVisible();
  await control(page, "why").click();
  await cell(page, 3).click();
  await expect(told(page, "is safe to open")).toBeVisible();
});

test("a needless guess loses, with the proof and a drill", async ({ page }) => {
  // Once the corner shows a 1, the last column is safe and its three neighbours are undecided.
  await openGame(page, "width=3&height=2&mines=1&deal=classic&luck=off");
  await expect(async () => {
    await page.keyboard.press("F2");
    await open(page, 0);
    expect(await picture(page)).toEqual(["1..", "..."]);
  }).toPass({ intervals: [0] });
  await open(page, 3);
  await expectStatus(page, "lost");
  await expect(told(page, "You did not have to guess.")).toBeVisible();
  await expect(control(page, "practise")).toBeVisible();
});
