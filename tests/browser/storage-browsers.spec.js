// What other browsers do with storage and downloads, each played by a stand-in in Chromium.

import * as mines from "./support/minesweeper.js";
import * as stored from "./support/stored.js";
import { alertWith, expect, test } from "./support/test.js";

const { button, exportBackup, historyRows, inDatabase, openRecords } = stored;

/** Runs `script` first in each worker. */
const inWorkers = (context, script) =>
  context.route("**/worker_loader.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${script})();\n${await response.text()}` });
  });

test("a long history is read in replies that Firefox would not refuse", async ({
  page,
  context,
}) => {
  await inWorkers(context, () => {
    for (const { prototype } of [IDBObjectStore, IDBIndex]) {
      const { getAll } = prototype;
      prototype.getAll = function (range, count) {
        if (!(count <= 500)) throw new DOMException("The reply is too large", "UnknownError");
        return getAll.call(this, range, count);
      };
    }
  });
  await openRecords(page);
  const backup = JSON.parse(stored.backupOf(700));
  const some = (start, end) =>
    JSON.stringify({ ...backup, history: backup.history.slice(start, end) });
  await stored.importBackup(page, some(0, 600), 600);
  // Older games make the summary be built again, from all the others.
  await stored.importBackup(page, some(600), 100);
  await expect(stored.figure(page, "Win rate").first()).toContainText("/700");

  // The last row of the first page can't be read, and the next page must follow it all the same.
  const key = (await inDatabase(page, "games", "getAllKeys"))[249];
  await inDatabase(page, "games", "put", { record: "damaged" }, key);
  const { history, unreadable } = await exportBackup(page);
  expect([history.length, unreadable]).toEqual([699, ["damaged"]]);
});

test("the files of a large backup are saved one at a time", async ({ page, context }) => {
  // A backup past the limit would take 256 MB, so the worker's answer gets a second file.
  await inWorkers(context, () => {
    const post = self.postMessage;
    self.postMessage = (parts) => post(parts.length > 1 ? [...parts, new Blob(["more"])] : parts);
  });
  await openRecords(page);
  let downloads = 0;
  page.on("download", () => downloads++);
  await button(page, "Export backup").click();
  await expect(page.getByRole("dialog")).toContainText("The backup is in 2 files.");
  const second = await stored.download(page, button(page, "Save file 2"));
  const first = await stored.download(page, button(page, "Save file 1"));
  expect([first.name, second.name].join()).toMatch(/-1-of-2\.json,.*-2-of-2\.json$/);
  expect([JSON.parse(first.bytes).version, String(second.bytes), downloads]).toEqual([
    1,
    "more",
    2,
  ]);
});

/** Makes the database fail as WebKit's does, whenever `window.isLost()` says so. */
const loseConnection = (page) =>
  page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...values) {
      const request = open.apply(this, values);
      if (!window.isLost?.()) return request;
      request.addEventListener("success", () => request.result.close());
      const message = "Connection to Indexed Database server lost. Refresh the page to try again";
      return Object.defineProperty(request, "error", {
        value: new DOMException(message, "UnknownError"),
      });
    };
  });

test("a connection that is lost is made again, or the player is told to reload", async ({
  page,
}) => {
  await loseConnection(page);
  const rows = await stored.deal(page);
  // The first attempt to connect after the win fails.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    let losses = 0;
    IDBObjectStore.prototype.put = function (...values) {
      if (this.name === "games") window.lossesBeforeFiling ??= losses;
      return put.apply(this, values);
    };
    window.isLost = () => losses < 1 && Boolean(document.querySelector(".won")) && ++losses;
  });
  await mines.clear(page, rows);
  await page.waitForFunction(() => window.lossesBeforeFiling === 1);
  await expect(alertWith(page)).toHaveCount(0);

  const next = await stored.deal(page);
  await page.evaluate(() => (window.isLost = () => true));
  await mines.clear(page, next);
  await expect(alertWith(page)).toContainText("lost its connection to your stored records. Reload");
  await openRecords(page);
  await expect(historyRows(page)).toHaveCount(2);
  await expect(alertWith(page)).toHaveCount(0);
});

test("a game that did not load is not taken as studied", async ({ page, context }) => {
  await stored.openFixtureRecords(page);
  const studied = async () => JSON.parse((await stored.storedTexts(page)).drills ?? "{}").studied;
  await inWorkers(context, () => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      if (key.endsWith("b1")) throw new DOMException("Connection lost", "UnknownError");
      return get.call(this, key);
    };
  });
  await page.goto("minesweeper/puzzles?mode=drills");
  await expect.poll(studied).toHaveLength(4);
  await context.unrouteAll();
  await page.reload();
  await expect.poll(studied).toHaveLength(5);
});

test.describe("in Firefox", () => {
  test.use({ userAgent: "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0" });

  test("the browser's question about storage comes only at the player's wish", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => Boolean((sessionStorage.asked += "once"));
      sessionStorage.asked ??= "";
    });
    await mines.clear(page, await stored.deal(page));
    await expect.poll(() => stored.storedTexts(page, "outbox:")).toEqual({});
    await openRecords(page);
    await button(page, "Ask the browser to keep it").click();
    await expect(page.getByText("The browser will keep your data")).toBeVisible();
    expect(await page.evaluate(() => sessionStorage.asked)).toBe("once");
  });
});

test.describe("on iOS", () => {
  test.use({ hasTouch: true });

  for (const [standalone, words] of [
    [false, "Export a backup here, and import it there."],
    [true, "export a backup there, and import it here."],
  ]) {
    test(`the ${standalone ? "app" : "browser"} tells how to carry data over`, async ({ page }) => {
      await page.addInitScript((value) => (navigator.standalone = value), standalone);
      await openRecords(page);
      await expect(stored.card(page, "Your data")).toContainText(words);
    });
  }
});
