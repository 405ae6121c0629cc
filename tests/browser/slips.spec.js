// Slips of the hand and awkward orders, which must neither cost a record nor win one.

import * as mines from "./support/minesweeper.js";
import * as stored from "./support/stored.js";
import { action, expect, statusWith, test } from "./support/test.js";

const { button, historyRows, openRecords, SAMPLE } = stored;

test("a game that is undone to its start is still listed", async ({ page }) => {
  await stored.deal(page);
  await action(page, "undo").click();
  await mines.expectStatus(page, "ready");
  await action(page, "new").click();
  await openRecords(page);
  await expect(historyRows(page)).toHaveText([/Abandoned · Assisted/]);
});

test("a board that another tab has shown sets no record", async ({ page, context }) => {
  const rows = await stored.deal(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, "Resume").click();
  await stored.lose(other, rows);
  await mines.expectStatus(page, "lost");
  await action(page, "retry").click();
  await expect(page.getByText("this game sets no record")).toBeVisible();
  await mines.clear(page, rows);
  await openRecords(page);
  await expect(historyRows(page)).toHaveText([/Won.*Assisted/, /Lost/]);
});

test("the odds and the flag switch do not carry over to a new board", async ({ page }) => {
  await stored.deal(page);
  await action(page, "probabilities").click();
  await page.locator('[data-action="flag-mode"]').dispatchEvent("click");
  await expect(page.locator('[aria-pressed="true"]')).toHaveCount(2);
  await action(page, "new").click();
  await expect(page.locator('[aria-pressed="true"]')).toHaveCount(0);
});

test("giving up a day's first attempt asks first", async ({ page }) => {
  await page.goto("minesweeper/daily?date=2026-12-25");
  await page.locator("[data-start]").click();
  await action(page, "retry").click();
  await button(page, "Cancel").click();
  await mines.expectStatus(page, "playing");
  await action(page, "new").click();
  await button(page, "Give up").click();
  await expect(page.getByText("First attempt: Abandoned")).toBeVisible();
});

test("a first click on a mine is avoidable if a safe cell was pointed out", async ({ page }) => {
  await mines.openLayout(page, SAMPLE, "start=4");
  await mines.open(page, 0);
  await expect(statusWith(page, "Avoidable")).toBeVisible();
  await expect(mines.cell(page, 4)).toHaveAttribute("data-hint", "safe");
  await openRecords(page);
  await expect(historyRows(page)).toHaveText([/Avoidable/]);
});

test("a click in a tile's rounded corner opens it", async ({ page }) => {
  await mines.openLayout(page, SAMPLE);
  const { x, y } = await mines.cell(page, 6).boundingBox();
  await page.mouse.click(Math.ceil(x), Math.ceil(y));
  await mines.expectCell(page, 6, "1");
});

test("Back and Forward keep a finished game and its review", async ({ page }) => {
  await stored.lose(page, await stored.deal(page));
  await action(page, "review").click();
  for (let round = 0; round < 2; round++) {
    await expect(page.getByText("Move 2 of 2")).toBeVisible();
    await page.goBack();
    await expect(statusWith(page, "Game over")).toBeVisible();
    await page.goForward();
  }
});

test("a pasted link of this site is followed", async ({ page, baseURL }) => {
  await openRecords(page);
  await page.evaluate((link) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", link);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, `${baseURL}minesweeper?level=expert`);
  await mines.expectCounter(page, 99);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("each side on which the board goes on is marked", async ({ page }) => {
    await mines.openGame(page, "level=intermediate");
    await expect(page.locator("[data-more]")).toHaveAttribute("data-more", /^right $/);
    await page.locator(".viewport").evaluate((view) => view.scrollTo(999, 0));
    await expect(page.locator("[data-more]")).toHaveAttribute("data-more", /^left $/);
  });
});
