// What Records shows, and what counts for it.

import * as mines from "./support/minesweeper.js";
import { writeReplay } from "./support/replay.js";
import * as stored from "./support/stored.js";
import { action, expect, holdRequests, statusWith, test } from "./support/test.js";
import * as noughts from "./support/tictactoe.js";

const { card, figure, historyRows, openRecords } = stored;
const smallCard = (page) => card(page, "4 × 3, 9 mines · Classic");

/** A backup of wins on a small board, oldest first, which took these times. */
function backupOfWins(times) {
  const backup = JSON.parse(stored.inEnglish(stored.fixture("backup-v1.json")));
  const history = times.map((ms, place) => ({
    ...backup.history.at(-1),
    id: place.toString(16).padStart(16, "0"),
    source: "4x3x9/classic",
    board: "4x3x9",
    ended_at: Date.UTC(2025, 0, 1 + place),
    game: writeReplay(
      ["...*", "****", "****"],
      [
        ["open", 0, 0],
        ["open", 1, 0],
        ["open", 2, ms],
      ],
    ),
  }));
  return JSON.stringify({ ...backup, history });
}

const win = async (page) => mines.clear(page, await stored.deal(page));

test("wins and losses make the win rate and the streaks", async ({ page }) => {
  await win(page);
  await win(page);
  await stored.lose(page, await stored.deal(page));
  await win(page);
  await openRecords(page);
  await expect(figure(smallCard(page), "Win rate")).toHaveText("75% (3/4)");
  await expect(figure(smallCard(page), "Streak")).toHaveText("1");
  await expect(figure(smallCard(page), "Best streak")).toHaveText("2");
  await expect(historyRows(page)).toHaveText([/Won/, /Lost/, /Won/, /Won/]);
});

test("the bests and the charts come from the winning times", async ({ page }) => {
  await openRecords(page);
  await stored.importBackup(page, backupOfWins([9000, 1500, 7000, 3000, 8000, 4000]), 6);
  const times = [/^1\.50 s/, /^3\.00 s/, /^4\.00 s/, /^7\.00 s/, /^8\.00 s/];
  await expect(smallCard(page).locator(".ranked a")).toHaveText(times);
  await expect(figure(smallCard(page), "Best 3BV/s")).toHaveText("2.00");
  await expect(figure(smallCard(page), "Best efficiency")).toHaveText("100%");
  await expect(smallCard(page)).toContainText("Best times, all no-flag");
  const chart = page.getByRole("img", {
    name: /^Time, rolling average: from 9\.00 s .* to 5\.41 s/,
  });
  await expect(chart.locator(".across")).toHaveText(["2025-01-01", "2025-01-03", "2025-01-06"]);
  await expect(chart.locator(".up")).toHaveText(["0 s", "5 s", "10 s"]);
  await stored.filterBy(page, "Result", "lost");
  await expect(page.getByText("No wins here count for records.")).toHaveCount(3);
});

test("luck is told from skill", async ({ page }) => {
  await openRecords(page);
  await stored.importBackup(page, backupOfWins(Array(6).fill(9000)), 6);
  // Each of these games got through two long shots.
  await expect(page.getByText("won 0 of your last 6 games; you won 6.")).toBeVisible();
  await expect(page.getByText("unusually good luck")).toBeVisible();
});

test("quick restarts share a row, and the history can be filtered", async ({ page }) => {
  await win(page);
  for (let game = 0; game < 3; game++) await stored.lose(page, await stored.deal(page));
  await openRecords(page);
  await expect(historyRows(page)).toHaveText([/Won/]);
  await page.getByText("3 quick restarts").click();
  await expect(historyRows(page)).toHaveText([/Lost/, /Lost/, /Lost/, /Won/]);
  await stored.filterBy(page, "Result", "won");
  await expect(page.getByText("quick restarts")).toHaveCount(0);
  await expect(historyRows(page)).toHaveText([/Won/]);
  await stored.filterBy(page, "Result", "abandoned");
  await expect(page.getByText("No game matches.")).toBeVisible();
});

test("an opened run stays open when a verdict or another game joins it", async ({
  page,
  context,
}) => {
  const release = await holdRequests(context, /worker.*\.wasm$/);
  for (let game = 0; game < 3; game++) await stored.lose(page, await stored.deal(page));
  await page.getByRole("link", { name: "Menu" }).click();
  await page.getByRole("link", { name: "Records" }).click();
  await page.getByText("3 quick restarts").click();
  await expect(historyRows(page)).toHaveCount(3);
  await expect(historyRows(page).first()).not.toContainText(/Avoidable|Forced guess/);

  release();
  await expect(historyRows(page).first()).toContainText(/Avoidable|Forced guess/);
  const other = await context.newPage();
  await stored.lose(other, await stored.deal(other));
  await expect(page.getByText("4 quick restarts")).toBeVisible();
  await expect(historyRows(page)).toHaveCount(4);
});

test("only a better time is celebrated", async ({ page }) => {
  await page.clock.install();
  await openRecords(page);
  await stored.importBackup(page, backupOfWins([3_600_000]), 1);
  await win(page);
  await expect(statusWith(page, "New best time!")).toBeVisible();

  const rows = await stored.deal(page);
  await page.clock.fastForward(1_800_000);
  await mines.clear(page, rows);
  await expect.poll(() => stored.storedTexts(page, "outbox:")).toEqual({});
  await stored.inDatabase(page, "summaries", "count");
  await expect(statusWith(page, "You win!")).not.toContainText("New best time");
});

test("an assisted win is listed, and sets no record", async ({ page }) => {
  const rows = await stored.deal(page);
  await action(page, "hint").click();
  await expect(page.getByText("this game sets no record")).toBeVisible();
  await mines.clear(page, rows);
  await openRecords(page);
  await expect(historyRows(page)).toHaveText([/Won in .* Assisted/]);
  await expect(figure(smallCard(page), "Win rate")).toHaveText("–");
  await expect(smallCard(page).getByRole("link")).toHaveCount(0);
});

test("a game abandoned after its first move ends a streak, and no other", async ({ page }) => {
  await win(page);
  await action(page, "new").click();
  await action(page, "new").click();
  await openRecords(page);
  await expect(figure(smallCard(page), "Streak")).toHaveText("1");

  await stored.deal(page);
  await action(page, "new").click();
  await openRecords(page);
  await expect(figure(smallCard(page), "Streak")).toHaveText("0");
  await expect(historyRows(page)).toHaveText([/Abandoned/, /Won/]);
});

test("a loss is counted as avoidable or not", async ({ page }) => {
  // The 1 in the corner leaves three cells alike; the flood leaves one certain mine.
  for (const [rows, first, verdict] of [
    [["*.", ".."], 3, "Unlucky"],
    [stored.SAMPLE, 15, "Avoidable"],
  ]) {
    await mines.openLayout(page, rows);
    await mines.open(page, first, mines.indexesOf(rows, "*").at(-2) ?? 0);
    await expect(statusWith(page, verdict)).toBeVisible();
    const newest = async () => (await stored.inDatabase(page, "games", "getAll"))?.[0]?.record;
    await expect.poll(newest).toMatch(`"avoidable":${verdict === "Avoidable"}`);
  }
  await openRecords(page);
  await expect(figure(card(page, "Fixed board"), "Avoidable losses")).toHaveText("1 of 2");
  await expect(historyRows(page)).toHaveText([/Avoidable/, /Forced guess/]);
});

test("each level and deal has its own records", async ({ page }) => {
  await stored.openFixtureRecords(page);
  await expect(figure(card(page, "Beginner · Classic"), "Win rate")).toHaveText("50% (1/2)");
  await expect(figure(card(page, "5 × 4, 3 mines · Classic"), "Win rate")).toHaveText("0% (0/1)");
  await expect(figure(card(page, "Daily board"), "Win rate")).toHaveText("100% (1/1)");
  const names = [/^Beginner/, /^Daily/, /^5 × 4/];
  await expect(page.locator(".cards h2")).toContainText(names);
  await stored.filterBy(page, "Level", "beginner");
  await expect(historyRows(page)).toHaveText(Array(3).fill(/^Beginner/));
});

test("a last page of one game can be shown", async ({ page }) => {
  const times = Array.from({ length: 21 }, (_, place) => (21 - place) * 1000);
  await openRecords(page);
  await stored.importBackup(page, backupOfWins(times), 21);
  await expect(historyRows(page)).toHaveCount(20);
  await stored.button(page, "Show more").click();
  await expect(historyRows(page)).toHaveCount(21);
});

test("the history goes back page by page", async ({ page }) => {
  const times = Array.from({ length: 45 }, (_, place) => (45 - place) * 1000);
  await openRecords(page);
  await stored.importBackup(page, backupOfWins(times), 45);
  for (const shown of [20, 40]) {
    await expect(historyRows(page)).toHaveCount(shown);
    await stored.button(page, "Show more").click();
    // The next click is scrolled to the same place, and is no double click.
    await page.keyboard.press("Shift");
  }
  const told = times.toReversed().map((ms) => new RegExp(`Won in ${ms / 1000}\\.00 s`));
  await expect(historyRows(page)).toHaveText(told);
  await expect(stored.button(page, "Show more")).toHaveCount(0);

  await historyRows(page).nth(42).click();
  await expect(statusWith(page, "Won in 43.00 s")).toBeVisible();
  await page.goBack();
  await expect(historyRows(page).nth(42)).toBeFocused();
  await expect(historyRows(page).nth(42)).toBeInViewport();
});

test("a past game opens in review, also after a reload", async ({ page }) => {
  await stored.lose(page, await stored.deal(page));
  const picture = await mines.picture(page);
  await openRecords(page);
  await historyRows(page).click();
  await expect(page.getByText("Move 2 of 2")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Move 2 of 2")).toBeVisible();
  await mines.expectPicture(page, picture);
});

test("tic-tac-toe keeps its score against each computer", async ({ page }) => {
  await noughts.openGame(page, "single?level=perfect&first=player");
  while ((await noughts.turnOf(page, "x")) === "playing") {
    await noughts.play(page, (await noughts.marks(page)).indexOf("."));
  }
  await noughts.expectStatus(page, "o-won");
  await openRecords(page);
  await expect(figure(page, "Perfect")).toHaveText("0 won, 0 drawn, 1 lost");
  await expect(figure(card(page, "Tic-tac-toe"), "Easy")).toHaveText("0 won, 0 drawn, 0 lost");
});

test("two tabs that finish games at once both record them", async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) await mines.openGame(tab, stored.SMALL);
  for (const tab of tabs) await mines.open(tab, 0);
  await Promise.all(tabs.map((tab) => action(tab, "new").click()));
  for (const tab of tabs) await mines.expectStatus(tab, "ready");
  await openRecords(page);
  await expect(historyRows(page)).toHaveCount(2);
  await expect(figure(smallCard(page), "Win rate")).toHaveText("0% (0/2)");
});

test("two tabs add to one tic-tac-toe score", async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) await noughts.openGame(tab, "two-player");
  await noughts.play(tabs[0], 0, 3, 1, 4, 2);
  await noughts.expectMarks(tabs[1], "xxxoo....");
  await action(tabs[1], "new").click();
  await noughts.play(tabs[1], 0, 3, 1, 4, 2);
  await expect(figure(tabs[1], "X")).toHaveText("2");
});
