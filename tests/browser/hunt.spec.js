// Mine hunt.

import * as mines from "./support/minesweeper.js";
import { phone } from "./support/places.js";
import { choose } from "./support/settings.js";
import { action, alertWith, expect, statusWith, test } from "./support/test.js";

/** Opening the bottom row shows 1 2 1 2 1, which proves all three mines. */
const ROWS = ["*.*.*", ".....", "....."];

async function openHunt(page, level) {
  await page.goto(`minesweeper/hunt?level=${level}&board=${mines.boardCode(ROWS)}`);
  await mines.expectStatus(page, "playing");
}

const expectTurn = (page, side) => expect(mines.board(page)).toHaveAttribute("data-turn", side);

const WAYS = {
  mouse: (cell) => cell.click(),
  touch: (cell) => cell.tap(),
  keys: (cell) => cell.press("Enter"),
};

for (const [way, press] of Object.entries(WAYS)) {
  test.describe(`by ${way}`, () => {
    if (way === "touch") test.use(phone());

    test("two players play to the end, through a reload", async ({ page }) => {
      await openHunt(page, "two-player");
      await press(mines.cell(page, 0));
      await expect(mines.cell(page, 0)).toHaveAttribute("data-owner", "1");
      await press(mines.cell(page, 10));
      await expectTurn(page, "2");
      await page.reload();
      await expect(statusWith(page, "Player 2's turn")).toBeVisible();
      for (const index of [2, 4]) await press(mines.cell(page, index));
      await mines.expectStatus(page, "2-won");
      await page.reload();
      await expect(page.getByText("Games 0–1")).toBeVisible();
    });
  });
}

test("Hard takes what is certain, and the review shows what was left", async ({ page }) => {
  await openHunt(page, "hard");
  await mines.open(page, 10);
  await mines.expectStatus(page, "2-won");
  await expect(page.getByText("Won 0, lost 1")).toBeVisible();
  await choose(page, "Opponent", "Two players");
  await mines.expectStatus(page, "playing");
  await mines.open(page, 10, 1, 0, 2);
  await expect(statusWith(page, "0 by Player 1, 3 by Player 2")).toBeVisible();
  for (let step = 0; step < 2; step++) await action(page, "review").click();
  await expect(statusWith(page, "Player 2 left 3 certain mines")).toBeVisible();
  await expect(page.locator('[data-hint="mine"]')).toHaveCount(3);
  await choose(page, "Opponent", "Hard");
  await mines.expectStatus(page, "2-won");
});

test("a game that is given up can be restored, and an even count is refused", async ({ page }) => {
  await openHunt(page, "two-player");
  await mines.open(page, 0);
  await action(page, "new").click();
  await mines.expectCell(page, 0, "covered");
  await action(page, "restore").click();
  await mines.expectCell(page, 0, "flag");
  await page.goto("minesweeper/hunt?board=3x3-AQE");
  await expect(alertWith(page, "odd number of mines")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(phone(360, 640));

  test("the whole board is in view, with cells for a thumb", async ({ page }) => {
    await page.goto("minesweeper/hunt");
    await mines.expectStatus(page, "playing");
    const { x, y, width, height } = await mines.board(page).boundingBox();
    expect([x, y, 360 - x - width, 640 - y - height].filter((room) => room < 0)).toEqual([]);
    await expect(page.locator(".own")).toHaveAttribute("data-more", "");
    await expect(page.getByRole("radio", { name: "Two players" })).toBeInViewport({ ratio: 1 });
    expect((await mines.cell(page, 0).boundingBox()).width).toBeGreaterThanOrEqual(36);
  });
});

test.describe("on a phone that lies on its side", () => {
  test.use(phone(667, 375));

  test("no opponent's name is broken over two lines", async ({ page }) => {
    await page.goto("minesweeper/hunt");
    const lines = await page.getByText("Medium", { exact: true }).evaluate((name) => {
      const range = document.createRange();
      range.selectNodeContents(name);
      return range.getClientRects().length;
    });
    expect(lines).toBe(1);
  });
});
