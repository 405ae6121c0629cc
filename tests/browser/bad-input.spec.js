import { board, expectCounter, expectStatus, open, openGame } from "./support/minesweeper.js";
import { choose } from "./support/settings.js";
import { alertWith, expect, test } from "./support/test.js";

const field = (page, name) => page.getByRole("textbox", { name, exact: true });

async function submit(page, width, height, mines) {
  await field(page, "Width").fill(width);
  await field(page, "Height").fill(height);
  await field(page, "Mines").fill(mines);
  await field(page, "Mines").press("Enter");
}

async function expectField(page, width, height, mines) {
  await expect(board(page)).toHaveAttribute("aria-colcount", String(width));
  await expect(board(page)).toHaveAttribute("aria-rowcount", String(height));
  await expectCounter(page, mines);
}

test.describe("the custom form", () => {
  test.beforeEach(async ({ page }) => {
    await page.goto("minesweeper/custom");
    await choose(page, "Board type", "Classic");
  });

  test("reads numbers as people type them, and remembers the last board", async ({ page }) => {
    for (const [typed, read, shown] of [
      [
        [" 10 ", "8\u3000", " 1 2"],
        [10, 8, 12],
      ],
      [
        ["２０", "１０", "３０"],
        [20, 10, 30],
      ],
      [["10", "10", "12%"], [10, 10, 12], "12%"],
      [["20", "20", "12,5 %"], [20, 20, 50], "12.5%"],
      [["24", "30", "１０％"], [24, 30, 72], "10%"],
      [
        ["۱۲", "१०", "٩"],
        [12, 10, 9],
      ],
      [
        ["2", "2", "3"],
        [2, 2, 3],
      ],
    ]) {
      await submit(page, ...typed);
      await expectField(page, ...read);
      await page.goto("minesweeper/custom");
      await expect(field(page, "Mines")).toHaveValue(shown ?? String(read[2]));
    }
  });

  test("names the wrong field and its range, and puts the focus there", async ({ page }) => {
    for (const [name, range, ...typed] of [
      ["Width", "2 to 30", "1", "9", "5"],
      ["Height", "2 to 30", "9", "", "5"],
      ["Mines", "1 to 80", "9", "9", "81"],
      ["Width", "2 to 30", "31", "9", "5"],
      ["Height", "2 to 24", "25", "25", "5"],
      ["Mines", "1 to 80", "9", "9", "100%"],
      ["Width", "2 to 30", "9".repeat(5_000), "9", "5"],
      ["Mines", "1 to 80", "9", "9", "-3"],
      ["Height", "2 to 30", "9", "9.5", "5"],
      ["Mines", "1 to 80", "9", "9", "<b>ten</b>"],
    ]) {
      await submit(page, ...typed);
      await expect(alertWith(page)).toHaveText(new RegExp(`^${name} must .* ${range}\\b`));
      await expect(field(page, name)).toBeFocused();
      await expect(page.locator('[aria-invalid="true"]')).toHaveAccessibleName(name);
    }
    await submit(page, "9", "9", "80");
    await expectField(page, 9, 9, 80);
  });

  test("takes up to 100 × 100 with Large board", async ({ page }) => {
    await page.getByText("Large board").click();
    await submit(page, "100", "101", "1");
    await expect(alertWith(page)).toHaveText(/^Height .* 2 to 100\b/);
    await submit(page, "100", "100", "1");
    await expectField(page, 100, 100, 1);
    await open(page, 0);
    await expectStatus(page, /playing|won/);
  });

  test("shows the real cause beside the fields, until it no longer applies", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 320 });
    await choose(page, "Board type", "No guess");
    await field(page, "Mines").fill("abc");
    await page.getByRole("button", { name: "Start" }).click();
    await expect(field(page, "Mines")).toHaveAccessibleDescription(/^Mines must be a whole number/);
    await expect(alertWith(page)).toBeInViewport({ ratio: 0.99 });
    await field(page, "Mines").fill("12");
    await expect(alertWith(page)).toHaveCount(0);
    await submit(page, "40", "9", "12");
    await expect(alertWith(page)).toContainText("Large board");
    await page.getByRole("checkbox", { name: "Large board" }).check();
    await expect(alertWith(page)).toHaveCount(0);
  });

  test("says when the mines leave no room for an opening", async ({ page }) => {
    await choose(page, "Board type", "Opening");
    await submit(page, "5", "5", "17");
    await expect(alertWith(page)).toHaveText(/1 to 16.*opening/);
    await submit(page, "3", "3", "1");
    await expect(alertWith(page)).toHaveText(/too small/);
  });
});

for (const [deal, most] of [
  ["classic", 24],
  ["opening", 16],
  ["no-guess", 16],
]) {
  test(`5 × 5 on the ${deal} deal gives a game or the allowed range`, async ({ page }) => {
    for (const mines of [0, 16, 17, 24, 25, 99]) {
      await page.goto(`minesweeper?width=5&height=5&mines=${mines}&deal=${deal}`);
      if (mines >= 1 && mines <= most) {
        await open(page, 12);
        await expectStatus(page, /playing|won/);
      } else {
        await expect(alertWith(page)).toHaveText(new RegExp(`^Mines .* 1 to ${most}\\b`));
      }
    }
  });
}

test("a link's numbers are read as the form reads them", async ({ page }) => {
  for (const mines of ["12%", "12%25", "１２", "+12+"]) {
    await openGame(page, `width=１０&height=%2010&mines=${mines}`);
    await expectField(page, 10, 10, 12);
  }
});

test("a bad link names the field and what it may be, with a way on", async ({ page }) => {
  for (const [address, message] of [
    ["minesweeper?width=101&height=9&mines=5", /^Width .* 2 to 100\b/],
    ["minesweeper?width=9&mines=5", /^Height .* 2 to 100\b/],
    ["minesweeper?width=9&height=9&mines=%FF", /^Mines .* 1 to 80\b/],
    ["minesweeper?level=hard", /level.*beginner, intermediate, expert, wide/],
    ["minesweeper?deal=lucky", /deal.*classic, opening, no-guess/],
    ["minesweeper?board=squares", /board.*2 to 100/],
    ["minesweeper?board=3x3-A", /board.*cut short/],
    ["minesweeper?board=3x3-A!E", /board.*damaged/],
    ["minesweeper?board=3x3-AAA", /1 to 8 mines/],
    ["minesweeper?board=101x2-AQE", /2 to 100/],
    ["minesweeper?board=3x3-AQE&start=9", /start.*0 to 8/],
    ["minesweeper?board=3x3-AQE&start=0", /start.*safe cell/],
    ["minesweeper/daily?date=2027-02-29", /date.*YYYY-MM-DD/],
    ["tic-tac-toe/single?level=expert", /level.*easy, classic, perfect/],
    ["tic-tac-toe/single?first=me", /first.*player, computer/],
  ]) {
    await page.goto(address);
    await expect(alertWith(page), address).toHaveText(message);
    await expect(page.getByRole("link", { name: "Back to menu" })).toBeVisible();
  }
});

const MEGABYTE = 1 << 20;

for (const [name, address, message] of [
  ["one value", `minesweeper/#board=100x100-${"A".repeat(MEGABYTE)}`, /too long/],
  [
    "parameters",
    `minesweeper/#${Array.from({ length: MEGABYTE / 8 }, (_, n) => `${n}=1`).join("&")}`,
    /too long/,
  ],
  ["replay", `minesweeper/review/#${"A".repeat(MEGABYTE)}`, /too long/],
]) {
  test(`an address with a megabyte of ${name} is refused`, async ({ page }) => {
    await page.goto(address);
    await expect(alertWith(page)).toHaveText(message);
    await page.getByRole("link", { name: "Back to menu" }).click();
    await expect(page.getByRole("link", { name: /^Beginner/ })).toBeVisible();
  });
}
