// Boards dealt to a level of logic.

import { clear, expectStatus, indexesOf, open, openGame } from "./support/minesweeper.js";
import { deal, historyRows, openRecords } from "./support/stored.js";
import { alertWith, expect, test } from "./support/test.js";

/** Whether one number at a time clears a 9 × 9 layout from its first cell. */
function isSimple(rows) {
  const [mines, known] = [new Set(indexesOf(rows, "*")), new Set([0])];
  const near = (at) =>
    [...Array(81).keys()].filter(
      (other) => Math.abs((other % 9) - (at % 9)) < 2 && Math.abs(~~(other / 9) - ~~(at / 9)) < 2,
    );
  for (let before = 0; known.size > before;) {
    before = known.size;
    for (const at of [...known].filter((cell) => !mines.has(cell))) {
      const unknown = near(at).filter((other) => !known.has(other));
      const isDecided = new Set(unknown.map((other) => mines.has(other))).size === 1;
      if (isDecided) unknown.forEach((other) => known.add(other));
    }
  }
  return indexesOf(rows, ".").every((at) => known.has(at));
}

test("each level is dealt, and a win is filed under it", async ({ page }) => {
  for (const logic of ["deep", "patterns", "simple"]) {
    const rows = await deal(page, `level=beginner&deal=no-guess&logic=${logic}`);
    expect(isSimple(rows)).toBe(logic === "simple");
    if (logic === "simple") await clear(page, rows);
  }
  await openRecords(page);
  await expect(historyRows(page).filter({ hasText: "Beginner · No guess · Simple" })).toBeVisible();
});

test("a level that can't be dealt says so, and offers any logic", async ({ page }) => {
  await openGame(page, "width=5&height=5&mines=1&deal=no-guess&logic=deep");
  await open(page, 12);
  await expect(alertWith(page, "needs just this logic (Deep)")).toBeVisible();
  await expectStatus(page, "ready");
  await page.getByRole("link", { name: "Any logic" }).click();
  await expect(page).not.toHaveURL(/logic=/);
});
