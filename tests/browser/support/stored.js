// What the app keeps, and the ways in and out: storage, files and the clipboard.

import { readFileSync } from "node:fs";
import { expectStatus, indexesOf, open, openGame } from "./minesweeper.js";
import { layoutOf } from "./replay.js";
import { action, expect } from "./test.js";

const PREFIX = "ninesquare:";

/** The board of the fixtures in `tests/fixtures/formats`. */
export const SAMPLE = ["*....", ".....", "...*.", "....*"];
/** A dealt board that is quick to clear, and that no first click wins. */
export const SMALL = "width=4&height=3&mines=9&deal=classic";

export const fixture = (name) =>
  readFileSync(new URL(`../../fixtures/formats/${name}`, import.meta.url));

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const card = (page, name) =>
  page.locator("section").filter({ has: page.getByRole("heading", { name, exact: true }) });
export const figure = (scope, name) => scope.locator(`dt:text-is("${name}") + dd`);
export const historyRows = (page) => card(page, "History").getByRole("link");
export const filterBy = (page, name, value) =>
  page.getByRole("combobox", { name }).selectOption(value);
export const continueLinks = (page) => page.getByRole("link", { name: /^Continue/ });

export async function openRecords(page) {
  await page.goto("records");
  await expect(card(page, "Your data")).toBeVisible();
}

/** The app's `localStorage` texts whose keys begin with `start`, by key. */
export const storedTexts = (page, start = "") =>
  page.evaluate(
    ([prefix, wanted]) =>
      Object.fromEntries(
        Object.entries(localStorage)
          .filter(([key]) => key.startsWith(prefix + wanted))
          .map(([key, text]) => [key.slice(prefix.length), text]),
      ),
    [PREFIX, start],
  );

export const storeTexts = (page, texts) =>
  page.evaluate(
    ([prefix, entries]) => entries.forEach(([key, text]) => (localStorage[prefix + key] = text)),
    [PREFIX, Object.entries(texts)],
  );

/** Calls one method of a store of the app's database, and returns its result. */
export const inDatabase = (page, store, method, ...values) =>
  page.evaluate(
    async (call) => {
      const opening = indexedDB.open("ninesquare");
      opening.onupgradeneeded = () => opening.transaction.abort();
      await new Promise((done) => (opening.onsuccess = opening.onerror = done));
      if (!opening.result) return undefined;
      const transaction = opening.result.transaction(call.store, "readwrite");
      opening.result.close();
      const request = transaction.objectStore(call.store)[call.method](...call.values);
      await new Promise((done) => (transaction.oncomplete = done));
      return request.result;
    },
    { store, method, values },
  );

/** Deals a game by opening its first cell, and returns the layout from its save. */
export async function deal(page, query = SMALL) {
  await openGame(page, query);
  const earlier = await storedTexts(page, "save:");
  await open(page, 0);
  await expectStatus(page, "playing");
  const saves = Object.entries(await storedTexts(page, "save:"));
  return layoutOf(JSON.parse(saves.find(([key]) => !(key in earlier))[1]).game);
}

export async function lose(page, rows) {
  await open(page, indexesOf(rows, "*")[0]);
  await expectStatus(page, "lost");
}

/** Presses a control, and returns the name and the bytes of the file that it saves. */
export async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

export async function exportBackup(page, control = button(page, "Export backup").last()) {
  return JSON.parse((await download(page, control)).bytes);
}

/** Gives a file to the page's picker: a path, or a name and its content. */
export async function pick(page, name, content) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    action(page, "import").click(),
  ]);
  const mimeType = "application/octet-stream";
  await chooser.setFiles(
    content === undefined ? name : { name, mimeType, buffer: Buffer.from(content) },
  );
}

export const file = (name, content) => ({ name, mimeType: "", buffer: Buffer.from(content) });

/** Presses a button that asks for files, and gives it these. */
export async function pickFiles(page, name, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, name).click(),
  ]);
  await chooser.setFiles(files);
}

/** Imports a backup on the Records page, and waits for the count of its games. */
export async function importBackup(page, content, added, known = 0) {
  await pick(page, "backup.json", content);
  await expect(page.getByText(`New games: ${added}. Already here: ${known}.`)).toBeVisible();
}

/** Opens Records with the games, settings and scores of the fixture. */
export async function openFixtureRecords(page) {
  await openRecords(page);
  await importBackup(page, inEnglish(fixture("backup-v1.json")), 5);
  await expect(historyRows(page)).toHaveCount(5);
}

export const inEnglish = (backup) => String(backup).replace('"lang":"zh"', '"lang":"en"');

/** A backup with `count` copies of one game. */
export function backupOf(count) {
  const backup = JSON.parse(inEnglish(fixture("backup-v1.json")));
  const game = backup.history[3];
  const copy = (_, age) => ({ ...game, id: age.toString(16), ended_at: game.ended_at - age });
  return JSON.stringify({ ...backup, history: Array.from({ length: count }, copy) });
}

/** Presses a control that copies, and returns the text. The test must allow the clipboard. */
export async function copied(page, control) {
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await control.click();
  await expect.poll(read).not.toBe("");
  return read();
}

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** The menu's links to the games in progress, with their list opened if it has one. */
export async function gamesInProgress(page) {
  await page.getByRole("button", { name: /^All games in progress/ }).click();
  return page.getByRole("dialog").getByRole("link");
}
