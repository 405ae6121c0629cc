// From an input to its painted frame, in the app and then in the baseline, move by move.

import { setTimeout as rest } from "node:timers/promises";
import { copyPage, prepare, snapshot } from "./baseline.js";
import {
  cell,
  expert,
  middle,
  NEW,
  opened,
  openBoard,
  openGame,
  openTab,
  printRow,
  quantile,
  reach,
  READY,
  THROTTLE,
  timeRelease,
} from "./browser.js";

/** @typedef {import("./browser.js").Page} Page */
/** @typedef {import("./browser.js").Bench} Bench */
/** @typedef {Awaited<ReturnType<typeof openTab>>} Tab */

const ROUNDS = Number(process.env.ROUNDS ?? 60);

/** A player's pause, of a length that keeps inputs out of step with the frames. */
const think = () => rest(90 + Math.random() * 17);

/** Each move's name, what it clicks, and what shows once it is done. */
const MOVES = [
  ["flood of 336 cells", cell(0), opened(0)],
  ["one cell", cell(171), opened(171)],
  ["chord", cell(50), opened(21)],
  ["new game", NEW, READY],
];

/** @type {(page: Page, target: string) => Promise<void>} */
async function press(page, target) {
  await page.mouse.move(...(await middle(page, target)));
  await page.mouse.down();
}

/**
 * Only the tab that is being timed is throttled. A throttled tab spins even when idle, and would take
 * the processor from the others.
 * @type {(tab: Tab, done: string, rate?: number) => Promise<number>}
 */
async function release({ page, devtools }, done, rate = THROTTLE) {
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  await think();
  const ms = await timeRelease(page, done);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await think();
  return ms;
}

/** @type {(name: string, ours: number[], theirs: number[]) => void} */
function compare(name, ours, theirs) {
  const figures = [0.5, 0.95].flatMap((share) => {
    const [own, other] = [quantile(ours, share), quantile(theirs, share)];
    return [own.toFixed(1), other.toFixed(1), `${(own / other).toFixed(2)}×`];
  });
  printRow(name, ...figures);
}

/** @param {Bench} bench */
export async function latency(bench) {
  const tabs = await Promise.all([1, 2, 3].map(() => openTab(bench, 1)));
  const [appTab, baselineTab, largeTab] = tabs;
  const [app, baseline, large] = tabs.map(({ page }) => page);
  await openBoard(app, [30, 16], expert);
  // Three mines shut in the last cell, so that the flood does not end the game.
  await openBoard(
    large,
    [100, 100],
    (column, row) => column > 97 && row > 97 && column + row < 198,
  );
  await copyPage(app, baseline);
  let shown = await snapshot(app);
  /** @type {number[][][]} */
  const times = MOVES.map(() => [[], []]);
  const floods = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [place, [name, target, done]] of MOVES.entries()) {
      if (name === "chord") await app.locator(cell(51)).click({ button: "right" });
      await press(app, target);
      const pressed = await snapshot(app);
      times[place][0].push(await release(appTab, done));
      const released = await snapshot(app);

      await prepare(baseline, shown, pressed);
      await press(baseline, target);
      await snapshot(baseline);
      await prepare(baseline, pressed, released);
      times[place][1].push(await release(baselineTab, done));
      shown = released;
    }
    await press(large, cell(0));
    floods.push(await release(largeTab, opened(0)));
    await large.locator(NEW).click();
    await reach(large, "ready");
    await think();
  }
  printRow(
    `ms to paint, ${ROUNDS} rounds`,
    "median",
    "baseline",
    "ratio",
    "95th",
    "baseline",
    "ratio",
  );
  MOVES.forEach(([name], place) => compare(name, times[place][0], times[place][1]));
  compare("100 × 100, beside our flood", floods, times[0][0]);
  printRow("cells drawn of 10,000", await large.getByRole("gridcell").count());
  await Promise.all([app, baseline, large].map((page) => page.close()));
}

/** From the first click to the open board, on Expert with no guess. @param {Bench} bench */
export async function firstClick(bench) {
  printRow("ms to a no-guess Expert board", "first", "median", "95th");
  for (const rate of [1, THROTTLE]) {
    const tab = await openTab(bench, rate);
    const { page } = tab;
    await openGame(page, "level=expert&deal=no-guess");
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      await press(page, cell(255));
      times.push(await release(tab, opened(255), rate));
      await page.locator(NEW).click();
    }
    const figures = [times[0], quantile(times, 0.5), quantile(times, 0.95)];
    printRow(`throttle ${rate}×`, ...figures.map((ms) => ms.toFixed(1)));
    await page.close();
  }
}
