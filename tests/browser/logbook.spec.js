// Filters, sorts, deletion and the mouse's path.

import { backupOf } from "../../benches/storage/games.js";
import { WORKER } from "./support/counting.js";
import * as mines from "./support/minesweeper.js";
import * as stored from "./support/stored.js";
import { action, alertWith, expect, statusWith, test } from "./support/test.js";

const { button, card, figure, filterBy, historyRows, openRecords } = stored;
const GAMES = 60;
const BACKUP = backupOf(GAMES);

const expectGames = (page, count) =>
  expect(card(page, "Filter").getByRole("status")).toHaveText(new RegExp(`^${count} games?$`));

async function openLogbook(page) {
  await openRecords(page);
  await stored.importBackup(page, BACKUP, GAMES);
  await expectGames(page, GAMES);
}

async function csvRows(page) {
  const { bytes } = await stored.download(page, page.getByRole("button", { name: /\(CSV\)/ }));
  const [header, ...lines] = String(bytes)
    .trim()
    .split("\r\n")
    .map((line) => line.split(","));
  return lines.map((line) => Object.fromEntries(header.map((name, at) => [name, line[at]])));
}

const hundredths = (ms) => (Math.floor(ms / 10) / 100).toFixed(2);
const millis = (row) => Math.round(row.seconds * 1000);

/** Holds Beginner's bests against a plain recount of the CSV, which must have so many games. */
async function expectRecount(page, count) {
  await expectGames(page, count);
  const rows = await csvRows(page);
  expect(rows).toHaveLength(count);
  const wins = rows.filter(
    (row) => `${row.category} ${row.outcome} ${row.counts}` === "beginner/classic won true",
  );
  const bests = card(page, "Beginner · Classic");
  const fastest = wins.map(millis).toSorted((one, other) => one - other);
  await expect(bests.locator(".ranked a > span").first()).toHaveText(`${hundredths(fastest[0])} s`);
  const mean = wins.slice(-5).reduce((sum, row) => sum + millis(row), 0) / 5;
  await expect(figure(bests, "Mean of last 5")).toHaveText(`${hundredths(mean)} s`);

  const byBbbv = [];
  for (const row of wins)
    byBbbv[row["3bv"]] = Math.min(byBbbv[row["3bv"]] ?? Infinity, millis(row));
  await expect(bests.locator("table a")).toHaveText(Object.values(byBbbv).map(hundredths));
  await expect(bests.getByRole("cell", { name: "–" }).first()).toBeVisible();
}

test("the bests agree with the CSV after an import, deletions and undo", async ({ page }) => {
  await openLogbook(page);
  await card(page, "Beginner · Classic").getByText("Best time for each 3BV").click();
  await expectRecount(page, GAMES);

  await filterBy(page, "Sort by", "time");
  const best = await card(page, "Beginner · Classic")
    .locator(".ranked a")
    .first()
    .getAttribute("href");
  await expect(historyRows(page).first()).toHaveAttribute("href", best);
  await action(page, "delete").first().click();
  await expectRecount(page, GAMES - 1);
  await action(page, "restore").click();
  await expectRecount(page, GAMES);

  await filterBy(page, "Level", "expert");
  await expectGames(page, GAMES / 3);
  await button(page, "Delete these").click();
  await button(page, "Delete").click();
  await expectGames(page, 0);
  await expect(card(page, "Expert · Classic")).toHaveCount(0);
  await button(page, "Show all").click();
  await expectRecount(page, (GAMES * 2) / 3);
});

test("each deletion can be restored, even after a try that failed", async ({
  page,
  context,
  faults,
}) => {
  faults.allow(/Failed to (load|fetch)/);
  await openLogbook(page);
  for (const left of [GAMES - 1, GAMES - 2]) {
    await page.keyboard.press("Shift");
    await action(page, "delete").first().click();
    await expectGames(page, left);
  }
  await context.route(WORKER, (route) => route.abort());
  await action(page, "restore").click();
  await expect(alertWith(page, "could not be loaded").first()).toBeVisible();
  await context.unroute(WORKER);
  for (const left of [GAMES - 1, GAMES]) {
    await page.keyboard.press("Shift");
    await action(page, "restore").click();
    await expectGames(page, left);
  }
  await expect(action(page, "restore")).toHaveCount(0);
});

test("the focus goes from a deleted game to the next, and from the last to the title", async ({
  page,
}) => {
  await openRecords(page);
  await stored.importBackup(page, backupOf(3), 3);
  const first = await historyRows(page).first().getAttribute("href");
  const last = await historyRows(page).last().getAttribute("href");
  for (const heir of [last, first]) {
    await action(page.locator(".history .entry").nth(1), "delete").press("Enter");
    await expect(page.locator(".history :focus")).toHaveAttribute("href", heir);
    await page.keyboard.press("Shift");
  }
  await action(page, "delete").press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
});

test("a backup leaves deleted games out, says so, and offers them", async ({ page }) => {
  await openLogbook(page);
  await action(page, "delete").first().click();
  await expectGames(page, GAMES - 1);
  for (const [answer, count] of [
    ["Keep deleted", GAMES - 1],
    ["Restore", GAMES],
  ]) {
    await page.reload();
    await stored.pick(page, "backup.json", BACKUP);
    await expect(page.getByRole("dialog")).toContainText("left out 1 game that you had deleted");
    await button(page, answer).click();
    await expectGames(page, count);
  }
  await stored.importBackup(page, BACKUP, 0, GAMES);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a deleted game takes its drill with it, and undo brings both back", async ({ page }) => {
  const drills = async () =>
    JSON.parse((await stored.storedTexts(page)).drills ?? "{}").drills?.length;
  await mines.openGame(page, "width=3&height=2&mines=1&deal=classic&luck=off");
  await expect(async () => {
    await page.keyboard.press("F2");
    await mines.open(page, 0);
    expect(await mines.picture(page)).toEqual(["1..", "..."]);
  }).toPass({ intervals: [0] });
  await mines.open(page, 3);
  await page.goto("minesweeper/puzzles?mode=drills");
  await expect.poll(drills).toBe(1);
  await page.goto("records?outcome=lost");
  await action(page, "delete").click();
  await expect.poll(drills).toBe(0);
  await action(page, "restore").click();
  await expect.poll(drills).toBe(1);
  await expect(historyRows(page)).toHaveCount(1);
});

test("the address holds the filter, and the charts and the CSV follow it", async ({ page }) => {
  await openLogbook(page);
  await filterBy(page, "Level", "intermediate");
  await filterBy(page, "Result", "won");
  await page.getByText("More filters").click();
  await page.getByLabel("Lowest 3BV").fill("many");
  await page.keyboard.press("Enter");
  await expect(alertWith(page, "“Lowest 3BV” must be a whole number")).toBeVisible();
  await page.getByLabel("Lowest 3BV").fill("65");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/records\?level=intermediate&outcome=won&min3bv=65$/);
  await expect(page.getByRole("alert")).toHaveCount(0);

  await page.reload();
  await expect(page.getByLabel("Lowest 3BV")).toHaveValue("65");
  const rows = await csvRows(page);
  expect(rows.every((row) => row.level === "intermediate" && row["3bv"] >= 65)).toBe(true);
  await expect(historyRows(page)).toHaveCount(rows.length);
  const dots = page.locator(".charts .trim").first();
  expect((await dots.getAttribute("d")).match(/M/g)).toHaveLength(rows.length);

  await dots.scrollIntoViewIfNeeded();
  const oldest = await dots.evaluate((path) => path.getAttribute("d").match(/\d+/g));
  const box = await page.locator(".charts .plot").first().boundingBox();
  await page.mouse.click(
    box.x + (box.width * oldest[0]) / 1000,
    box.y + box.height * (1 - oldest[1] / 1000),
  );
  await expect(page).toHaveURL(new RegExp(`review\\?game=${rows[0].game}`));
});

test("Show all clears a field that was refused, and its message", async ({ page }) => {
  await openLogbook(page);
  await page.getByText("More filters").click();
  await page.getByLabel("Lowest 3BV").fill("many");
  await page.keyboard.press("Enter");
  await button(page, "Show all").click();
  await expect(page.getByLabel("Lowest 3BV")).toHaveValue("");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("another tab follows a deletion", async ({ page, context }) => {
  await openLogbook(page);
  const other = await context.newPage();
  await openRecords(other);
  await expectGames(other, GAMES);
  await action(page, "delete").first().click();
  await expectGames(other, GAMES - 1);
});

test("a game that is played after the logbook was read joins it, and says what it set", async ({
  page,
}) => {
  for (let wins = 1; wins <= 5; wins++) {
    await mines.clear(page, await stored.deal(page));
    if (wins === 5) await expect(statusWith(page, "Best mean of 5 wins")).toBeVisible();
    await page.goto("records?outcome=won");
    await expectGames(page, wins);
  }
});

test("a game played with a mouse keeps its path, for the review, EVF and a backup", async ({
  page,
}) => {
  const rows = await stored.deal(page);
  const paths = async () =>
    (await stored.inDatabase(page, "summaries", "getAllKeys"))?.filter((key) =>
      /^path ./.test(key),
    );
  await expect(async () => {
    for (const index of [11, 3, 8]) await mines.pointAt(page, index);
    await expect(page.getByRole("timer")).not.toHaveAttribute("data-seconds", "0", { timeout: 50 });
  }).toPass({ intervals: [0] });
  await stored.lose(page, rows);
  await expect.poll(paths).toHaveLength(1);
  await action(page, "review").click();
  await expect(page.locator(".layers .trail")).toHaveAttribute("d", /L/);
  const withPath = await stored.download(page, action(page, "export"));

  const review = page.url();
  await openRecords(page);
  const backup = JSON.stringify(await stored.exportBackup(page));
  await stored.inDatabase(page, "summaries", "delete", (await paths())[0]);
  await page.goto(review);
  const without = await stored.download(page, action(page, "export"));
  expect(withPath.bytes.length).toBeGreaterThan(without.bytes.length);

  await openRecords(page);
  await stored.importBackup(page, backup, 0, 1);
  await historyRows(page).click();
  await expect(page.locator(".layers .trail")).toHaveAttribute("d", /L/);
});
