// How long do 1,000 Expert replays take to import, and does the page stay live meanwhile?
// `docs/replays.md` has the method and the figures.

import { chromium } from "@playwright/test";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { servePages } from "../../scripts/lib/pages-server.js";
import { play } from "./games.js";

const COUNT = 1_000;
const EXPERT = { name: "expert", width: 30, height: 16, mines: 99 };
/** How often a program notes where the pointer is. */
const SAMPLE_MS = 10;

/**
 * A seeded game as RAWVF, with the pointer gliding from each click to the next.
 * @param {boolean} loses
 */
function rawvf(loses) {
  const { rows, steps } = play(EXPERT, loses);
  const lines = ["Width: 30", "Height: 16", "Board:", ...rows.map((it) => it.replaceAll(".", "0"))];
  let [now, from] = [0, [8, 8]];
  for (const [action, cell, waitMs] of steps) {
    const to = [cell % EXPERT.width, Math.floor(cell / EXPERT.width)].map((at) => at * 16 + 8);
    const note = (/** @type {string} */ event, ms = waitMs, share = 1) => {
      const place = to.map((end, axis) => Math.round(from[axis] + (end - from[axis]) * share));
      lines.push(`${((now + ms) / 1000).toFixed(3)} ${event} (${place.join(" ")})`);
    };
    for (let ms = SAMPLE_MS; ms < waitMs; ms += SAMPLE_MS) note("mv", ms, ms / waitMs);
    for (const event of action === "flag" ? ["rc", "rr"] : ["lc", "lr"]) note(event);
    [now, from] = [now + waitMs, to];
  }
  return lines.join("\n");
}

const site = await servePages();
const folder = mkdtempSync(join(tmpdir(), "ninesquare-"));
const options = { ...launchOptions, baseURL: site.url, locale: "en-GB" };
const context = await chromium.launchPersistentContext(join(folder, "profile"), options);
try {
  let bytes = 0;
  const files = Array.from({ length: COUNT }, (_, number) => {
    const [file, text] = [join(folder, `${number}.rawvf`), rawvf(number % 5 === 0)];
    writeFileSync(file, text);
    bytes += text.length;
    return file;
  });
  const [page] = context.pages();
  page.setDefaultTimeout(600_000);
  await page.goto("records");
  const picker = page.locator("input[type=file][multiple]").first();
  await picker.waitFor({ state: "attached" });
  const longest = await page.evaluateHandle(() => {
    const task = { ms: 0 };
    new PerformanceObserver((list) => {
      task.ms = Math.max(task.ms, ...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
    return task;
  });
  const began = performance.now();
  await picker.setInputFiles(files);
  const told = await page.getByRole("alert").innerText();
  const seconds = (performance.now() - began) / 1000;
  if (!told.includes(`added: ${COUNT}.`)) throw new Error(told);
  const { ms } = await longest.jsonValue();
  console.log(`${COUNT} replays, ${Math.round(bytes / 1e6)} MB: ${seconds.toFixed(1)} s`);
  console.log(`the page's longest task: ${ms ? `${ms} ms` : "under 50 ms"}`);
} finally {
  await context.close();
  await site.close();
  rmSync(folder, { recursive: true });
}
