// Times puzzles and levels of logic in the release worker, from a page's request to its answer.
// Usage: scripts/build && node benches/trainer/chromium.js
//
// Each order has 100 seeds, and each seed its best of two tries.

import { readdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { SITE, servePages } from "../../scripts/lib/pages-server.js";

const SEEDS = 100;
// Each request gets its best of so many tries, since load only ever adds.
const TRIES = 2;
const PUZZLE_MS = 50;
const BOARD_MS = 100;

// The jobs are in postcard's encoding, where a variant is its place in its enum.
const THEMES = ["one number", "patterns", "two numbers", "mine total", "what if"];
const LESSONS = 12;
const LOGICS = ["Simple", "Patterns", "Deep"];
const FIELDS = [
  [9, 9, 10],
  [16, 16, 40],
  [30, 16, 99],
  [40, 18, 86],
];
const DONE = 2;
const OK = 0;

/** @type {(value: number) => number[]} */
const varint = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...varint(value >> 7)]);

/** @type {(name: string, figures: number[]) => number[]} */
const job = (name, figures) => [name.length, ...Buffer.from(name), ...figures.flatMap(varint)];

/** @type {(name: string, target: number, make: (seed: number) => number[]) => [string, number, number[][]]} */
const row = (name, target, make) => [
  name,
  target,
  Array.from({ length: SEEDS }, (_, seed) => make(seed)),
];

/** @type {(name: string, order: number[]) => ReturnType<typeof row>} */
const puzzles = (name, order) =>
  row(name, PUZZLE_MS, (seed) => job("MakePuzzle", [...order, seed]));

const rows = [
  ...THEMES.map((name, theme) => puzzles(name, [0, theme])),
  ...[600, 1200, 1600, 2000, 2400].map((near) => puzzles(`mixed, near ${near}`, [1, near])),
  ...Array.from({ length: LESSONS }, (_, lesson) => puzzles(`lesson ${lesson + 1}`, [2, lesson])),
  ...FIELDS.flatMap(([width, height, mines]) =>
    LOGICS.map((name, logic) =>
      row(`${width} × ${height} / ${mines}, ${name}`, BOARD_MS, (seed) => {
        const start = (seed * 37) % (width * height);
        return job("DealWithLogic", [width, height, mines, start, logic, seed]);
      }),
    ),
  ),
];

/**
 * Runs in the page. For each request: the milliseconds until its answer, and the answer's first byte.
 * @param {{ requests: number[][], tries: number, done: number }} work
 */
async function timeAll({ requests, tries, done }) {
  const worker = new Worker("worker_loader.js");
  await new Promise((resolve) => (worker.onmessage = resolve));
  const results = requests.map(() => ({ ms: Infinity, first: 0 }));
  for (let round = 0; round < tries; round++) {
    for (const [at, bytes] of requests.entries()) {
      const began = performance.now();
      const first = await new Promise((resolve, reject) => {
        worker.onerror = reject;
        worker.onmessage = ({ data: [reply] }) => {
          if (reply[0] === done) resolve(reply[1]);
          else if (reply[0] > done) reject(new Error("the worker could not read a job"));
        };
        worker.postMessage([Uint8Array.from(bytes)]);
      });
      results[at] = { ms: Math.min(results[at].ms, performance.now() - began), first };
    }
  }
  worker.terminate();
  return results;
}

const folder = readdirSync(SITE).find((name) => name.startsWith("worker-"));
const site = await servePages();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage();
  // The loader's text serves as the page, so that no app runs beside the worker.
  await page.goto(`${site.url}${folder}/worker_loader.js`);
  console.log(`Chromium ${browser.version()}, ms`.padEnd(32) + "  median     p95  target");
  for (const [name, target, requests] of rows) {
    const results = await page.evaluate(timeAll, { requests, tries: TRIES, done: DONE });
    if (target === BOARD_MS && results.some(({ first }) => first !== OK)) {
      throw new Error(`${name}: a board was not dealt`);
    }
    const times = results.map(({ ms }) => ms).sort((one, other) => one - other);
    const [median, p95] = [0.5, 0.95].map((share) => times[Math.ceil(share * SEEDS) - 1]);
    const figures = [median.toFixed(1), p95.toFixed(1), `${target}`].map((it) => it.padStart(8));
    console.log(`${name.padEnd(32)}${figures.join("")} ${p95 <= target ? "met" : "MISSED"}`);
  }
} finally {
  await browser.close();
  await site.close();
}
