import { WALL, advice, cellsWith, expectCellsWith } from "./support/coach.js";
import {
  cell,
  expectCell,
  expectCounter,
  expectStatus,
  mark,
  open,
  openGame,
  openLayout,
} from "./support/minesweeper.js";
import { action, expect, test } from "./support/test.js";

async function ask(page, index) {
  await action(page, "why").click();
  await open(page, index);
}

test("a cell is said to be safe, a mine or either, and stays covered", async ({ page }) => {
  await openLayout(page, WALL);
  await open(page, 0);
  await ask(page, 12);
  await expect(advice(page)).toContainText(/^Safe /);
  await expect(cell(page, 12)).toHaveAttribute("data-hint", "safe");
  await ask(page, 11);
  await expect(advice(page)).toContainText(/^A mine /);
  await expectCell(page, 11, "covered");

  await ask(page, 17);
  await expect(advice(page)).toContainText(/Could be either.*risk of 20%.*it is a mine/);
  await expectCellsWith(page, 'data-tone="known"', [11, 13]);
  await action(page, "other-layout").click();
  await expect(advice(page)).toContainText("it is safe");
  expect(await cellsWith(page, 'data-tone="known"')).toHaveLength(3);
  await expectStatus(page, "playing");
});

test("asking by keys counts as help, and pencil marks do not", async ({ page }) => {
  await openGame(page, "level=expert&deal=opening");
  await open(page, 0);
  const [index] = await cellsWith(page, 'data-cell="covered"');
  await action(page, "pencil").click();
  await open(page, index);
  await expect(cell(page, index)).toHaveAttribute("data-pencil", "mine");
  await expect(page.locator(".assisted")).toHaveCount(0);

  await cell(page, index).focus();
  await page.keyboard.press("w");
  await page.keyboard.press("Enter");
  await expect(advice(page)).toBeVisible();
  await expect(page.locator(".assisted")).toBeVisible();
  await expectCell(page, index, "covered");
});

test("a double press on the cell that is asked about does not open it", async ({ page }) => {
  await openLayout(page, WALL);
  await open(page, 0);
  await action(page, "why").click();
  await cell(page, 11).dblclick();
  await expect(advice(page)).toContainText(/^A mine /);
  await expectCell(page, 11, "covered");

  await cell(page, 13).focus();
  for (const key of ["w", "Enter", "Enter"]) await page.keyboard.press(key);
  await expect(cell(page, 13)).toHaveAttribute("data-hint", "mine");
  await expectCell(page, 13, "covered");
});

test("the green cells of an earlier answer give way to those of a new one", async ({ page }) => {
  await openLayout(page, [".*.....*.", ".........", "........."], "start=22");
  await open(page, 22);
  await ask(page, 0);
  await expectCellsWith(page, 'data-tone="safe"', [0]);
  await mark(page, 1);
  await expect(advice(page)).toHaveCount(0);
  await expectCellsWith(page, 'data-tone="safe"', [0]);
  await ask(page, 8);
  await expectCellsWith(page, 'data-tone="safe"', [8]);
});

test("pencil marks open nothing, outlast a reload and clear in one press", async ({ page }) => {
  await openLayout(page, WALL);
  await open(page, 0);
  await action(page, "pencil").click();
  await open(page, 10, 12, 12);
  await action(page, "pencil").click();
  // With a flag on 10, this chord would lose.
  await open(page, 5);
  await expectCell(page, 11, "covered");
  await expectCounter(page, 3);

  await page.reload();
  await action(page, "pause").click();
  await expectCellsWith(page, 'data-pencil="mine"', [10]);
  await expectCellsWith(page, 'data-pencil="safe"', [12]);
  await action(page, "clear-pencil").click();
  await expectCellsWith(page, "data-pencil", []);
  await action(page, "restore").click();
  await expectCellsWith(page, "data-pencil", [10, 12]);
});

test("Escape puts the pencil down, and its marks outlast a loss that is undone", async ({
  page,
}) => {
  await openLayout(page, WALL);
  await open(page, 0);
  await action(page, "pencil").click();
  await open(page, 10);
  await page.keyboard.press("Escape");
  await open(page, 11);
  await expectStatus(page, "lost");
  await action(page, "undo").click();
  await expectStatus(page, "playing");
  await expectCellsWith(page, "data-pencil", [10]);
});

test("a review answers about the board before the loss", async ({ page }) => {
  await openLayout(page, WALL);
  await open(page, 0, 11);
  await action(page, "review").click();
  await expect(page).toHaveURL(/review/);
  await ask(page, 12);
  await expect(advice(page)).toContainText(/^Safe /);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a double tap asks and does no more", async ({ page }) => {
    await openLayout(page, WALL);
    await cell(page, 0).tap();
    await action(page, "why").tap();
    const { x, y, width, height } = await cell(page, 11).boundingBox();
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(advice(page)).toContainText(/^A mine /);
    await expectCell(page, 11, "covered");
  });

  test("a review's answer is in view from the buttons that ask for it", async ({ page }) => {
    await openLayout(page, WALL);
    await open(page, 0, 11);
    await action(page, "review").tap();
    await expect(page).toHaveURL(/review/);
    await page.getByRole("button", { name: "Share" }).scrollIntoViewIfNeeded();
    await action(page, "why").tap();
    await cell(page, 12).tap();
    await expect(advice(page)).toContainText(/^Safe /);
    await expect(advice(page).locator("strong")).toBeInViewport();
  });

  test("the analysis board follows pencil marks to the number that breaks", async ({ page }) => {
    await page.goto("minesweeper/analysis?position=5x2x2-11211ccccc");
    await action(page, "pencil").tap();
    await cell(page, 7).tap();
    await expect(advice(page)).toContainText(/would be safe.*But then the .*too many mines/);
    await expect(page.locator('[role="gridcell"][data-tone="clue"]')).toHaveCount(1);
    await page.reload();
    await expect(advice(page)).toContainText("So a pencil mark is wrong.");
    await action(page, "why").tap();
    await cell(page, 6).tap();
    await expect(advice(page)).toContainText(/^A mine /);
    await expect(page).toHaveURL(/11211ccccc/);
  });
});
