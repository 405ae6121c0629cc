// The day's board, its streak, its calendar and its result.

import { readFileSync } from "node:fs";
import * as mines from "./support/minesweeper.js";
import * as stored from "./support/stored.js";
import { action, alertWith, expect, test } from "./support/test.js";

/** The boards that `tests/deal/daily.rs` checks natively. */
const PINNED = JSON.parse(readFileSync(new URL("../fixtures/daily.json", import.meta.url), "utf8"));
const [CHRISTMAS, NEW_YEAR] = PINNED;

test.use(stored.CLIPBOARD);

async function openDaily(page, query = "") {
  await page.goto(`minesweeper/daily${query}`);
  await mines.expectStatus(page, "ready");
}

/** Loses, which shows every mine, and checks the board against a pinned one. */
async function expectBoard(page, { rows, start }) {
  await expect(page.locator("[data-start]")).toHaveAttribute("data-index", String(start));
  await stored.lose(page, rows);
  expect((await mines.picture(page)).map((row) => row.replace("!", "*"))).toEqual(rows);
}

for (const pinned of PINNED) {
  test(`the board of ${pinned.date} is the one dealt natively`, async ({ page }) => {
    await openDaily(page, `?date=${pinned.date}`);
    await expectBoard(page, pinned);
  });
}

test.describe("east of Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("today is the local date", async ({ page }) => {
    await page.clock.install({ time: "2026-12-31T12:00:00Z" });
    await openDaily(page);
    await expect(page.getByRole("heading", { level: 1 })).toContainText(NEW_YEAR.date);
    await expectBoard(page, NEW_YEAR);
  });
});

test("a win makes a streak, and a result that gives nothing away", async ({ page, baseURL }) => {
  await page.clock.install({ time: `${CHRISTMAS.date}T09:00:00Z` });
  await openDaily(page);
  await expect(page.getByText("Streak: 0")).toBeVisible();
  await mines.open(page, CHRISTMAS.start);
  await mines.clear(page, CHRISTMAS.rows);
  await expect(page.getByText("Streak: 1")).toBeVisible();
  const result = await stored.copied(page, stored.button(page, "Copy result"));
  expect(result.split("\n")).toEqual([
    `Ninesquare daily ${CHRISTMAS.date}`,
    expect.stringMatching(/^🚩 Won in \d+\.\d\d s$/),
    "Streak: 1",
    `${baseURL}minesweeper/daily?date=${CHRISTMAS.date}`,
  ]);
});

test("a streak lasts through the next day, and no longer", async ({ page }) => {
  await stored.openFixtureRecords(page);
  for (const [date, streak] of Object.entries({ "2026-12-26": "1", "2026-12-27": "0" })) {
    await page.clock.setFixedTime(`${date}T09:00:00Z`);
    await stored.openRecords(page);
    await expect(stored.figure(stored.card(page, "Daily board"), "Streak")).toHaveText(streak);
  }
});

test("the first attempt is the one that counts", async ({ page }) => {
  await page.clock.install({ time: `${CHRISTMAS.date}T09:00:00Z` });
  await openDaily(page);
  await stored.lose(page, CHRISTMAS.rows);
  await action(page, "retry").click();
  await mines.clear(page, CHRISTMAS.rows);
  await openDaily(page);
  await expect(page.getByText("First attempt: Lost")).toBeVisible();
  await expect(page.getByText("Streak: 0")).toBeVisible();
});

test("the calendar shows results, and opens past days but no later ones", async ({ page }) => {
  await page.clock.install({ time: "2027-01-02T09:00:00Z" });
  await stored.openFixtureRecords(page);
  await openDaily(page);
  await expect(page.getByText("Your first attempt")).toBeVisible();
  await stored.button(page, "Calendar").click();
  const days = page.getByRole("dialog").getByRole("link");
  await expect(days).toHaveText(["1", "2"]);
  await stored.button(page, "Previous month").click();
  await expect(days).toHaveCount(31);
  await expect(days.nth(24)).toHaveAccessibleName("2026-12-25 Won in 51.30 s");
  await stored.button(page, "Next month").click();
  await page.getByRole("link", { name: NEW_YEAR.date }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText(NEW_YEAR.date);
  await expectBoard(page, NEW_YEAR);
});

test("a day's game is resumed", async ({ page }) => {
  await openDaily(page, `?date=${CHRISTMAS.date}`);
  await mines.open(page, CHRISTMAS.start);
  await page.goto("");
  await stored.continueLinks(page).click();
  await mines.expectStatus(page, "paused");
  await action(page, "pause").click();
  await mines.expectCell(page, CHRISTMAS.start, "0");
});

test("a date that does not exist is refused", async ({ page }) => {
  await page.goto("minesweeper/daily?date=2027-02-29");
  await expect(alertWith(page, "YYYY-MM-DD")).toBeVisible();
});
