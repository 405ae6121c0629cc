// No way of leaving a game loses a move.

import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/chromium.js";
import * as mines from "./support/minesweeper.js";
import * as stored from "./support/stored.js";
import { action, expect, test, watchForFaults } from "./support/test.js";
import * as noughts from "./support/tictactoe.js";

const { SAMPLE, continueLinks } = stored;

/** Starts a game of Expert with an opened cell and a flag, and returns how it looks. */
async function startExpert(page) {
  const rows = await stored.deal(page, "level=expert&deal=classic");
  await mines.mark(page, mines.indexesOf(rows, "*")[0]);
  await mines.expectCounter(page, 98);
  return mines.picture(page);
}

async function expectResumed(page, picture) {
  await mines.expectStatus(page, "paused");
  await action(page, "pause").click();
  await mines.expectStatus(page, "playing");
  await mines.expectPicture(page, picture);
}

/** Waits until the database has its copy of `localStorage`. */
const expectCopied = (page) =>
  expect(async () => {
    const copy = await stored.inDatabase(page, "mirror", "get", "mirror");
    expect(copy).toEqual(await stored.storedTexts(page));
  }).toPass();

test("a reload brings a game back paused, with its time", async ({ page }) => {
  await page.clock.install();
  const picture = await startExpert(page);
  await page.clock.fastForward(65_000);
  await expect.poll(() => mines.seconds(page)).toBeGreaterThanOrEqual(65);
  const before = await mines.seconds(page);
  await page.reload();
  await mines.expectStatus(page, "paused");
  const after = await mines.seconds(page);
  expect(after).toBeGreaterThanOrEqual(before);
  await page.clock.fastForward(600_000);
  await expectResumed(page, picture);
  expect(await mines.seconds(page)).toBeLessThan(after + 600);
});

test("Continue on the menu takes up a game whose page was closed", async ({ page, context }) => {
  const picture = await startExpert(page);
  await page.close();
  const next = await context.newPage();
  await next.goto("");
  await expect(continueLinks(next)).toHaveText([/Expert · Classic/]);
  await continueLinks(next).click();
  await expectResumed(next, picture);
});

test("flags laid before the first opening move are kept", async ({ page }) => {
  await mines.openGame(page, "level=beginner");
  await mines.mark(page, 5);
  await mines.expectCell(page, 5, "flag");
  await page.reload();
  await mines.expectCell(page, 5, "flag");
});

test("a two-player game whose page was closed goes on", async ({ page, context }) => {
  await noughts.openGame(page, "two-player");
  await noughts.play(page, 4, 0, 8);
  await page.close();
  const next = await context.newPage();
  await next.goto("");
  await continueLinks(next).click();
  await noughts.expectMarks(next, "o...x...x");
  await expect(noughts.board(next)).toHaveAttribute("data-turn", "o");
});

test("the computer answers a move made just before the page closed", async ({ page, context }) => {
  await noughts.openGame(page, "single?level=perfect&first=player");
  await noughts.play(page, 0);
  await page.close();
  const next = await context.newPage();
  await next.goto("");
  await continueLinks(next).click();
  await noughts.expectMarks(next, "x...o....");
});

test("opening links keeps every game in progress", async ({ page }) => {
  const picture = await startExpert(page);
  await mines.openLayout(page, SAMPLE);
  await mines.open(page, 1);
  await mines.expectStatus(page, "playing");
  await mines.openGame(page, "level=expert&deal=opening");
  await mines.openGame(page, "board=3x3-AQE");
  await page.goto("");
  await expect(await stored.gamesInProgress(page)).toHaveText([/Fixed board/, /Expert · Classic/]);
  await page.goto("minesweeper?level=expert&deal=classic");
  await expectResumed(page, picture);
});

test("a link with another opener keeps the tic-tac-toe in progress", async ({ page }) => {
  await noughts.openGame(page, "single?level=perfect&first=player");
  await noughts.play(page, 0);
  await noughts.expectMarks(page, "x...o....");
  await noughts.openGame(page, "single?level=perfect&first=computer");
  await noughts.expectMarks(page, "x...o....");
});

test("a finished game is not offered again", async ({ page }) => {
  await stored.lose(page, await stored.deal(page));
  await noughts.openGame(page, "two-player");
  await noughts.play(page, 0, 3, 1, 4, 2);
  await page.goto("");
  await expect(page.getByRole("link", { name: "Records" })).toBeVisible();
  await expect(continueLinks(page)).toHaveCount(0);
});

test("a paused game follows the tab that plays it on", async ({ page, context }) => {
  await mines.openLayout(page, SAMPLE);
  await mines.open(page, 1);
  await action(page, "pause").click();
  const other = await context.newPage();
  await other.goto(page.url());
  await action(other, "pause").click();
  await mines.mark(other, 0);
  await mines.expectCounter(page, 2);
  await expectResumed(page, ["F1...", ".....", ".....", "....."]);
});

test("a killed browser loses no move of either game", async ({ baseURL }, testInfo) => {
  test.skip(process.platform === "win32", "it kills a process group");
  const options = { ...launchOptions, baseURL, locale: "en-GB", serviceWorkers: "block" };
  const launch = () => chromium.launchPersistentContext(testInfo.outputPath("profile"), options);

  const firstVisit = await launch();
  await noughts.openGame(firstVisit.pages()[0], "two-player");
  await noughts.play(firstVisit.pages()[0], 4);
  await expectCopied(firstVisit.pages()[0]);
  await firstVisit.close();

  const doomed = await launch();
  const page = await doomed.newPage();
  await noughts.openGame(page, "two-player");
  await noughts.play(page, 0, 8);
  await stored.lose(page, await stored.deal(page));
  const picture = await startExpert(page);
  await expectCopied(page);
  const session = await doomed.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const closed = doomed.waitForEvent("close");
  process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;

  const context = await launch();
  try {
    const faults = watchForFaults(context, baseURL);
    const next = await context.newPage();
    await next.goto("", { waitUntil: "commit" });
    await expect(await stored.gamesInProgress(next)).toHaveText([/Expert/, /Two players/]);
    await next.goto("minesweeper?level=expert&deal=classic");
    await expectResumed(next, picture);
    await noughts.openGame(next, "two-player");
    await noughts.expectMarks(next, "o...x...x");
    await stored.openRecords(next);
    await expect(stored.historyRows(next)).toHaveText([/Lost/]);
    faults.check();
  } finally {
    await context.close();
  }
});

test("storage that has fallen behind its copy is brought up to date", async ({ page }) => {
  await noughts.openGame(page, "two-player");
  await noughts.play(page, 4);
  await expectCopied(page);
  const early = await stored.storedTexts(page);
  await noughts.play(page, 0, 8);
  await expectCopied(page);
  await stored.storeTexts(page, { ...early, "save:ended": "{}" });
  await page.reload({ waitUntil: "commit" });
  await expect(noughts.cell(page, 8)).toHaveAttribute("data-mark", "x");
  expect(await stored.storedTexts(page, "save:")).toEqual({});
});

test("storage that was cleared stays cleared", async ({ page }) => {
  await noughts.openGame(page, "two-player");
  await noughts.play(page, 4);
  await expectCopied(page);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await noughts.play(page, 0);
  await expectCopied(page);
  await noughts.expectMarks(page, "x........");
});
