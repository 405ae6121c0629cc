import { AxeBuilder } from "@axe-core/playwright";
import {
  cell,
  cellsShowing,
  expectCell,
  expectCounter,
  expectPicture,
  mark,
  open,
} from "./support/minesweeper.js";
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
import { CLIPBOARD, copied } from "./support/stored.js";
import { action, alertWith, expect, statusWith, test } from "./support/test.js";

// 1-1 from either wall makes the middle cell safe. The mines are in cells 0 and 3, or 1 and 4.
const ONE_ONE = "minesweeper/puzzles?position=5x3x2-ccccc1111100000";

const rating = async (page) =>
  Number(await page.locator("[data-rating]").getAttribute("data-rating"));

test("a provably safe cell solves a shared puzzle, and the proof follows", async ({ page }) => {
  await page.goto(ONE_ONE);
  await expectPuzzle(page, "open");
  await expect(page.locator("[data-tone], [data-hint], [data-risk]")).toHaveCount(0);
  await mark(page, 0);
  await expectCounter(page, 1);
  await open(page, 2);
  await expectPuzzle(page, "solved");
  await expect(statusWith(page, "That's it!")).toContainText("1-1 pattern");
  await expect(cell(page, 2)).toHaveAttribute("data-hint", "safe");
  await next(page);
  await expect(page).toHaveURL(/puzzles$/);
  expect(await rating(page)).toBe(1000);
});

test("any other cell fails it, against a layout that fits", async ({ page }) => {
  for (const [index, mines] of [
    [0, "!..*."],
    [4, ".*..!"],
  ]) {
    await page.goto(ONE_ONE);
    await open(page, index);
    await expectPuzzle(page, "failed");
    await expectPicture(page, [mines, "11111", "00000"]);
    await expect(statusWith(page, "Could be a mine")).toContainText("1-1 pattern");
    await open(page, 2);
    await expectCell(page, 2, "covered");
  }
  await page.getByRole("button", { name: "Hide these mines" }).click();
  await expectPicture(page, ["....!", "11111", "00000"]);
});

test("a proof of two steps is shown a step at a time", async ({ page }) => {
  await page.goto(
    "minesweeper/puzzles?position=7x8x10-ccccccccc4cccc12f3ccc012cf31001c2100011100001c100001c100",
  );
  await solve(page);
  await expect(page.locator('[data-hint="safe"]')).toHaveCount(0);
  await page.getByRole("button", { name: "Show step 2 of 2" }).click();
  await expect(page.locator('[data-hint="safe"]').first()).toBeVisible();
});

test("a link that is no puzzle says why", async ({ page }) => {
  for (const [query, cause] of [
    ["position=3x2x1-01c01c", "none of its covered cells is sure to be safe"],
    ["position=3x1x2-1c1", "no layout of mines fits"],
    ["position=3x2x1-01c", /6/],
    ["position=3x1x1-1<c", "<"],
    ["theme=luck", "one-number, patterns, two-numbers, mine-total, what-if"],
    ["position=3x2x1-01c01c&lang=zh", "没有一格肯定安全"],
  ]) {
    await page.goto(`minesweeper/puzzles?${query}`);
    await expect(alertWith(page, cause)).toBeVisible();
    await expect(puzzle(page)).toHaveCount(0);
  }
});

test("each theme sets its own puzzles, and leaves the rating alone", async ({ page }) => {
  for (const [theme, title] of [
    ["one-number", "One number"],
    ["patterns", /pattern|One number/],
    ["two-numbers", /Two numbers|pattern/],
    ["mine-total", "Mine count"],
    ["what-if", /What if|Step by step/],
  ]) {
    await page.goto(`minesweeper/puzzles?theme=${theme}`);
    await solve(page);
    await expect(statusWith(page, title)).toBeVisible();
  }
  await page.getByRole("link", { name: "Mixed" }).click();
  expect(await rating(page)).toBe(1000);
});

test("the mixed stream moves the rating, and it is kept", async ({ page }) => {
  await page.goto("minesweeper/puzzles");
  await solve(page);
  await expect.poll(() => rating(page)).toBeGreaterThan(1000);
  const risen = await rating(page);
  await next(page);
  await next(page);
  expect(await rating(page)).toBe(risen);
  await fail(page);
  await expect.poll(() => rating(page)).toBeLessThan(risen);
  const fallen = await rating(page);
  await page.goto("minesweeper/training");
  await expect(
    page.getByRole("link", { name: `Puzzles Provisional rating ${fallen}` }),
  ).toBeVisible();
});

test("a shared link opens the same puzzle", async ({ page, context }) => {
  await context.grantPermissions(CLIPBOARD.permissions);
  await page.goto("minesweeper/puzzles?theme=patterns");
  const shown = await read(page);
  await page.goto(await copied(page, action(page, "share")));
  expect(await read(page)).toEqual(shown);
});

test("the keyboard alone solves one puzzle after another", async ({ page }) => {
  await page.goto("minesweeper/puzzles");
  await expectPuzzle(page, "open");
  await page.locator('[role="gridcell"][tabindex="0"]').focus();
  for (let round = 0; round < 2; round++) {
    const [target, width] = [await safest(page), await puzzle(page).getAttribute("aria-colcount")];
    const steps = [
      ...Array(target % width).fill("ArrowRight"),
      ...Array(~~(target / width)).fill("ArrowDown"),
    ];
    for (const key of ["Home", "PageUp", ...steps, "Enter"]) await page.keyboard.press(key);
    await expectPuzzle(page, "solved");
    await page.keyboard.press("n");
    await expectPuzzle(page, "open");
    await expect(page.locator('[role="gridcell"]:focus')).toHaveCount(1);
  }
});

/** Answers a puzzle of Rush, which goes on by itself. */
async function rush(page, pick) {
  const [index, old] = [await pick(page), await puzzle(page).elementHandle()];
  await cell(page, index).click();
  await old.waitForElementState("hidden");
}

test("Rush ends at the third mistake, with a best and the mistakes to retry", async ({ page }) => {
  await page.goto("minesweeper/puzzles?mode=rush");
  await page.getByRole("button", { name: "Start" }).click();
  for (const pick of [safest, riskiest, safest, riskiest, riskiest]) await rush(page, pick);
  await expect(page.getByRole("heading", { name: "You solved 2" })).toBeFocused();
  await expect(page.getByText("New best!")).toBeVisible();
  // A key, since a click this soon would be taken as meant for the board that has gone.
  await page.getByRole("link", { name: "Retry mistake 3" }).press("Enter");
  await solve(page);
  await page.goto("minesweeper/puzzles?mode=rush");
  await expect(page.getByRole("definition")).toHaveText("2");
});

test("Rush ends after three minutes", async ({ page }) => {
  await page.clock.install();
  await page.goto("minesweeper/puzzles?mode=rush");
  await page.getByRole("button", { name: "Start" }).click();
  await expectPuzzle(page, "open");
  await page.clock.fastForward("02:00");
  await expect(page.getByRole("timer")).toHaveText(/^(1:00|0:[345]\d)$/);
  await page.clock.fastForward("01:00");
  await expect(page.getByRole("heading", { name: "You solved 0" })).toBeVisible();
  await expect(page.getByText("New best!")).toHaveCount(0);
});

test("a failed puzzle and the trainer's other pages pass axe", async ({ page }) => {
  const violations = async () => (await new AxeBuilder({ page }).analyze()).violations;
  await page.goto(ONE_ONE);
  await fail(page);
  await expect(cellsShowing(page, "mine")).toHaveCount(1);
  expect(await violations()).toEqual([]);
  for (const [path, text] of [
    ["learn", "Guessing well"],
    ["learn?lesson=flags", "Example"],
    ["reading", "Too few cases"],
    ["puzzles?mode=rush", "Your best"],
  ]) {
    await page.goto(`minesweeper/${path}`);
    await expect(page.getByText(text).first()).toBeVisible();
    expect(await violations()).toEqual([]);
  }
});

test("a puzzle too large for the screen opens on its numbers", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const cells = `${"c".repeat(447)}111${"c".repeat(27)}100`;
  await page.goto(`minesweeper/puzzles?position=30x16x99-${cells}`);
  await expect(cell(page, 447)).toBeInViewport();
});
