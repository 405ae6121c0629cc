// What is stored survives a clock that is wrong, a kill, an erase and a long import.

import * as counting from "./support/counting.js";
import * as mines from "./support/minesweeper.js";
import { choose } from "./support/settings.js";
import * as stored from "./support/stored.js";
import { action, alertWith, expect, holdRequests, test } from "./support/test.js";

const { SAMPLE, backupOf, button, exportBackup, historyRows, importBackup, openRecords } = stored;
const { filedGames, resume } = counting;

async function erase(page) {
  await button(page, "Erase all data").click();
  await button(page, "Erase").click();
}

/** Waits until the database has its copy of `localStorage`, and returns that. */
async function copiedTexts(page) {
  let texts;
  await expect(async () => {
    texts = await stored.storedTexts(page);
    expect(await stored.inDatabase(page, "mirror", "get", "mirror")).toEqual(texts);
  }).toPass();
  return texts;
}

test("moves made with the clock set back outlast an older backup", async ({ page }) => {
  await counting.installClock(page, { time: "2026-12-25T09:00:00Z" });
  await mines.openLayout(page, SAMPLE);
  await mines.open(page, 1);
  await openRecords(page);
  const backup = JSON.stringify(await exportBackup(page));
  await page.clock.setSystemTime("2026-12-25T08:00:00Z");
  await page.goBack();
  await resume(page);
  await mines.mark(page, 0);
  await openRecords(page);
  await importBackup(page, backup, 0);
  await page.goBack();
  await resume(page);
  await mines.expectCell(page, 0, "flag");
});

test("after a game ended a year ahead, a finish reads no stored games", async ({ page }) => {
  await counting.installClock(page, { time: "2027-12-25T09:00:00Z" });
  await stored.lose(page, await stored.deal(page));
  await expect.poll(async () => (await filedGames(page))[0]).toHaveProperty("avoidable");
  await page.clock.setSystemTime("2026-12-25T09:00:00Z");
  const rows = await stored.deal(page);
  await page.evaluate(() => {
    const { getAll } = IDBIndex.prototype;
    IDBIndex.prototype.getAll = function (...values) {
      window.hasReadGames = true;
      return getAll.apply(this, values);
    };
  });
  await mines.clear(page, rows);
  expect(await filedGames(page)).toMatchObject([{ outcome: "won" }, { outcome: "lost" }]);
  expect(await page.evaluate(() => window.hasReadGames)).toBeUndefined();
});

test("an erase holds, though a kill loses all that localStorage was told since", async ({
  page,
}) => {
  await stored.deal(page, "level=expert&deal=classic");
  await openRecords(page);
  const onDisk = await copiedTexts(page);
  await erase(page);
  await expect(page.getByText("All data erased.")).toBeVisible();
  await mines.openLayout(page, SAMPLE);
  await mines.open(page, 1);
  await action(page, "menu").click();
  await copiedTexts(page);
  await page.evaluate(() => localStorage.clear());
  await stored.storeTexts(page, onDisk);
  await page.reload({ waitUntil: "commit" });
  await expect(stored.continueLinks(page)).toHaveText([/Fixed board/]);
});

test("a change that a page left uncopied is copied by the next", async ({ page }) => {
  await openRecords(page);
  await stored.storeTexts(page, { settings: String(stored.fixture("settings-v1.json")) });
  await page.reload();
  expect(await copiedTexts(page)).toHaveProperty("settings");
});

test("an import can be cancelled, and excludes an erase", async ({ page, context }) => {
  await openRecords(page);
  const release = await holdRequests(context, counting.WORKER);
  await stored.pick(page, "backup.json", backupOf(100));
  await expect(page.getByRole("progressbar", { name: "Importing…" })).toBeVisible();
  await erase(page);
  await expect(alertWith(page, "under way")).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByText("Import cancelled.")).toBeVisible();
  release();
  expect(await exportBackup(page)).toMatchObject({ history: [], saves: [] });
});

test("a long import shows its progress, and its export can be imported", async ({ page }) => {
  await openRecords(page);
  await page.evaluate(() => {
    window.shares = new Set();
    const note = () => window.shares.add(document.querySelector("progress")?.value ?? 0);
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
  });
  await importBackup(page, backupOf(2_000), 2_000);
  expect(await page.evaluate(() => window.shares.size)).toBeGreaterThan(10);
  await importBackup(page, JSON.stringify(await exportBackup(page)), 0, 2_000);
});

test("a setting put back to its default stays through an import", async ({ page }) => {
  await page.goto("settings");
  await choose(page, "Theme", "Dark");
  await choose(page, "Theme", "System");
  await stored.openFixtureRecords(page);
  expect((await exportBackup(page)).settings).toMatchObject({ theme: "auto", questions: true });
});

test("the notice goes once storage has room again", async ({ page }) => {
  await mines.openLayout(page, SAMPLE);
  await page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await mines.open(page, 1);
  await expect(alertWith(page, "Storage is full")).toBeVisible();
  await page.evaluate(() => void (Storage.prototype.setItem = window.setItem));
  await mines.mark(page, 0);
  await expect(alertWith(page)).toHaveCount(0);
  expect(await counting.saves(page)).toHaveLength(1);
});

test("time spent thinking is saved, in both places, with no move", async ({ page }) => {
  await counting.installClock(page);
  await stored.deal(page);
  await page.clock.runFor(5_500);
  await expect(async () => {
    const copy = await stored.inDatabase(page, "mirror", "get", "mirror");
    const [, text] = Object.entries(copy).find(([key]) => key.startsWith("save:"));
    expect(JSON.parse(text).elapsed_ms).toBeGreaterThan(4_000);
  }).toPass();
});

test("the browser is asked to keep the data at the first record", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => Boolean(++window.asked);
  });
  await stored.lose(page, await stored.deal(page));
  await filedGames(page);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await mines.clear(page, await stored.deal(page));
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
});

test("a page that is left lets go of the database, and loses no game", async ({ page }) => {
  const rows = await stored.deal(page);
  // The page is left in the middle of filing the game, and Back then returns to it.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (this.name === "games") {
        this.transaction.addEventListener("abort", () => (window.wasAborted = true));
        queueMicrotask(() => dispatchEvent(new Event("pagehide")));
      }
      return put.apply(this, values);
    };
  });
  await mines.clear(page, rows);
  await page.waitForFunction(() => window.wasAborted);
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => void setTimeout(() => dispatchEvent(new Event("pageshow"))));
  await reloaded;
  await openRecords(page);
  await expect(historyRows(page)).toHaveText([/Won/]);
  await expect(alertWith(page)).toHaveCount(0);
});
