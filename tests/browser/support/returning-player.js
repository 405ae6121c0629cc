// A player with something of every kind stored, and all that the browser keeps for that player.

import { readFileSync } from "node:fs";
import * as mines from "./minesweeper.js";
import { choose } from "./settings.js";
import * as stored from "./stored.js";
import { action, expect, statusWith } from "./test.js";
import * as noughts from "./tictactoe.js";

export const [EARLIER, TODAY] = JSON.parse(
  readFileSync(new URL("../../fixtures/daily.json", import.meta.url)),
);

async function openDay(page, { date, start }) {
  await page.goto(`minesweeper/daily?date=${date}`);
  await mines.expectStatus(page, "ready");
  await mines.open(page, start);
  await mines.expectStatus(page, "playing");
}

/** Waits for the verdict too, which the record takes. */
async function lose(page, rows) {
  await stored.lose(page, rows);
  await expect(statusWith(page, /Avoidable|Unlucky|Poor guess/)).toBeVisible();
}

async function finishGames(page) {
  await stored.deal(page);
  await action(page, "new").click();
  await mines.clear(page, await stored.deal(page));
  const hinted = await stored.deal(page);
  await action(page, "hint").click();
  await expect(page.getByText("this game sets no record")).toBeVisible();
  await mines.clear(page, hinted);
  await openDay(page, TODAY);
  await mines.clear(page, TODAY.rows);

  await noughts.openGame(page, "two-player");
  await noughts.play(page, 0, 3, 1, 4, 2);
  await action(page, "new").click();
  await noughts.play(page, 4, 0, 8);
  await noughts.openGame(page, "single?level=perfect&first=player");
  for (const index of [0, 1, 3]) {
    await noughts.turnOf(page, "x");
    await noughts.play(page, index);
  }
  await noughts.expectStatus(page, "o-won");
  await action(page, "new").click();
  await noughts.play(page, 0);
  await noughts.expectMarks(page, "x...o....");
}

/** Plays an earlier release on `TODAY`, and returns the picture of each board in progress, oldest first. */
export async function play(page) {
  await page.goto("settings");
  await choose(page, "Theme", "Dark");
  await page.getByText("Marks (?)").click();
  await finishGames(page);

  const pictures = [];
  async function leaveMarked(rows) {
    const [first, second] = mines.indexesOf(rows, "*");
    await mines.mark(page, first, second, second);
    await mines.expectCell(page, second, "question");
    pictures.push(await mines.picture(page));
  }
  await leaveMarked(await stored.deal(page, "level=expert&deal=no-guess"));
  await openDay(page, EARLIER);
  await leaveMarked(EARLIER.rows);
  await mines.openLayout(page, stored.SAMPLE);
  await mines.open(page, 1);
  await leaveMarked(stored.SAMPLE);
  const retried = await stored.deal(page);
  await lose(page, retried);
  await action(page, "retry").click();
  await mines.open(page, 0);
  await leaveMarked(retried);

  await action(page, "menu").click();
  // The first release lists all six, and later ones the latest few.
  await expect(stored.continueLinks(page).nth(2)).toBeVisible();
  await expect(async () => {
    const texts = await stored.storedTexts(page);
    expect(Object.keys(texts).filter((key) => key.startsWith("outbox:"))).toEqual([]);
    expect(await stored.inDatabase(page, "mirror", "get", "mirror")).toEqual(texts);
  }).toPass({ timeout: 15_000 });
  return pictures;
}

/** The origin's `localStorage` and IndexedDB, in the form of Playwright's `storageState`. */
export async function storageOf(context) {
  const [{ localStorage, indexedDB }] = (await context.storageState({ indexedDB: true })).origins;
  return { localStorage, indexedDB };
}
