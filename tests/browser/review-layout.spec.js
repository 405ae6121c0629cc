// What a review has in view: on a laptop, on a phone, and for someone who was sent its link.

import { cell } from "./support/minesweeper.js";
import { writeReplay } from "./support/replay.js";
import { button } from "./support/stored.js";
import { action, expect, statusWith, test } from "./support/test.js";

/** An Expert board whose top row is mines, but for every other cell. */
const ROWS = [...Array(7).fill("*.".repeat(15)), ...Array(9).fill(".".repeat(30))];
const SAFE = [...ROWS.slice(0, 7).join("")].flatMap((mark, index) => (mark === "." ? [index] : []));

/** A win at 0.3 s a click, with fifteen pauses of a second and a half in a row. */
const STEPS = [479, ...SAFE].map((index, at) => ["open", index, at && (at <= 15 ? 1500 : 300)]);
const LINK = `minesweeper/review#${writeReplay(ROWS, STEPS)}`;

test("a shared replay opens on its result, its challenge and its key moments", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.goto(LINK);
  await expect(page.getByRole("button", { name: "Pause of 1.50 s" })).toHaveCount(15);
  for (const part of [
    statusWith(page, "Won in 49.50 s"),
    page.getByRole("link", { name: "Beat this time" }),
    page.locator(".moments button").first(),
    button(page, "Play from here"),
    page.locator(".chart"),
    page.getByRole("grid"),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.999 });
  }
  await expect(page.locator('[data-cell="covered"]')).toHaveCount(480);
});

test("a first click that was safe shows no risk, and is no guess", async ({ page }) => {
  await page.goto(LINK);
  await action(page, "probabilities").click();
  await action(page, "hint").click();
  await expect(statusWith(page, "It is sure to be safe")).toBeVisible();
  await expect(page.locator("[data-risk]")).toHaveCount(0);
  await button(page, "Next move").click();
  await expect(cell(page, 0)).toHaveAttribute("data-risk");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the board stays in view, and rows and columns are those of the screen", async ({
    page,
  }) => {
    await page.goto(LINK);
    await button(page, "Next move").tap();
    await expect(statusWith(page, "Open at row 30, column 16")).toHaveCount(1);
    await button(page, "Time map").tap();
    await expect(cell(page, 479)).toBeInViewport({ ratio: 0.9 });
    await expect(button(page, "Next move")).toBeInViewport();
  });

  test("no mark on the chart hides another", async ({ page }) => {
    await page.goto(LINK);
    const marks = page.locator(".chart i");
    await expect.poll(() => marks.count()).toBeGreaterThan(10);
    const boxes = await marks.evaluateAll((all) => all.map((it) => it.getBoundingClientRect()));
    boxes.slice(1).forEach((box, at) => expect(box.left).toBeGreaterThanOrEqual(boxes[at].right));
  });
});
