// Steps that the tests of what counts have in common.

import { readFileSync } from "node:fs";
import * as mines from "./minesweeper.js";
import { layoutOf } from "./replay.js";
import * as stored from "./stored.js";
import { action, expect } from "./test.js";

/** The daily boards of 25 December 2026 and of 1 January 2027. */
export const [CHRISTMAS, NEW_YEAR] = JSON.parse(
  readFileSync(new URL("../../fixtures/daily.json", import.meta.url), "utf8"),
);

/**
 * Installs Playwright's clock. Its timers have ids past 32 bits, which web-sys cuts short, so an
 * interval would never be cleared; this gives each one a small id.
 */
export async function installClock(page, options) {
  await page.clock.install(options);
  await page.addInitScript(() => {
    const [set, clear, ids] = [setInterval, clearInterval, [0]];
    window.setInterval = (...values) => ids.push(set(...values)) - 1;
    window.clearInterval = (id) => clear(ids[id]);
  });
}

/** Opens the day's board at this time of 25 December 2026. */
export async function openChristmas(page, time = "09:00") {
  await installClock(page, { time: `${CHRISTMAS.date}T${time}:00Z` });
  await page.goto("minesweeper/daily");
  await mines.expectStatus(page, "ready");
}

/** Wins a daily board. The clicks are made in the page, since there are some sixty of them. */
export async function clearDaily(page, { rows }) {
  await mines.board(page).evaluate(
    async (grid, safe) => {
      for (const index of safe) {
        const cell = grid.querySelector(`[data-index="${index}"][data-cell="covered"]`);
        if (!cell) continue;
        cell.focus();
        cell.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
        await new Promise((done) => setTimeout(done));
      }
    },
    mines.indexesOf(rows, "."),
  );
  await mines.expectStatus(page, "won");
}

export async function resume(page) {
  await mines.expectStatus(page, "paused");
  await action(page, "pause").click();
  await mines.expectStatus(page, "playing");
}

/** The games of Minesweeper in progress, as they are stored. */
export const saves = async (page) =>
  Object.values(await stored.storedTexts(page, "save:")).map((text) => JSON.parse(text));

/** The layout of the one game in progress. */
export const savedLayout = async (page) => layoutOf((await saves(page))[0].game);

/** The line that says which help a game has had. */
export const assistedNote = (page) => page.getByText(/^Assisted/);

/** Waits until every finished game is in the database, and returns their records, newest first. */
export async function filedGames(page) {
  await expect.poll(() => stored.storedTexts(page, "outbox:")).toEqual({});
  const rows = await stored.inDatabase(page, "games", "getAll");
  return (rows ?? []).map(({ record }) => JSON.parse(record));
}

/** Wins on a known layout, and checks that the history has just this game, with no help. */
export async function expectCleanWin(page, rows) {
  await mines.clear(page, rows);
  expect(await filedGames(page)).toMatchObject([{ outcome: "won", assisted: false }]);
  await expect(assistedNote(page)).toHaveCount(0);
}

export const WORKER = /\/worker[^/]*\/|\/worker_loader\.js/;
