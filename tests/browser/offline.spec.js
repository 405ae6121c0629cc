import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { WHOLE_BROWSER } from "./playwright.config.js";
import { CHORD } from "./support/layouts.js";
import { expectPicture, expectStatus, open, openGame, openLayout } from "./support/minesweeper.js";
import { STUCK, drawBoard } from "./support/pictures.js";
import { firstVisit, test, update } from "./support/releases.js";
import { SCENES, expectScene, openScene, visitScene } from "./support/scenes.js";
import { historyRows, openRecords } from "./support/stored.js";
import { action, alertWith, expect, setTabHidden } from "./support/test.js";

const [MENU] = SCENES;

// The headless shell can't install an app, so it can't judge a manifest.
test.use({ launchOptions: WHOLE_BROWSER });

/** Only the service worker can answer after this: no server, and no HTTP cache. */
async function unplug(page, host) {
  await host.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

const cacheNames = (page) => page.evaluate(() => caches.keys());
const appFolder = async (page) => /app-\w+/.exec(await page.content())[0];
const nextRelease = (page) => page.locator('meta[name="next-release"]');

/** A board with a level of logic is the worker's to deal. */
async function dealInWorker(page) {
  await open(page, 255);
  await expectStatus(page, "playing");
}

test("after one visit every route starts offline, and the worker too", async ({ page, host }) => {
  await firstVisit(page);
  await unplug(page, host);
  for (const scene of SCENES) await openScene(page, scene);
  await page.goto("nowhere");
  await expect(page.getByRole("heading", { name: /not found/i })).toBeVisible();
  await openGame(page, "level=expert&logic=patterns&from=chat#top");
  await dealInWorker(page);
});

test("a picture from the share sheet is read offline", async ({ page, host }) => {
  await firstVisit(page);
  const { share_target: target } = await (await page.request.get("manifest.webmanifest")).json();
  await unplug(page, host);
  const rows = STUCK.map((row) => row.replace("~", "2"));
  await page.evaluate(
    ({ target: { params, ...request }, bytes }) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" }));
      const field = { type: "file", name: params.files[0].name, files: data.files };
      const form = Object.assign(document.createElement("form"), request);
      form.append(Object.assign(document.createElement("input"), field));
      document.body.appendChild(form).submit();
    },
    { target, bytes: [...(await drawBoard(page, rows))] },
  );
  await expect(page).toHaveURL(/analysis\?position=9x9-/);
  await expectPicture(page, rows);
});

test("the page of the first visit can itself go offline", async ({ page, host }) => {
  await firstVisit(page);
  await unplug(page, host);
  for (const scene of SCENES.slice(1)) await visitScene(page, scene);
});

test("a new release leaves a game alone, and comes with the next load", async ({ page, host }) => {
  await firstVisit(page);
  await openLayout(page, CHORD);
  await open(page, 6);
  host.release();
  await expect.poll(() => update(page).then(() => cacheNames(page))).toHaveLength(2);
  await open(page, 1);
  await expectPicture(page, [".1...", ".1...", "....."]);
  await expect(nextRelease(page)).toHaveCount(0);

  await unplug(page, host);
  await page.reload();
  await expect(nextRelease(page)).toHaveCount(1);
  await action(page, "pause").click();
  await expectPicture(page, [".1...", ".1...", "....."]);
  await expect.poll(() => cacheNames(page)).toHaveLength(1);
});

test("an update loses no record", async ({ page, host }) => {
  await firstVisit(page);
  await openGame(page, "width=2&height=2&mines=3");
  await open(page, 0);
  await expectStatus(page, "won");
  host.release();
  await expect.poll(() => update(page).then(() => cacheNames(page))).toHaveLength(2);
  await openRecords(page);
  await expect(nextRelease(page)).toHaveCount(1);
  await expect(historyRows(page)).toHaveText([/Won in/]);
});

test("an old page loads only its own parts and worker, beside a new page", async ({
  page,
  context,
  host,
}) => {
  await firstVisit(page);
  const oldWorker = await page.locator('meta[name="ninesquare-worker"]').getAttribute("content");
  const oldApp = await appFolder(page);
  host.release();
  expect(await update(page)).toBe("activated");
  const newer = await context.newPage();
  await openScene(newer, MENU);
  await expect(nextRelease(newer)).toHaveCount(1);

  await unplug(page, host);
  const folders = new Set();
  page.on("request", (request) => folders.add(/app-\w+/.exec(request.url())?.[0]));
  const started = page.waitForEvent("worker");
  for (const scene of SCENES.slice(1)) await visitScene(page, scene);
  expect((await started).url()).toBe(host.url + oldWorker);
  expect([...folders].filter(Boolean)).toEqual([oldApp]);
  expect(await appFolder(newer)).not.toBe(oldApp);
});

test("a half-deployed release is not taken until it is whole", async ({ page, host }) => {
  await firstVisit(page);
  const index = join(host.folder, "index.html");
  const oldPage = readFileSync(index);
  host.release();
  const newPage = readFileSync(index);
  writeFileSync(index, oldPage);
  expect(await update(page)).toBe("redundant");
  expect(await cacheNames(page)).toHaveLength(1);
  await openScene(page, MENU);
  await expect(nextRelease(page)).toHaveCount(0);

  writeFileSync(index, newPage);
  await expect.poll(() => update(page).then(() => cacheNames(page))).toHaveLength(2);
});

test("caches carry the base path, and those of other sites are left", async ({ page, host }) => {
  const foreign = ["ninesquare:/another-copy/:1", "another-site"];
  await firstVisit(page);
  const [own] = await cacheNames(page);
  expect(own).toMatch(new RegExp(`^ninesquare:${new URL(host.url).pathname}:\\w+$`));
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), foreign);
  host.release();
  expect(await update(page)).toBe("activated");
  await page.reload();
  await expect.poll(() => cacheNames(page)).not.toContain(own);
  expect(await cacheNames(page)).toEqual(expect.arrayContaining(foreign));
});

test("with its cache cleared, the site still loads from the network", async ({ page }) => {
  await firstVisit(page);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expectScene(page, MENU);
});

test("the browser finds the manifest installable", async ({ page, context }) => {
  await firstVisit(page);
  await page.goto("tic-tac-toe/single/");
  const session = await context.newCDPSession(page);
  const { url, errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // Every test runs in a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  for (const { src } of JSON.parse(data).icons) {
    await expect(await page.request.get(new URL(src, url).href)).toBeOK();
  }
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a page whose release has gone takes no part of the next", async ({
    page,
    host,
    faults,
  }) => {
    faults.allow(/status of 404|status code is not ok/);
    await openScene(page, MENU);
    host.release();
    await page.getByRole("link", { name: "Two players" }).click();
    await expect(alertWith(page, "reload the page")).toBeVisible();
    await page.reload();
    await expectStatus(page, "playing");
  });
});

test("a page that is shown again finds an update, and offers it beside the game", async ({
  page,
  host,
}) => {
  await firstVisit(page);
  await openLayout(page, CHORD);
  await open(page, 6);
  await expect(action(page, "update")).toHaveCount(0);
  host.release();
  await expect(async () => {
    await setTabHidden(page, false);
    await expect(action(page, "update")).toBeVisible({ timeout: 2_000 });
  }).toPass({ timeout: 60_000 });
  await open(page, 1);
  await action(page, "update").click();
  await expect(nextRelease(page)).toHaveCount(1);
  await action(page, "pause").click();
  await expectPicture(page, [".1...", ".1...", "....."]);
});
