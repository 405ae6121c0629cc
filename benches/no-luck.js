// How long does a move take under No luck? It plays Expert by the odds on the page, and times each
// key press from start to end: the judgement, the move and its save.
// Usage: node benches/no-luck.js [GAMES], with the release built or named by NINESQUARE_SITE.

import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";
import { servePages } from "../scripts/lib/pages-server.js";

const GAMES = Number(process.argv[2] ?? 20);

/** Wins the game on the page, and gives the milliseconds of each move. */
async function win() {
  const times = [];
  const grid = document.querySelector("[data-status]");
  const safe = () =>
    [...document.querySelectorAll('[data-cell="covered"][data-risk]')].filter(
      (cell) => Number(cell.getAttribute("data-risk")) === 0,
    );
  while (grid?.getAttribute("data-status") === "playing") {
    const cells = safe();
    const cell = /** @type {HTMLElement} */ (cells[Math.floor(Math.random() * cells.length)]);
    cell?.focus();
    await new Promise((done) => setTimeout(done));
    if (!cell) continue;
    const began = performance.now();
    cell.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    times.push(performance.now() - began);
    await new Promise((done) => setTimeout(done));
  }
  if (grid?.getAttribute("data-status") !== "won") throw new Error("a careful player lost");
  return times;
}

const site = await servePages();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ baseURL: site.url, serviceWorkers: "block" });
  /** @type {number[]} */
  const times = [];
  for (let game = 0; game < GAMES; game++) {
    await page.goto("minesweeper?level=expert&deal=classic&luck=off&lang=en&round=" + game);
    await page.locator('[data-index="0"]').click();
    await page.locator('[data-action="probabilities"]').click();
    times.push(...(await page.evaluate(win)));
  }
  times.sort((one, other) => one - other);
  const at = (/** @type {number} */ share) => times[Math.ceil(share * times.length) - 1].toFixed(1);
  console.log(
    `${times.length} moves, in ms: median ${at(0.5)}, 95% ${at(0.95)}, 99.9% ${at(0.999)}`,
  );
} finally {
  await browser.close();
  await site.close();
}
