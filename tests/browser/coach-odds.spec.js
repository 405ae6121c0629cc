import { LONE_ONE, expectCellsWith } from "./support/coach.js";
import { cell, open, openLayout } from "./support/minesweeper.js";
import { action, expect, test } from "./support/test.js";

/** What the style sheet draws in a cell, over its tile. */
const drawn = (page, index) =>
  cell(page, index).evaluate((element) =>
    ["::before", "::after"].map((part) => getComputedStyle(element, part).content).join(),
  );

async function expectRisk(page, index, risk, percent) {
  const read = async () => Number((await cell(page, index).getAttribute("data-risk")) ?? NaN);
  await expect.poll(read).toBeCloseTo(risk, 5);
  expect(await drawn(page, index)).toMatch(new RegExp(`"${percent}%?"`));
}

async function showOdds(page, rows) {
  await openLayout(page, rows);
  await open(page, 0);
  await action(page, "probabilities").click();
}

test("the switch shows the risk of each covered cell, and hides it again", async ({ page }) => {
  await showOdds(page, LONE_ONE);
  await expect(action(page, "probabilities")).toHaveAttribute("aria-pressed", "true");
  await expectCellsWith(page, "data-risk", [...Array(15).keys()].slice(1));
  await expectRisk(page, 1, 1 / 3, 33);
  await expectRisk(page, 14, 1 / 11, 9);
  await action(page, "probabilities").click();
  await expectCellsWith(page, "data-risk", []);
  expect(await drawn(page, 1)).not.toContain("33");
});

test("the risks follow each move and each undo", async ({ page }) => {
  await showOdds(page, LONE_ONE);
  await open(page, 5);
  await expectRisk(page, 1, 1 / 2, 50);
  await expectRisk(page, 10, 0, 0);
  await expectRisk(page, 14, 1 / 9, 11);
  await expect(cell(page, 5)).not.toHaveAttribute("data-risk");
  await action(page, "undo").click();
  await expectRisk(page, 5, 1 / 3, 33);
});

test("a risk too small to round to 1% does not read 0", async ({ page }) => {
  await showOdds(page, [
    ".*".padEnd(16, "."),
    ...Array(14).fill(".".repeat(16)),
    "*".padStart(16, "."),
  ]);
  await expectRisk(page, 8, 1 / 252, 1);
});

test("only a certain mine reads 100", async ({ page }) => {
  await showOdds(page, [
    ".".padEnd(16, "*"),
    ...Array(14).fill("*".repeat(16)),
    ".".padStart(16, "*"),
  ]);
  await expectRisk(page, 8, 251 / 252, 99);
  await expectRisk(page, 1, 1, 100);
});
