// Times the release worker in Chromium beside the native examples, on the jobs from `jobs.py`, and
// fails if an answer differs. Usage: node chromium.js FOLDER JOBS
//
// The worker is timed from a request's bytes to its reply's, and uses no SIMD. It takes turns with
// the native examples for nine rounds, and each side keeps its quickest.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { PROGRESS, agrees, request } from "./messages.js";

/** @typedef {import("./messages.js").Job} Job */
/** @typedef {{ name: string, command: string[], jobs: Job[] }} JobSet */

const TARGET = 2;
// The two sides take turns, so that both meet the same load.
const ROUNDS = 9;
// Short jobs are timed together, until they are long enough for the browser's clock.
const BATCH_MICROS = 250;
// An isolated page has a clock of 5 µs, in place of 100 µs.
const headers = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/**
 * Starts the worker, on a page whose every request is answered from `folder`.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} folder
 */
async function startWorker(browser, folder) {
  const page = await browser.newPage();
  await page.context().route("**", (route) => {
    const file = new URL(route.request().url()).pathname;
    if (file === "/") return route.fulfill({ headers, contentType: "text/html", body: "" });
    return route.fulfill({ headers, path: join(folder, file) });
  });
  await page.goto("http://localhost/");
  const [worker] = await Promise.all([
    page.waitForEvent("worker"),
    page.evaluate(
      () =>
        new Promise((resolve, reject) => {
          const started = new Worker("worker_loader.js");
          started.onmessage = () => resolve(null);
          started.onerror = () => reject(new Error("the worker did not start"));
          Object.assign(globalThis, { started });
        }),
    ),
  ]);
  return { page, worker };
}

/**
 * Runs in the page, and times each request until its reply is back, in milliseconds.
 * @param {{ requests: number[][], progress: number }} work
 */
async function roundTrips({ requests, progress }) {
  const worker = /** @type {Worker} */ (Reflect.get(globalThis, "started"));
  const times = [];
  for (const bytes of requests) {
    const began = performance.now();
    await new Promise((resolve) => {
      worker.onmessage = ({ data: [reply] }) => reply[0] !== progress && resolve(null);
      worker.postMessage([Uint8Array.from(bytes)]);
    });
    times.push(performance.now() - began);
  }
  return times;
}

/**
 * Prints how long a page waits for an Expert board, from a worker that has just started.
 * @param {import("@playwright/test").Page} page
 */
async function reportWait(page) {
  const expert = { width: 30, height: 16, mines: 99, start: 255, rows: [], micros: 0 };
  const requests = Array.from({ length: 200 }, (_, seed) => request({ ...expert, seed }));
  const [first, ...later] = await page.evaluate(roundTrips, { requests, progress: PROGRESS });
  const median = later.sort((one, other) => one - other)[later.length >> 1];
  const times = `first ${first.toFixed(2)} ms, then a median of ${median.toFixed(2)} ms`;
  console.log(`\nExpert deal, from the page to the worker and back: ${times}`);
}

/**
 * Runs in the worker, and times its message handler from a request's bytes to its reply's.
 * @param {{ requests: string, progress: number }} work The batches of requests are JSON, which
 *   Playwright passes far quicker than arrays.
 */
async function runInWorker({ requests, progress }) {
  const toEvent = (/** @type {number[]} */ bytes) =>
    new MessageEvent("message", { data: [Uint8Array.from(bytes)] });
  /** @type {Uint8Array[]} */
  const replies = [];
  /** @type {(reply: Uint8Array) => void} */
  let answer;
  self.postMessage = ([reply]) => void (reply[0] !== progress && answer(reply));
  const handle = self.onmessage?.bind(self);
  const micros = [];
  for (const batch of /** @type {number[][][]} */ (JSON.parse(requests))) {
    const events = batch.map(toEvent);
    const began = performance.now();
    for (const event of events) {
      const reply = new Promise((resolve) => (answer = resolve));
      handle?.(event);
      replies.push(await reply);
    }
    micros.push(1000 * (performance.now() - began));
  }
  const base64 = replies.map((bytes) => btoa(Reflect.apply(String.fromCharCode, null, bytes)));
  return { micros, replies: base64.join() };
}

/**
 * @param {JobSet} set
 * @returns {Job[]} Each job with its answer and time.
 */
function runNatively({ command: [program, ...parameters], jobs }) {
  const input = parameters.length ? "" : jobs.map((job) => JSON.stringify(job)).join("\n");
  const output = execFileSync(program, parameters, { input, encoding: "utf8", maxBuffer: 2 ** 28 });
  const lines = output.trim().split("\n");
  return jobs.map((job, at) => ({ ...job, ...JSON.parse(lines[at]) }));
}

/**
 * The indexes of the jobs, in batches.
 * @param {Job[]} jobs
 */
function inBatches(jobs) {
  /** @type {number[][]} */
  const batches = [];
  let micros = Infinity;
  for (const [at, job] of jobs.entries()) {
    if (micros >= BATCH_MICROS) {
      batches.push([]);
      micros = 0;
    }
    batches.at(-1)?.push(at);
    micros += job.micros;
  }
  return batches;
}

/** @param {number[]} values */
const sum = (values) => values.reduce((all, value) => all + value);

/**
 * The total of each batch's quickest round.
 * @param {number[][]} rounds
 */
const quickest = (rounds) => sum(rounds[0].map((_, at) => Math.min(...rounds.map((r) => r[at]))));

/**
 * The mean microseconds of a job, in the worker and natively.
 * @param {import("@playwright/test").Worker} worker
 * @param {JobSet} set
 */
async function measure(worker, set) {
  const jobs = runNatively(set);
  const batches = inBatches(jobs);
  const requests = JSON.stringify(batches.map((batch) => batch.map((at) => request(jobs[at]))));
  const [inWorker, native] = /** @type {number[][][]} */ ([[], []]);
  for (let round = 0; round < ROUNDS; round++) {
    const { micros, replies } = await worker.evaluate(runInWorker, {
      requests,
      progress: PROGRESS,
    });
    const timed = runNatively(set);
    inWorker.push(micros);
    native.push(batches.map((batch) => sum(batch.map((at) => timed[at].micros))));
    const bytes = replies.split(",").map((reply) => Buffer.from(reply, "base64"));
    const wrong = jobs.findIndex((job, at) => !agrees(job, bytes[at]));
    if (wrong >= 0) throw new Error(`${set.name}: job ${wrong} has another answer in the worker`);
  }
  return [inWorker, native].map((rounds) => quickest(rounds) / jobs.length);
}

/** @param {string[]} cells */
const print = ([name, ...cells]) =>
  console.log(name.padEnd(30) + cells.map((cell) => cell.padStart(12)).join(""));

const [folder, jobsFile] = process.argv.slice(2);
/** @type {JobSet[]} */
const sets = JSON.parse(readFileSync(jobsFile, "utf8"));
const browser = await chromium.launch(launchOptions);
try {
  const { page, worker } = await startWorker(browser, folder);
  await reportWait(page);
  const version = browser.version().split(".")[0];
  console.log();
  print([`Chromium ${version}, mean ms`, "worker", "native", "ratio", "target"]);
  for (const set of sets) {
    const means = await measure(worker, set);
    const ratio = means[0] / means[1];
    const times = means.map((micros) => (micros / 1000).toFixed(4));
    const verdict = ratio <= TARGET ? "met" : "MISSED";
    print([set.name, ...times, `${ratio.toFixed(2)}x`, `${TARGET}x ${verdict}`]);
  }
  console.log("Every answer equals the native one.");
} finally {
  await browser.close();
}
