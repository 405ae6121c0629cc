// Times the reading of a screenshot in Chromium, from the paste to the position, with the worker's
// start included. It also gives how far the page's process grew, which needs Linux.
// Usage: node benches/screenshot/chromium.js, with the release built or named by NINESQUARE_SITE.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { servePages } from "../../scripts/lib/pages-server.js";
import { printRow, quantile } from "../page/browser.js";

/** @typedef {import("@playwright/test").Browser} Browser */

const ROUNDS = 5;
/** A full HD screen, and the same scaled up to just under the limit. */
const SCALES = [1, 4.16];

const site = await servePages();

/** @type {<T>(work: (browser: Browser) => Promise<T>) => Promise<T>} */
async function inFreshBrowser(work) {
  const browser = await chromium.launch(launchOptions);
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

/** An Expert game in play. @type {(browser: Browser, deviceScaleFactor: number) => Promise<string>} */
async function takePicture(browser, deviceScaleFactor) {
  const viewport = { width: 1920, height: 1080 };
  const page = await browser.newPage({ viewport, deviceScaleFactor, serviceWorkers: "block" });
  await page.goto(`${site.url}minesweeper?level=expert&deal=opening`);
  await page.locator('[data-index="255"]').click();
  await page.locator('[data-status="playing"]').waitFor();
  return (await page.screenshot()).toString("base64");
}

/** The most that the pages' processes have held, in MB. @type {(browser: Browser) => Promise<number>} */
async function peakMemory(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]))
    .reduce((sum, kb) => sum + kb / 1000, 0);
}

/** Runs in the page. @param {string} picture */
async function paste(picture) {
  const clipboardData = new DataTransfer();
  const blob = await (await fetch(`data:image/png;base64,${picture}`)).blob();
  clipboardData.items.add(new File([blob], "shot.png", { type: "image/png" }));
  const began = performance.now();
  dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  while (!document.querySelector('[aria-colcount="30"] [data-cell="0"]')) {
    if (performance.now() - began > 30_000) throw new Error("the picture was not read");
    await new Promise((done) => setTimeout(done, 5));
  }
  return performance.now() - began;
}

/** @type {(browser: Browser, picture: string) => Promise<number[]>} */
async function measure(browser, picture) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site.url}minesweeper/analysis`);
  await page.locator("[data-risk]").first().waitFor();
  const before = await peakMemory(browser);
  const ms = await page.evaluate(paste, picture);
  return [ms, (await peakMemory(browser)) - before];
}

printRow(`medians of ${ROUNDS}`, "ms", "MB more");
for (const scale of SCALES) {
  const picture = await inFreshBrowser((browser) => takePicture(browser, scale));
  /** @type {number[][]} */
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await inFreshBrowser((it) => measure(it, picture)));
  const median = (/** @type {number} */ at) =>
    quantile(
      rounds.map((round) => round[at]),
      0.5,
    ).toFixed(0);
  printRow(`${Math.round(1920 * scale)} × ${Math.round(1080 * scale)}`, median(0), median(1));
}
await site.close();
