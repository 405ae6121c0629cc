// A first visit on a slow network, and Lighthouse's scores.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { openTab, printRow, quantile } from "./browser.js";

/** @typedef {import("./browser.js").Bench} Bench */

/** Lighthouse's "slow 4G", in bytes a second and milliseconds. */
const SLOW_4G = {
  offline: false,
  downloadThroughput: 204_800,
  uploadThroughput: 96_000,
  latency: 150,
};

/** @param {Bench} bench */
export async function slowNetwork(bench) {
  const times = [];
  for (let round = 0; round < 5; round++) {
    const { page, devtools } = await openTab(bench);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
    await page.goto("minesweeper/?level=beginner", { waitUntil: "commit" });
    const shown = await page.waitForFunction(
      () => document.querySelector("[data-cell]") && performance.now(),
    );
    times.push(Number(await shown.jsonValue()));
    await page.close();
  }
  printRow("ms to a board on slow 4G", quantile(times, 0.5).toFixed(0));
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
