import { expect, test } from "./support/test.js";

const lessonOf = (page, name) =>
  page.locator(".lesson").filter({ has: page.getByRole("heading", { name, exact: true }) });
const cellOf = (lesson, index) => lesson.locator(`[data-index="${index}"]`);

/** The cells that each lesson's text tells the player to click. */
const ANSWERS = {
  "One number": [7, 10],
  Chord: [5],
  "1-1": [2],
  "1-2": [1],
  "1-2-1": [0, 2, 4, 5, 9],
  "1-2-2-1": [1, 4, 0, 5],
};

test.beforeEach(({ page }) => page.goto("help"));

test("each lesson is solved by doing as it says, and leaves no saved game", async ({ page }) => {
  await expect(page.locator(".lesson h3")).toHaveText(Object.keys(ANSWERS));
  for (const [name, cells] of Object.entries(ANSWERS)) {
    const lesson = lessonOf(page, name);
    for (const index of cells) {
      await expect(lesson.getByRole("status")).toBeEmpty();
      await cellOf(lesson, index).click();
    }
    await expect(lesson.getByRole("status")).toHaveText("That's it!");
  }
  await page.getByRole("link", { name: "Menu" }).click();
  await expect(page.getByRole("link", { name: "Beginner" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Continue" })).toHaveCount(0);
});

test("a mine says so, and Try again resets that lesson for the keyboard too", async ({ page }) => {
  const lesson = lessonOf(page, "1-1");
  await cellOf(lesson, 0).click();
  await expect(lesson.getByRole("status")).toHaveText("That was a mine.");
  await lesson.getByRole("button", { name: "Try again" }).click();
  await expect(cellOf(lesson, 0)).toHaveAttribute("data-cell", "covered");
  for (const key of ["Shift+Tab", "ArrowRight", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await expect(lesson.getByRole("status")).toHaveText("That's it!");
});
