// Times hints and a review in the release, in Chromium, on the Expert games that `coach_speed`
// found slowest. Usage: node benches/coach/chromium.js FILE
//
// A hint is timed from the click to the frame that shows it. A review is timed from its board to
// its key moments, with the worker's download and start.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { servePages } from "../../scripts/lib/pages-server.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ ms: number, stall: number }} Timing */

const ROUNDS = 9;
const BOARD = '[role="grid"]';
const MOMENTS = ".moments > :not(.late)";
const ADVICE = ".advice strong";

/**
 * Runs in the page. Times from `start` (a selector to match, or else the next click) to the frame
 * that shows `end`, with the longest time between two frames meanwhile.
 * @param {{ start?: string, end: string }} selectors
 */
function watch({ start, end }) {
  let [began, last, stall] = [NaN, NaN, 0];
  if (!start)
    addEventListener("click", (event) => (began = last = event.timeStamp), { once: true });
  const timing = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${end} did not show in 30 s`)), 30_000);
    const frame = () => {
      const now = performance.now();
      if (start && Number.isNaN(began) && document.querySelector(start)) began = now;
      if (now - last > stall) stall = now - last;
      if (!Number.isNaN(began)) last = now;
      // A task that is queued in a frame runs once that frame is drawn.
      if (document.querySelector(end))
        setTimeout(() => resolve({ ms: performance.now() - began, stall }));
      else requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  });
  Object.assign(globalThis, { timing });
}

/** @type {(page: Page) => Promise<Timing>} */
const timing = (page) => page.evaluate(() => Reflect.get(globalThis, "timing"));

/**
 * The first press of Hint, after this many moves of the game under review.
 * @param {Page} page
 * @param {number} made
 */
async function timeHint(page, made) {
  await page.getByRole("slider").fill(String(made));
  await page.evaluate(watch, { end: ADVICE });
  await page.locator('[data-action="hint"]').click();
  return timing(page);
}

/**
 * @param {string} name
 * @param {Timing[]} timings
 */
function print(name, timings) {
  const times = timings.map(({ ms }) => ms).sort((a, b) => a - b);
  const stall = Math.max(...timings.map((it) => it.stall));
  const figures = [
    times.length,
    times[0],
    times[times.length >> 1],
    times[times.length - 1],
    stall,
  ];
  console.log(name.padEnd(32) + figures.map((it) => it.toFixed(0).padStart(10)).join(""));
}

if (process.argv.length !== 3) {
  console.error("usage: chromium.js FILE, as written by `cargo bench --bench coach_speed -- FILE`");
  process.exit(2);
}
/** @type {{ hint: string, review: string }} */
const games = JSON.parse(readFileSync(process.argv[2], "utf8"));
const site = await servePages();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript(watch, { start: BOARD, end: MOMENTS });
  const review = async (/** @type {string} */ game) => {
    await page.goto("about:blank");
    await page.goto(`${site.url}minesweeper/review#${game}`);
    return {
      graded: await timing(page),
      moves: Number(await page.getByRole("slider").getAttribute("max")),
    };
  };
  const [reviews, hints, hardest] = /** @type {Timing[][]} */ ([[], [], []]);
  for (let round = 0; round < ROUNDS; round++) {
    const { graded, moves } = await review(games.review);
    reviews.push(graded);
    for (let made = 1 + round; made < moves; made += 2 * ROUNDS)
      hints.push(await timeHint(page, made));
    hardest.push(await timeHint(page, (await review(games.hint)).moves));
  }
  const headings = ["runs", "best", "median", "worst", "stall"]
    .map((it) => it.padStart(10))
    .join("");
  console.log(`Chromium ${browser.version().split(".")[0]}, ms`.padEnd(32) + headings);
  print("hint, all through a game", hints);
  print("hint, the slowest position", hardest);
  print("review, with the worker's start", reviews);
} finally {
  await browser.close();
  await site.close();
}
