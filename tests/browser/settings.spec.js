import { BEFORE_CHORD, AFTER_CHORD, CHORD } from "./support/layouts.js";
import {
  cell,
  clear,
  expectCell,
  expectCounter,
  expectPicture,
  mark,
  open,
  openLayout,
} from "./support/minesweeper.js";
import { choose } from "./support/settings.js";
import { expect, painted, test } from "./support/test.js";

const style = (locator, name) =>
  locator.evaluate((element, property) => getComputedStyle(element)[property], name);

test("with Marks on, a flag turns to a question mark, which opens like any cell", async ({
  page,
}) => {
  await page.goto("settings");
  await page.getByText("Question marks").click();
  await openLayout(page, CHORD);
  for (const [face, left] of [
    ["flag", 3],
    ["question", 4],
    ["covered", 4],
  ]) {
    await mark(page, 6);
    await expectCell(page, 6, face);
    await expectCounter(page, left);
  }
  await mark(page, 6, 6);
  await open(page, 6);
  await expectCell(page, 6, "1");
});

test("with left-click chords off, the other ways still chord", async ({ page }) => {
  await page.goto("settings");
  await page.getByText("A left click on a number opens").click();
  await openLayout(page, CHORD);
  await mark(page, 0);
  await open(page, 6, 6);
  await expectPicture(page, BEFORE_CHORD);
  await cell(page, 6).click({ button: "middle" });
  await expectPicture(page, AFTER_CHORD);
});

test("the theme and the cell size reach a game in another tab at once", async ({
  page,
  context,
}) => {
  const game = await context.newPage();
  await openLayout(game, CHORD);
  await page.goto("settings");
  const looks = new Set();
  for (const theme of ["Light", "Dark", "Classic"]) {
    await choose(page, "Theme", theme);
    await expect(game.locator("html")).toHaveAttribute("data-theme", theme.toLowerCase());
    looks.add(await style(cell(game, 0), "backgroundColor"));
  }
  expect(looks.size).toBe(3);
  for (const [size, width] of [
    ["Small", "24px"],
    ["Huge", "60px"],
  ]) {
    await choose(page, "Cell size", size);
    await expect(cell(game, 0)).toHaveCSS("width", width);
  }
});

test("the System theme follows the system, and a chosen one does not", async ({ page }) => {
  await page.goto("settings");
  await expect(page.getByRole("group", { name: "Theme" })).toBeVisible();
  const ink = () => style(page.getByRole("heading", { level: 1 }), "color");
  const light = await ink();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(ink).not.toBe(light);
  await choose(page, "Theme", "Light");
  await expect.poll(ink).toBe(light);
});

test("with reduced motion, a win moves nothing", async ({ page }) => {
  const longest = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await openLayout(page, ["*.", ".."]);
    await page.evaluate(() => {
      window.durations = [0];
      addEventListener("animationstart", ({ target, pseudoElement }) =>
        window.durations.push(
          parseFloat(getComputedStyle(target, pseudoElement).animationDuration),
        ),
      );
    });
    await clear(page, ["*.", ".."]);
    await painted(page);
    return page.evaluate(() => Math.max(...window.durations));
  };
  expect(await longest("no-preference")).toBeGreaterThan(0.1);
  expect(await longest("reduce")).toBeLessThan(0.01);
});

test("with forced colours, covered, flagged and empty cells still differ", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await openLayout(page, CHORD);
  await open(page, 10);
  await mark(page, 0);
  await page.mouse.move(0, 0);
  const looks = new Set();
  for (const index of [0, 4, 11, 6])
    looks.add((await cell(page, index).screenshot()).toString("hex"));
  expect(looks.size).toBe(4);
});
