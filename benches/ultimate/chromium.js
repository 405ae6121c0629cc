// Has Master play itself natively and in the release's worker, and fails if a move differs. It
// compares their processor time, and gives the worker's memory. Usage: node chromium.js EXAMPLE

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { SITE, servePages } from "../../scripts/lib/pages-server.js";

const GAMES = 2;
const TARGET = { ratio: 2, megabytes: 64 };
/** In postcard's encoding, a variant is its place in its enum. */
const MASTER = 3;

/**
 * The `UltimateMove` job. Every number in it is below 128 but for the length of the moves.
 * @param {number[]} moves
 * @param {number} seed
 */
function job(moves, seed) {
  const names = moves.map((cell) => {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const board = Math.floor(row / 3) * 3 + Math.floor(column / 3);
    return `${"abcdefghi"[board]}${(row % 3) * 3 + (column % 3) + 1}`;
  });
  const text = (/** @type {string} */ words) => {
    const { length } = words;
    return [...(length < 128 ? [length] : [length, 1]), ...Buffer.from(words)];
  };
  return [...text("UltimateMove"), ...text(`${moves.length}-${names.join("")}`), MASTER, seed];
}

/**
 * Runs in the page. The first call starts the worker, and waits until it is ready.
 * @param {number[] | null} bytes
 * @returns {Promise<{ last: number, ms: number }>} The reply's last byte, and the wait for it.
 */
function ask(bytes) {
  if (!bytes) Object.assign(globalThis, { started: new Worker("worker_loader.js") });
  const worker = /** @type {Worker} */ (Reflect.get(globalThis, "started"));
  const began = performance.now();
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) =>
      resolve({ last: data[0].at(-1), ms: performance.now() - began });
    worker.onerror = () => reject(new Error("the worker failed"));
    if (bytes) worker.postMessage([Uint8Array.from(bytes)]);
  });
}

/**
 * @param {number[]} moves
 * @param {number} seed
 * @returns {{ move: number | null, micros: number }}
 */
function askNative(moves, seed) {
  const input = `${JSON.stringify({ id: 0, moves, seed, level: "master" })}\n`;
  return JSON.parse(execFileSync(process.argv[2], { input, encoding: "utf8" }));
}

const site = await servePages();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ serviceWorkers: "block" });
  // A file that is no page, so that the app does not run beside the worker.
  const folder = readdirSync(SITE).find((name) => name.startsWith("worker-"));
  await page.goto(`${site.url}${folder}/worker_loader.js`);
  const [worker] = await Promise.all([page.waitForEvent("worker"), page.evaluate(ask, null)]);
  const devtools = await browser.newBrowserCDPSession();
  const spentMs = async () => {
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    const renderers = processInfo.filter(({ type }) => type === "renderer");
    return 1000 * renderers.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };

  const before = await spentMs();
  let [count, nativeMs, worstMs, longestWait] = [0, 0, 0, 0];
  for (let seed = 0; seed < GAMES; seed++) {
    const moves = /** @type {number[]} */ ([]);
    for (let native; (native = askNative(moves, seed)).move !== null; moves.push(native.move)) {
      const began = await spentMs();
      const { last, ms } = await page.evaluate(ask, job(moves, seed));
      if (last !== native.move) throw new Error(`the worker plays ${last} after ${moves}`);
      worstMs = Math.max(worstMs, (await spentMs()) - began);
      longestWait = Math.max(longestWait, ms);
      nativeMs += native.micros / 1000;
      count++;
    }
  }
  const workerMs = (await spentMs()) - before;
  // Once it has started, `wasm_bindgen` returns the exports. A wasm memory never shrinks.
  const bytes = await worker.evaluate("wasm_bindgen().then((it) => it.memory.buffer.byteLength)");

  const [ratio, megabytes] = [workerMs / nativeMs, Number(bytes) / 1e6];
  const verdict = (/** @type {boolean} */ isMet) => (isMet ? "met" : "MISSED");
  const [own, native] = [workerMs, nativeMs].map((ms) => (ms / count).toFixed(0));
  console.log(`Master in Chromium ${browser.version()}: the same ${count} moves as natively`);
  console.log(
    `  ${own} ms a move to ${native} ms, ${ratio.toFixed(2)}x; target ${TARGET.ratio}x:`,
    verdict(ratio <= TARGET.ratio),
  );
  console.log(`  worst move ${worstMs.toFixed(0)} ms; longest wait ${longestWait.toFixed(0)} ms`);
  console.log(
    `  wasm memory ${megabytes.toFixed(1)} MB; target ${TARGET.megabytes} MB:`,
    verdict(megabytes < TARGET.megabytes),
  );
} finally {
  await browser.close();
  await site.close();
}
