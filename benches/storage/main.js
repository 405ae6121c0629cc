// Does the size of the history slow anything down? `docs/storage.md` has the method and the figures.
//
// Each size has a profile on disk, filled by one import. Each round starts the browser afresh on
// each profile in turn, and adds one game. The CPU rows count the page's main thread, and leave out
// the database's own work. A move is the mean of ten right clicks, with painting and polling.
// Filing runs from the losing move until the record is out of the outbox, and includes a wait of
// 100 ms for the paint. Records is open once its figures and its history are in the page.

import { chromium } from "@playwright/test";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { servePages } from "../../scripts/lib/pages-server.js";
import { layoutOf } from "../../tests/browser/support/replay.js";
import { backupOf } from "./games.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {Record<string, number>} Figures */

const COUNTS = (process.argv[3] ?? "0,2000,20000").split(",").map(Number);
const ROUNDS = Number(process.argv[2] ?? 9);
const MOVES = 10;

const site = await servePages();
const folder = mkdtempSync(join(tmpdir(), "ninesquare-"));

/**
 * Starts a browser on the profile that holds `count` games.
 * @param {number} count
 * @param {(page: Page) => Promise<Figures>} work
 */
async function inBrowser(count, work) {
  const profile = join(folder, String(count));
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions,
    baseURL: site.url,
    locale: "en-GB",
    serviceWorkers: "block",
  });
  try {
    context.setDefaultTimeout(600_000);
    await context.addInitScript(() => {
      /** The time at which the page first has a match for `selector`. */
      const appears = (/** @type {string} */ selector) =>
        new Promise((done) => {
          new MutationObserver((_, observer) => {
            if (!document.querySelector(selector)) return;
            observer.disconnect();
            done(performance.now());
          }).observe(document, { childList: true, subtree: true });
        });
      Object.assign(window, { board: appears("[role=gridcell]"), records: appears("section dl") });
    });
    return await work(context.pages()[0]);
  } finally {
    await context.close();
  }
}

/**
 * @param {Page} page
 * @param {number} count
 */
async function fill(page, count) {
  const file = join(folder, "backup.json");
  writeFileSync(file, backupOf(count));
  await page.goto("records");
  const picker = page.locator("input[type=file]").first();
  await picker.waitFor({ state: "attached" });
  const began = performance.now();
  await picker.setInputFiles(file);
  const told = page.getByText(`New games: ${count}.`).or(page.getByRole("alert"));
  const text = await told.innerText();
  if (!text.startsWith("Imported")) throw new Error(text);
  return { "backup, MB": statSync(file).size / 1e6, "import, ms": performance.now() - began };
}

/** @param {Page} page */
async function measure(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpuMs = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * Number(metrics.find(({ name }) => name === "TaskDuration")?.value);
  };

  await page.goto("minesweeper?level=expert&deal=classic");
  const startUp = Number(await page.evaluate("window.board"));
  const startUpCpu = await cpuMs();

  await page.locator('[data-index="0"]').click();
  await page.locator('[data-cell="covered"]').last().hover();
  const before = await cpuMs();
  for (let move = 0; move < MOVES; move++) {
    const number = await page.evaluate(() => localStorage["ninesquare:mirror"]);
    await page.mouse.down({ button: "right" });
    await page.mouse.up({ button: "right" });
    await page.waitForFunction((last) => localStorage["ninesquare:mirror"] !== last, number);
  }
  const move = ((await cpuMs()) - before) / MOVES;

  const saved = await page.evaluate(() => Object.entries(localStorage));
  const [, save] = saved.find(([key]) => key.includes(":save:")) ?? [];
  const mine = page.locator(
    `[data-index="${layoutOf(JSON.parse(save).game).join("").indexOf("*")}"]`,
  );
  await mine.focus();
  const filing = await mine.evaluate(async (cell) => {
    const began = performance.now();
    cell.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    const isWaiting = () => Object.keys(localStorage).some((key) => key.includes(":outbox:"));
    while (isWaiting()) await new Promise((done) => setTimeout(done));
    return performance.now() - began;
  });

  await page.locator("[data-action=menu]").click();
  const link = page.getByRole("link", { name: "Records" });
  await link.waitFor();
  const atMenu = await cpuMs();
  const clicked = await link.evaluate((/** @type {HTMLElement} */ element) => {
    const now = performance.now();
    element.click();
    return now;
  });
  const records = Number(await page.evaluate("window.records")) - clicked;
  const recordsCpu = (await cpuMs()) - atMenu;

  await page.getByText(/^\d+ games?$/).waitFor();
  const sorting = await timePick(page, "Sort by", "speed");
  const filtering = await timePick(page, "Result", "lost");

  return {
    "start-up, ms": startUp,
    "start-up, CPU ms": startUpCpu,
    "a move, CPU ms": move,
    "filing a game, ms": filing,
    "opening Records, ms": records,
    "opening Records, CPU ms": recordsCpu,
    "a sort, ms": sorting,
    "a filter, ms": filtering,
  };
}

/**
 * The milliseconds from a choice in Records to the frame after the last change of its list and charts.
 * @type {(page: Page, name: string, value: string) => Promise<number>}
 */
const timePick = (page, name, value) =>
  page
    .getByRole("combobox", { name })
    .evaluate(async (/** @type {HTMLSelectElement} */ select, picked) => {
      const began = performance.now();
      let ended = began;
      const note = () => requestAnimationFrame(() => setTimeout(() => (ended = performance.now())));
      const observer = new MutationObserver(note);
      for (const part of document.querySelectorAll(".history, .charts")) {
        observer.observe(part, { childList: true, subtree: true, characterData: true });
      }
      select.value = picked;
      select.dispatchEvent(new Event("change", { bubbles: true }));
      await new Promise((done) => setTimeout(done, 2_000));
      return ended === began ? NaN : ended - began;
    }, value);

const median = (/** @type {number[]} */ values) =>
  values.toSorted((a, b) => a - b)[values.length >> 1];

try {
  /** @type {Record<string, Record<string, number[]>>} By measure, then by count. */
  const samples = {};
  // The sizes take turns, so that a busy spell of the machine falls on all of them.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const count of COUNTS) {
      const figures = await inBrowser(count, (page) => (round ? measure(page) : fill(page, count)));
      console.error(`round ${round}, ${count} games:`, ...Object.values(figures).map(Math.round));
      for (const [name, value] of Object.entries(figures)) {
        ((samples[name] ??= {})[count] ??= []).push(value);
      }
    }
  }
  console.log(`| games stored | ${COUNTS.join(" | ")} |\n|---|${"--:|".repeat(COUNTS.length)}`);
  for (const [name, byCount] of Object.entries(samples)) {
    const medians = COUNTS.map((count) => median(byCount[count]).toFixed(1));
    console.log(`| ${name} | ${medians.join(" | ")} |`);
  }
} finally {
  await site.close();
  rmSync(folder, { recursive: true });
}
