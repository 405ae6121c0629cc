// Runs the named parts of the page benchmark, or all of them. See scripts/bench-page.

import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { servePages } from "../../scripts/lib/pages-server.js";
import { compare } from "./compare.js";
import { burst, leaks } from "./endurance.js";
import { firstClick, latency } from "./latency.js";
import { lighthouse, slowNetwork } from "./startup.js";

/** @type {Record<string, (bench: import("./browser.js").Bench) => Promise<void>>} */
const PARTS = {
  compare,
  latency,
  deal: firstClick,
  burst,
  leaks,
  network: slowNetwork,
  lighthouse,
};

const asked = process.argv.slice(2);
if (asked.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`usage: scripts/bench-page [${Object.keys(PARTS).join(" | ")}]...`);
  process.exit(2);
}
const site = await servePages();
const browser = await chromium.launch(launchOptions);
for (const name of asked.length ? asked : Object.keys(PARTS)) {
  console.log();
  await PARTS[name]({ browser, url: site.url });
}
await browser.close();
await site.close();
