// Takes screenshots of the release in each theme and at many cell sizes, in play and after a loss,
// with the `screenshots.jsonl` that the reader's benchmark takes.
// Usage: node benches/screenshot/own-boards.js FOLDER

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { headlessShell, launchOptions } from "../../scripts/lib/chromium.js";
import { servePages } from "../../scripts/lib/pages-server.js";

/** @typedef {import("@playwright/test").Page} Page */

const THEMES = ["light", "dark", "classic"];
const PIXELS = [12, 13, 14.4, 16, 18, 21, 24, 28.8, 32, 37, 44, 53, 60, 77, 96];
/** The settings of the cell size. The screen's scale makes up the rest. */
const SETTINGS = Object.entries({ tiny: 16, small: 24, medium: 32, large: 44, huge: 60 });
const SIZES = [
  [9, 9],
  [16, 16],
  [30, 16],
  [12, 8],
];

/**
 * The same layout for the same seed, with an opening in the middle.
 * @param {number} width
 * @param {number} height
 * @param {number} seed
 */
function layout(width, height, seed) {
  const random = () => (seed = (seed * 48271 + 11) % 2147483647) / 2147483647;
  const mines = Array.from({ length: width * height }, (_, index) => {
    const [x, y] = [(index % width) - (width >> 1), Math.floor(index / width) - (height >> 1)];
    return random() < 0.2 && Math.hypot(x, y) > 2;
  });
  const bits = Buffer.alloc(Math.ceil(mines.length / 8));
  mines.forEach((isMine, index) => (bits[index >> 3] |= Number(isMine) << (index & 7)));
  return { mines, code: `${width}x${height}-${bits.toString("base64url")}`, random };
}

/**
 * What the page shows, in the benchmark's terms.
 * @param {Page} page
 */
const shown = (page) =>
  page.evaluate(() => {
    /** @type {Record<string, string>} */
    const signs = { covered: "c", question: "c", flag: "f", "wrong-flag": "f", exploded: "m" };
    const cells = [...document.querySelectorAll('[role="gridcell"]')];
    const faces = cells.map((cell) => cell.getAttribute("data-cell") ?? "");
    const boxes = cells.map((cell) => cell.getBoundingClientRect());
    const [first, last] = [boxes[0], boxes[boxes.length - 1]];
    const box = [first.x, first.y, last.right - first.x, last.bottom - first.y];
    return {
      cells: faces.map((face) => signs[face] ?? face[0]).join(""),
      centres: boxes.map(({ x, y, width, height }) => [x + width / 2, y + height / 2]),
      box: box.map((length) => length * devicePixelRatio),
      counter: Number(document.querySelector("[data-counter]")?.getAttribute("data-counter")),
    };
  });

if (process.argv.length !== 3) {
  console.error("usage: own-boards.js FOLDER");
  process.exit(2);
}
const folder = process.argv[2];
mkdirSync(join(folder, "screenshots"), { recursive: true });
const site = await servePages();
const browser = await chromium.launch({
  ...launchOptions,
  ...(headlessShell && { executablePath: headlessShell }),
});
/** @type {string[]} */
const lines = [];
try {
  for (const [theme, pixels] of THEMES.flatMap((it) => PIXELS.map((px) => [it, px]))) {
    const [cell_size, side] = SETTINGS.findLast(([, least]) => least <= +pixels) ?? SETTINGS[0];
    const [width, height] = SIZES[(lines.length / 2) % SIZES.length];
    const page = await browser.newPage({
      viewport: { width: width * side + 500, height: height * side + 360 },
      deviceScaleFactor: +pixels / side,
      reducedMotion: "reduce",
      serviceWorkers: "block",
    });
    const settings = JSON.stringify({ version: 1, theme, cell_size, turn_board: false });
    await page.addInitScript((it) => localStorage.setItem("ninesquare:settings", it), settings);
    const { mines, code, random } = layout(width, height, 1000 + 7919 * lines.length);
    await page.goto(`${site.url}minesweeper?board=${code}`);
    await page.waitForSelector('[data-status="ready"]');
    const { centres } = await shown(page);
    /** @type {(index: number, button: "left" | "right") => Promise<void>} */
    const press = (index, button) =>
      page.mouse.click(centres[index][0], centres[index][1], { button });
    const shoot = async (/** @type {string} */ status) => {
      await page.waitForSelector(`[data-status="${status}"]`);
      const name = `${theme}-${pixels}-${status}.png`;
      await page.screenshot({ path: join(folder, "screenshots", name), animations: "disabled" });
      const { cells, box, counter } = await shown(page);
      const rows = cells.match(new RegExp(`.{${width}}`, "g"));
      lines.push(JSON.stringify({ name, look: theme, rows, box, whole: true, counter }));
    };

    await press((height >> 1) * width + (width >> 1), "left");
    for (let index = 2 * width; index < 2 * width + 45; index++)
      if (random() < 0.7) await press(index, mines[index] ? "right" : "left");
    await shoot("playing");
    const covered = [...(await shown(page)).cells].map((sign) => sign === "c");
    const lastCovered = (/** @type {boolean} */ isMine) =>
      mines.findLastIndex((it, index) => it === isMine && covered[index]);
    await press(lastCovered(false), "right");
    await press(lastCovered(true), "left");
    await shoot("lost");
    await page.close();
  }
  writeFileSync(join(folder, "screenshots.jsonl"), lines.join("\n") + "\n");
} finally {
  await browser.close();
  await site.close();
}
