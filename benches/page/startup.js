// A first visit on a slow network, and Lighthouse's scores.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { SITE, servePages } from "../../scripts/lib/pages-server.js";
import { THROTTLE, cell, printRow, quantile } from "./browser.js";
import { slowLink } from "./slow-link.js";

/** @typedef {import("./browser.js").Bench} Bench */

const MEASURES = ["KB sent before the board", "ms to a playable board", "ms to an open area"];

/**
 * A first visit to a no-guess Beginner board, with a click as soon as it shows.
 * @param {Bench} bench
 * @param {string} folder
 */
async function firstVisit({ browser }, folder) {
  const link = slowLink();
  const site = await servePages(folder, 0, link.deliver);
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
  const timeOf = async (/** @type {string} */ selector) => {
    const shown = (/** @type {string} */ it) => document.querySelector(it) && performance.now();
    return Number(await (await page.waitForFunction(shown, selector)).jsonValue());
  };
  await page.goto(`${site.url}minesweeper/?level=beginner&deal=no-guess`, { waitUntil: "commit" });
  const playable = await timeOf("[data-cell]");
  const sent = link.sent / 1_000;
  await page.locator(cell(40)).click({ force: true });
  const opened = await timeOf('[data-cell="0"]');
  await page.close();
  await site.close();
  link.close();
  return [sent, playable, opened];
}

/**
 * Beside the release in the folder `NINESQUARE_EARLIER`, if there is one.
 * @param {Bench} bench
 */
export async function slowNetwork(bench) {
  const folders = [SITE, process.env.NINESQUARE_EARLIER ?? []].flat();
  const runs = folders.map(() => /** @type {number[][]} */ ([]));
  for (let round = 0; round < 5; round++) {
    for (const [at, folder] of folders.entries()) runs[at].push(await firstVisit(bench, folder));
  }
  printRow("slow 4G, medians of 5", "this", ...(runs[1] ? ["earlier", "ratio"] : []));
  MEASURES.forEach((name, at) => {
    const [own, earlier] = runs.map((all) =>
      quantile(
        all.map((run) => run[at]),
        0.5,
      ),
    );
    const beside = earlier ? [earlier.toFixed(0), (own / earlier).toFixed(2)] : [];
    printRow(name, own.toFixed(0), ...beside);
  });
}

const CATEGORIES = ["performance", "accessibility", "best-practices", "seo"];

/** @param {Bench} bench */
export async function lighthouse({ url }) {
  printRow("Lighthouse, mobile", "speed", "access", "practices", "SEO");
  const browser = "executablePath" in launchOptions && {
    CHROME_PATH: launchOptions.executablePath,
  };
  for (const route of ["", "minesweeper/?level=expert"]) {
    const flags = `--chrome-flags=--headless --no-sandbox ${launchOptions.args.join(" ")}`;
    const given = [url + route, "--output=json", "--quiet", "--no-enable-error-reporting", flags];
    const options = { env: { ...process.env, ...browser }, maxBuffer: 64 << 20 };
    const { categories } = JSON.parse(
      (await promisify(execFile)("lighthouse", given, options)).stdout,
    );
    printRow(`/${route}`, ...CATEGORIES.map((name) => Math.round(categories[name].score * 100)));
  }
}
