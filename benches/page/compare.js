// Main-thread CPU time for each kind of move, beside an earlier release. CPU time, and taking each
// move in both in turn, keep the ratio steady on a busy machine.

import { setTimeout as rest } from "node:timers/promises";
import { servePages } from "../../scripts/lib/pages-server.js";
import {
  cell,
  expert,
  middle,
  NEW,
  openBoard,
  opened,
  openTab,
  printRow,
  quantile,
  READY,
} from "./browser.js";

/** @typedef {import("./browser.js").Bench} Bench */
/** @typedef {Awaited<ReturnType<typeof openTab>>} Tab */
/** @typedef {{ name: string, target: string, done: string, button?: "right" }} Move */

const ROUNDS = Number(process.env.ROUNDS ?? 20);
const WARM_UP_ROUNDS = 2;
const TARGET = 1.15;
/** Long enough for what a move puts off: its frame, the copy of its save, the filing of a game. */
const AFTERMATH_MS = 200;

/** @type {Move[]} */
const MOVES = [
  { name: "flood of 336 cells", target: cell(0), done: opened(0) },
  { name: "flag", target: cell(51), done: `${cell(51)}[data-cell="flag"]`, button: "right" },
  { name: "chord", target: cell(50), done: opened(21) },
  { name: "new game", target: NEW, done: READY },
];

/** The milliseconds that the main thread has spent on tasks. @param {Tab} tab */
async function busy({ devtools }) {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
}

/** From the press on. No script of ours runs in the page meanwhile. @type {(tab: Tab, move: Move) => Promise<number>} */
async function cost(tab, { name, target, done, button }) {
  const { page } = tab;
  await page.mouse.move(...(await middle(page, target)));
  const before = await busy(tab);
  await page.mouse.down({ button });
  await page.mouse.up({ button });
  await rest(AFTERMATH_MS);
  const ms = (await busy(tab)) - before;
  if (!(await page.locator(done).count())) throw new Error(`the ${name} did not show in time`);
  return ms;
}

/** @param {Bench} bench */
export async function compare(bench) {
  const folder = process.env.NINESQUARE_EARLIER;
  if (!folder) return console.log("skipped: NINESQUARE_EARLIER names no release to compare with");
  const earlier = await servePages(folder);
  const tabs = [await openTab(bench, 1), await openTab({ ...bench, url: earlier.url }, 1)];
  for (const { page, devtools } of tabs) {
    // An animation would run on into the next move's time.
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openBoard(page, [30, 16], expert);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  }
  /** @type {number[][][]} */
  const times = MOVES.map(() => [[], []]);
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    for (const [place, move] of MOVES.entries()) {
      for (const side of round % 2 ? [0, 1] : [1, 0]) {
        times[place][side].push(await cost(tabs[side], move));
      }
    }
  }
  printRow(`CPU ms, median of ${ROUNDS}`, "this", "earlier", "ratio", `≤ ${TARGET}×`);
  for (const [place, { name }] of MOVES.entries()) {
    const [now, then] = times[place].map((all) => quantile(all.slice(WARM_UP_ROUNDS), 0.5));
    const verdict = now / then <= TARGET ? "met" : "MISSED";
    printRow(name, now.toFixed(2), then.toFixed(2), `${(now / then).toFixed(2)}×`, verdict);
  }
  await Promise.all(tabs.map(({ page }) => page.close()));
  await earlier.close();
}
