// Export, import and erase.

import { truncateSync, writeFileSync } from "node:fs";
import * as mines from "./support/minesweeper.js";
import { writeReplay } from "./support/replay.js";
import * as stored from "./support/stored.js";
import { alertWith, expect, test } from "./support/test.js";
import * as noughts from "./support/tictactoe.js";

const { button, exportBackup, fixture, historyRows, importBackup, openRecords } = stored;
const BACKUP = stored.inEnglish(fixture("backup-v1.json"));

async function erase(page) {
  await button(page, "Erase all data").click();
  await button(page, "Erase").click();
  await expect(page.getByText("All data erased.")).toBeVisible();
}

/** All that Records says, once the worker has drawn its four charts. */
async function recordsText(page) {
  await expect(page.locator(".charts .chart:not(:empty)")).toHaveCount(4);
  return page.locator("main").innerText();
}

test("export, erase and import give equal data", async ({ page }) => {
  await mines.clear(page, await stored.deal(page));
  await stored.deal(page, "level=expert&deal=classic");
  await noughts.openGame(page, "two-player");
  await noughts.play(page, 0, 3, 1, 4, 2);
  await openRecords(page);
  await importBackup(page, BACKUP, 5);
  await expect(historyRows(page)).toHaveCount(6);
  const before = await exportBackup(page);
  const shown = await recordsText(page);
  expect([before.history.length, before.saves.length, before.tallies[3].won]).toEqual([6, 2, 1]);

  await erase(page);
  expect(await stored.storedTexts(page)).toEqual({});
  await openRecords(page);
  expect(await exportBackup(page)).toMatchObject({ history: [], saves: [], tic_tac_toe: [] });

  await importBackup(page, JSON.stringify(before), 6);
  await openRecords(page);
  expect(await exportBackup(page)).toEqual(before);
  expect(await recordsText(page)).toBe(shown);
});

test("the first version's backup keeps its meaning, however often imported", async ({ page }) => {
  const migrated = JSON.parse(BACKUP);
  migrated.settings.default_deal = "no-guess";
  await stored.openFixtureRecords(page);
  expect(await exportBackup(page)).toEqual(migrated);
  const shown = await recordsText(page);
  await importBackup(page, BACKUP, 0, 5);
  await openRecords(page);
  expect(await exportBackup(page)).toEqual(migrated);
  expect(await recordsText(page)).toBe(shown);
});

test("the history is exported as CSV", async ({ page }) => {
  await stored.openFixtureRecords(page);
  const { name, bytes } = await stored.download(page, button(page, "Export history (CSV)"));
  expect(name).toMatch(/^ninesquare-history-[\d-]{10}\.csv$/);
  expect(String(bytes).replaceAll("\r\n", "\n")).toBe(String(fixture("history-v2.csv")));
});

test("erasing asks first, and leaves other sites' data alone", async ({ page }) => {
  await stored.openFixtureRecords(page);
  await page.evaluate(() => localStorage.setItem("another-site", "kept"));
  await button(page, "Erase all data").click();
  await button(page, "Cancel").click();
  await openRecords(page);
  await expect(historyRows(page)).toHaveCount(5);
  await erase(page);
  await expect(historyRows(page)).toHaveCount(0);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ "another-site": "kept" });
});

test("a backup that can't be used names its cause, and nothing changes", async ({ page }, info) => {
  await openRecords(page);
  const empty = await exportBackup(page);
  const withLastGame = (game) => {
    const backup = JSON.parse(BACKUP);
    backup.history[4].game = game;
    return JSON.stringify(backup);
  };
  const illegal = writeReplay(stored.SAMPLE, [["open", 20, 0]]);
  for (const [content, cause] of [
    [BACKUP.slice(0, -200), "cut short"],
    [BACKUP.replace('"saves":', '"saves"'), "not valid JSON"],
    [BACKUP.replace('"version":1', '"version":2'), "newer version"],
    [BACKUP.replace('"moves":"408"', '"moves":"404"'), /Item 1 of “tic_tac_toe”.*“moves”/],
    [withLastGame(illegal), /Item 5 of “history”.*off the board/],
    [fixture("history-v1.csv"), "not a Ninesquare backup"],
    ["", "nothing in it"],
  ]) {
    await stored.pick(page, "backup.json", content);
    await expect(alertWith(page, cause)).toContainText("Nothing was imported");
  }
  const huge = info.outputPath("huge.json");
  writeFileSync(huge, BACKUP);
  truncateSync(huge, 2 ** 28 + 1);
  await stored.pick(page, huge);
  await expect(alertWith(page, "256 MB")).toBeVisible();
  expect(await exportBackup(page)).toEqual(empty);
});

/** The fixture's backup as two files. */
function parts() {
  const whole = JSON.parse(BACKUP);
  const first = { ...whole, history: whole.history.slice(0, 2) };
  const second = { ...whole, saves: [], history: whole.history.slice(2) };
  return [second, first].map((part, at) => stored.file(`${at}.json`, JSON.stringify(part)));
}

test("the parts of a backup are imported together, or not at all", async ({ page }) => {
  await openRecords(page);
  const [second, first] = parts();
  const cut = stored.file("cut.json", first.buffer.subarray(0, -9));
  await stored.pickFiles(page, "Import backup", [second, cut]);
  await expect(alertWith(page, /^cut\.json: .*cut short.*Nothing was imported/)).toBeVisible();
  await stored.pickFiles(page, "Import backup", [second, first]);
  await expect(page.getByText("New games: 5. Already here: 0.")).toBeVisible();
  expect(await exportBackup(page)).toMatchObject(JSON.parse(BACKUP));
});

test("parts that arrive anywhere else are offered as one import", async ({ page }) => {
  await openRecords(page);
  await stored.pickFiles(page, "Review a replay", parts());
  await button(page.getByRole("dialog"), "Import backup").click();
  await expect(page.getByText("New games: 5. Already here: 0.")).toBeVisible();
});

test("an export has what a later release stored", async ({ page }) => {
  await stored.openFixtureRecords(page);
  const [key] = await stored.inDatabase(page, "games", "getAllKeys");
  const row = await stored.inDatabase(page, "games", "get", key);
  row.record = JSON.stringify({ ...JSON.parse(row.record), mascot: 1 });
  await stored.inDatabase(page, "games", "put", row, key);
  await stored.storeTexts(page, { hunt: "as it was", settings: '{"version":1,"mascot":2}' });
  const { carried, settings, history } = await exportBackup(page);
  expect([carried, settings.mascot, history[0].mascot]).toEqual([{ hunt: "as it was" }, 2, 1]);
});

test("an erase that never reaches the database leaves everything", async ({ page }) => {
  await stored.openFixtureRecords(page);
  const before = await exportBackup(page);
  await page.evaluate(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = IDBFactory.prototype.deleteDatabase = function () {
      // A request that nobody answers.
      return Object.defineProperties(open.call(this, "elsewhere"), {
        onsuccess: { set() {} },
        onupgradeneeded: { set() {} },
      });
    };
  });
  await button(page, "Erase all data").click();
  await button(page, "Erase").click();
  await expect(page.getByText("Erasing…")).toBeVisible();
  await openRecords(page);
  expect(await exportBackup(page)).toEqual(before);
});

test("an erase that reached only the database is finished at the next start", async ({ page }) => {
  await stored.openFixtureRecords(page);
  await expect.poll(() => stored.storedTexts(page)).toHaveProperty("mirror");
  await page.evaluate(() => {
    const { clear } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.clear = function () {
      // The page never hears that the games are gone.
      if (this.name === "games")
        Object.defineProperty(this.transaction, "oncomplete", { set() {} });
      return clear.call(this);
    };
  });
  await button(page, "Erase all data").click();
  await button(page, "Erase").click();
  await expect.poll(() => stored.inDatabase(page, "games", "count")).toBe(0);
  const before = await stored.storedTexts(page);
  expect(before).toHaveProperty("settings");
  await page.goto("", { waitUntil: "commit" });
  // The start that follows stores a new player's board type.
  await expect(async () => {
    const after = await stored.storedTexts(page);
    expect(Object.keys(after).sort()).toEqual(["mirror", "settings"]);
    expect(after.settings).not.toEqual(before.settings);
  }).toPass();
});
