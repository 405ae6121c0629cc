// The board never moves unless the player moves it.

import { advice, askForAnswer, expectCellsWith } from "./support/coach.js";
import * as mines from "./support/minesweeper.js";
import { boardBox, cellSize, middleCell, phone, view } from "./support/places.js";
import { button } from "./support/stored.js";
import { action, alertWith, expect, painted, test } from "./support/test.js";

/** Sixteen by thirty, with a mine on every other cell of every third row. */
const TALL = Array.from({ length: 30 }, (_, row) => (row % 3 === 1 ? "*." : "..").repeat(8));
const LAST = 479;

for (const [name, device] of Object.entries({
  "390 × 720": phone(),
  "320 × 520": phone(320, 520),
  sideways: phone(720, 390),
  desktop: {},
})) {
  test.describe(name, () => {
    test.use(device);

    test("a tip, a hint, a notice and a result leave every cell in place", async ({ page }) => {
      await mines.openLayout(page, TALL);
      await painted(page);
      await view(page).evaluate((it) => it.scrollTo(9_999, 9_999));
      const box = await boardBox(page);
      for (const change of [
        () => mines.open(page, LAST),
        () => askForAnswer(page),
        () => mines.mark(page, LAST - 1),
        async () => {
          const dataTransfer = await page.evaluateHandle(() => new DataTransfer());
          await dataTransfer.evaluate((it) => it.setData("text/plain", "nonsense"));
          await page.locator("main").dispatchEvent("drop", { dataTransfer });
          await expect(alertWith(page)).toBeVisible();
        },
        () => button(page, "Dismiss").click(),
        () => mines.open(page, LAST - 17).then(() => expect(advice(page)).toBeVisible()),
        () => action(page, "undo").click(),
      ]) {
        await change();
        expect(await boardBox(page), `${change}`).toEqual(box);
      }
    });
  });
}

test("a hint's green cells stay marked until each is opened", async ({ page }) => {
  // The 3 in the corner proves its mines, and the 2 beside them then frees three cells.
  await mines.openLayout(page, [".*...", "**...", ".....", "....*", "*.*.*"]);
  await mines.open(page, 0, 2);
  await mines.mark(page, 1, 5, 6);
  await askForAnswer(page);
  await expectCellsWith(page, 'data-hint="safe"', [3, 7, 8]);
  await mines.open(page, 7);
  await expect(advice(page)).toHaveCount(0);
  await expectCellsWith(page, 'data-hint="safe"', [3, 8]);
  await action(page, "retry").click();
  await expectCellsWith(page, "data-hint", []);
});

test.describe("on a phone", () => {
  test.use(phone());

  test("a hint out of view waits for Show me", async ({ page }) => {
    await mines.openLayout(page, TALL);
    await mines.open(page, 0, 1, 2, 17, 32, 33, 34);
    await askForAnswer(page);
    await view(page).evaluate((it) => it.scrollTo(0, 9_999));
    const hinted = page.locator("[data-hint]").first();
    await expect(hinted).not.toBeInViewport();
    await button(page, "Show me").tap();
    await expect(hinted).toBeInViewport({ ratio: 0.9 });
    await expect(button(page, "Show me")).toHaveCount(0);
  });

  test("after a loss the hit mine is in view", async ({ page }) => {
    await mines.openLayout(page, TALL);
    await mines.cell(page, 16).focus();
    await view(page).evaluate((it) => it.scrollTo(0, 9_999));
    await expect(mines.cell(page, 16)).not.toBeInViewport();
    await page.keyboard.press("Enter");
    await expect(mines.cellsShowing(page, "exploded")).toBeInViewport({ ratio: 0.9 });
  });

  test("zoom and rotation keep the place, zoom is remembered, and Fit gives it up", async ({
    page,
  }) => {
    await mines.openGame(page, "width=90&height=60&mines=900");
    const fitted = await cellSize(page);
    await painted(page);
    await view(page).evaluate((it) =>
      it.scrollTo(630 - it.clientWidth / 2, 994 - it.clientHeight / 2),
    );
    const place = await middleCell(page);
    await button(page, "Zoom in").tap();
    await button(page, "Zoom in").tap();
    const zoomed = await cellSize(page);
    expect(zoomed).toBeGreaterThan(fitted * 1.5);
    expect(await middleCell(page)).toBe(place);
    for (const { viewport } of [phone(720, 390), phone()]) {
      await page.setViewportSize(viewport);
      await expect.poll(() => middleCell(page)).toBe(place);
    }
    await page.reload();
    await expect.poll(() => cellSize(page)).toBe(zoomed);
    await button(page, "Zoom to fit").tap();
    await expect.poll(() => cellSize(page)).toBe(fitted);
    await page.reload();
    await expect.poll(() => cellSize(page)).toBe(fitted);
  });
});
