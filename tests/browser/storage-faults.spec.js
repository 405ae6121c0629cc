// Storage that is blocked, full, damaged or from a newer version.

import * as mines from "./support/minesweeper.js";
import * as stored from "./support/stored.js";
import { action, alertWith, expect, test } from "./support/test.js";
import * as noughts from "./support/tictactoe.js";

const { SAMPLE, exportBackup, fixture, historyRows, inDatabase, openRecords } = stored;

/** Makes these properties of the window throw, as a browser that blocks site data does. */
const block = (page, ...names) =>
  page.addInitScript((blocked) => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of blocked) Object.defineProperty(window, name, { get });
  }, names);

/** Fills `localStorage` to its last character, as another site of the origin might. */
const fillLocalStorage = (page) =>
  page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler = localStorage.getItem("filler");
      } catch {
        // Too much: half of it may fit.
      }
    }
  });

async function winSample(page) {
  await mines.openLayout(page, SAMPLE);
  await mines.clear(page, SAMPLE);
}

/** Goes to a scene of the menu without loading the page again. */
async function walkTo(page, name) {
  await action(page, "menu").click();
  await page.getByRole("link", { name }).click();
}

const exportFromNotice = (page) =>
  exportBackup(page, stored.button(alertWith(page), "Export backup"));

test("with all storage blocked, both games play and one notice offers export", async ({ page }) => {
  await block(page, "localStorage", "indexedDB");
  await winSample(page);
  await walkTo(page, "Two players");
  await noughts.play(page, 0, 3, 1, 4, 2);
  await noughts.expectStatus(page, "x-won");
  await expect(alertWith(page)).toHaveCount(1);
  for (const part of ["games in progress", "records", "tic-tac-toe scores"]) {
    await expect(alertWith(page)).toContainText(new RegExp(`blocks storage, so your .*${part}`));
  }
  const backup = await exportFromNotice(page);
  expect(backup.history).toMatchObject([{ outcome: "won" }]);
  expect(backup.tallies[3].won).toBe(1);
  await walkTo(page, "Records");
  await expect(historyRows(page)).toHaveCount(1);
});

test("a notice that was dismissed does not come back at the next move", async ({ page }) => {
  await block(page, "localStorage");
  await mines.openLayout(page, SAMPLE);
  await mines.open(page, 1);
  await stored.button(page, "Dismiss").click();
  await mines.mark(page, 0);
  await mines.expectCounter(page, 2);
  await expect(alertWith(page)).toHaveCount(0);
});

test("a game that the database refused reaches it later", async ({ page, context }) => {
  await block(page, "indexedDB");
  await winSample(page);
  await expect(alertWith(page, "records are not being saved")).toBeVisible();
  await page.close();
  const next = await context.newPage();
  await openRecords(next);
  await expect(historyRows(next)).toHaveCount(1);
  await expect.poll(() => stored.storedTexts(next, "outbox:")).toEqual({});
  expect(await inDatabase(next, "games", "count")).toBe(1);
});

test("with localStorage full, play goes on, and is saved once there is room", async ({ page }) => {
  await mines.openLayout(page, SAMPLE);
  await fillLocalStorage(page);
  await mines.open(page, 1, 5);
  await expect(alertWith(page, "full, so your games in progress")).toBeVisible();
  expect((await exportFromNotice(page)).saves).toHaveLength(1);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await mines.mark(page, 0);
  await page.reload();
  await action(page, "pause").click();
  await mines.expectPicture(page, ["F1...", "1....", ".....", "....."]);
});

test("with the database full, a game waits and an import is refused", async ({ page, baseURL }) => {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(baseURL);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await winSample(page);
  await expect(alertWith(page, "full, so your records")).toBeVisible();
  await openRecords(page);
  await expect(historyRows(page)).toHaveCount(1);
  await stored.pick(page, "backup.json", fixture("backup-v1.json"));
  await expect(alertWith(page, /full.*Nothing was imported/)).toBeVisible();
  expect(await exportBackup(page)).toMatchObject({ history: [{ outcome: "won" }], saves: [] });
});

const SPOILED = {
  damaged: (text) => text.slice(0, 40),
  "from a newer version": (text) => text.replace('"version":1', '"version":2'),
};

for (const [told, spoil] of Object.entries(SPOILED)) {
  test(`values that are ${told} are kept, and all else loads`, async ({ page }) => {
    await stored.openFixtureRecords(page);
    const spoiled = {
      settings: spoil(String(fixture("settings-v1.json"))),
      "save:00000000000000ff": spoil(String(fixture("save-v1.json"))),
      "tic-tac-toe:two-player": spoil(String(fixture("tic-tac-toe-v1.json"))),
      "tally:two-player": spoil(String(fixture("tally-v1.json"))),
    };
    await stored.storeTexts(page, spoiled);
    await page.goto("");
    await expect(stored.continueLinks(page)).toHaveText([/Fixed board/]);
    await page.getByRole("link", { name: "Two players" }).click();
    await noughts.play(page, 0, 3, 1, 4, 2);
    for (const part of ["settings", "games in progress", "tic-tac-toe scores"]) {
      await expect(alertWith(page)).toContainText(new RegExp(`${part}[^.]* are ${told}`));
    }
    await walkTo(page, "Settings");
    await page.getByRole("radio", { name: "Dark" }).check();

    await openRecords(page);
    await expect(historyRows(page)).toHaveCount(5);
    expect(await stored.storedTexts(page)).toMatchObject(spoiled);
    const backup = await exportBackup(page);
    expect(backup.unreadable.toSorted()).toEqual(Object.values(spoiled).toSorted());
    expect([backup.settings.theme, backup.tallies[3].won]).toEqual(["dark", 1]);
  });

  test(`a past game that is ${told} is kept, and the others are listed`, async ({ page }) => {
    await stored.openFixtureRecords(page);
    const [key] = await inDatabase(page, "games", "getAllKeys");
    const row = await inDatabase(page, "games", "get", key);
    row.record = spoil(row.record);
    await inDatabase(page, "games", "put", row, key);
    await openRecords(page);
    await expect(alertWith(page, `records are ${told}`)).toBeVisible();
    await expect(historyRows(page)).toHaveCount(4);
    await stored.importBackup(page, stored.inEnglish(fixture("backup-v1.json")), 0, 5);
    expect(await inDatabase(page, "games", "get", key)).toEqual(row);
    expect((await exportBackup(page)).unreadable).toEqual([row.record]);
  });
}

test("a damaged summary is rebuilt from its games", async ({ page }) => {
  await stored.openFixtureRecords(page);
  await inDatabase(page, "summaries", "put", "nonsense", "beginner/classic");
  await openRecords(page);
  const beginner = stored.card(page, "Beginner · Classic");
  await expect(stored.figure(beginner, "Win rate")).toHaveText("50% (1/2)");
});

test("a database of a newer version is left alone, and play goes on", async ({ page }) => {
  await stored.openFixtureRecords(page);
  await page.evaluate(async () => {
    const opening = indexedDB.open("ninesquare", 2);
    await new Promise((done) => (opening.onsuccess = done));
    opening.result.close();
  });
  await winSample(page);
  await expect(alertWith(page, "records are from a newer version")).toBeVisible();
  expect(await inDatabase(page, "games", "count")).toBe(5);
  expect((await exportFromNotice(page)).history).toHaveLength(1);
});
