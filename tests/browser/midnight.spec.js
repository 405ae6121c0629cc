// The daily board keeps its day and its first attempt, whatever the clock does.

import * as counting from "./support/counting.js";
import * as mines from "./support/minesweeper.js";
import * as stored from "./support/stored.js";
import { action, expect, test } from "./support/test.js";

const { CHRISTMAS, NEW_YEAR, clearDaily, openChristmas } = counting;
const heading = (page) => page.getByRole("heading", { level: 1 });
const todays = (page) => page.getByRole("link", { name: "Play today's board" });

test("a game begun at 23:58 is there at 00:02, and so is its result", async ({ page }) => {
  await openChristmas(page, "23:58");
  await mines.open(page, CHRISTMAS.start);
  const picture = await mines.picture(page);
  await page.clock.setSystemTime("2026-12-26T00:02:00Z");
  await page.reload();
  await counting.resume(page);
  await mines.expectPicture(page, picture);
  await expect(todays(page)).toBeVisible();

  await clearDaily(page, CHRISTMAS);
  await action(page, "review").click();
  await expect(heading(page)).toHaveText("Review");
  // No timer of the game's page may outlast it.
  await page.clock.runFor(2_000);
  await page.goBack();
  await mines.expectStatus(page, "won");
  await expect(heading(page)).toContainText(CHRISTMAS.date);
  await expect(page.getByText("Streak: 1")).toBeVisible();
  await expect(todays(page)).toBeVisible();
});

test("after midnight, help on the game that holds the streak is said to end it, and does", async ({
  page,
}) => {
  await openChristmas(page);
  await clearDaily(page, CHRISTMAS);
  await page.clock.setSystemTime("2026-12-26T23:58:00Z");
  await page.goto("minesweeper/daily");
  await page.locator("[data-start]").click();
  await mines.expectStatus(page, "playing");
  await page.clock.setSystemTime("2026-12-27T00:02:00Z");
  await page.reload();
  await counting.resume(page);
  await expect(page.getByText("Streak: 1")).toBeVisible();
  await action(page, "hint").click();
  await expect(page.getByRole("dialog")).toContainText("ends your streak");
  await stored.button(page, "Use help").click();
  await expect(page.getByText("Streak: 0")).toBeVisible();
});

test("a page left open overnight offers today's board", async ({ page }) => {
  await openChristmas(page, "22:00");
  await expect(todays(page)).toHaveCount(0);
  await page.clock.fastForward("09:00:00");
  await todays(page).click();
  await expect(heading(page)).toContainText("2026-12-26");
  await mines.expectStatus(page, "ready");
});

test("a future day can be played, and does not count", async ({ page }) => {
  await counting.installClock(page, { time: "2026-12-31T09:00:00Z" });
  await page.goto(`minesweeper/daily?date=${NEW_YEAR.date}`);
  await expect(page.getByText("This day has not come yet")).toBeVisible();
  await clearDaily(page, NEW_YEAR);
  await stored.openRecords(page);
  await expect(stored.historyRows(page)).toHaveText([/Won.*Assisted/]);
  await expect(stored.figure(stored.card(page, "Daily board"), "Best streak")).toHaveText("0");
});

test("the first attempt stands when the clock is set back", async ({ page }) => {
  await openChristmas(page);
  await clearDaily(page, CHRISTMAS);
  await page.clock.setSystemTime(`${CHRISTMAS.date}T08:00:00Z`);
  await stored.button(page, "Play again").click();
  await stored.lose(page, CHRISTMAS.rows);
  expect(await counting.filedGames(page)).toMatchObject([{ outcome: "lost" }, { outcome: "won" }]);
  await page.reload();
  await expect(page.getByText("First attempt: Won")).toBeVisible();
  await expect(page.getByText("Streak: 1")).toBeVisible();
});
