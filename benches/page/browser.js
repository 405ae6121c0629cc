// What the parts of the page benchmark share.

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ browser: import("@playwright/test").Browser, url: string }} Bench */

export const THROTTLE = 4;

/**
 * A new player's tab, with its processor slowed.
 * @param {Bench} bench
 * @param {number} rate
 */
export async function openTab({ browser, url }, rate = THROTTLE) {
  const viewport = { width: 1280, height: 800 };
  const page = await browser.newPage({ baseURL: url, viewport, serviceWorkers: "block" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  return { page, devtools };
}

/** @type {(page: Page, status: string) => Promise<void>} */
export const reach = (page, status) => page.locator(`[data-status="${status}"]`).waitFor();

/**
 * Loads a fixed board, and lets its worker start.
 * @param {Page} page
 * @param {[number, number]} size
 * @param {(column: number, row: number) => boolean} isMine
 */
export async function openBoard(page, [width, height], isMine) {
  const bits = Buffer.alloc(Math.ceil((width * height) / 8));
  for (let at = 0; at < width * height; at++) {
    if (isMine(at % width, Math.floor(at / width))) bits[at >> 3] |= 1 << (at & 7);
  }
  await openGame(page, `board=${width}x${height}-${bits.toString("base64url")}`);
}

/** @type {(page: Page, query: string) => Promise<void>} */
export async function openGame(page, query) {
  await Promise.all([page.waitForEvent("worker"), page.goto(`minesweeper?${query}`)]);
  await reach(page, "ready");
  await page.waitForLoadState("networkidle");
}

/** @type {(page: Page, selector: string) => Promise<[number, number]>} */
export const middle = (page, selector) =>
  page.locator(selector).evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });

/** @type {(index: number) => string} */
export const cell = (index) => `[data-index="${index}"]`;

/**
 * Releases the left button, and gives the milliseconds from that event to the end of the first
 * frame in which `selector` matches.
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<number>}
 */
export async function timeRelease(page, selector) {
  await page.evaluate((wanted) => {
    const timing = new Promise((resolve) => {
      const start = (/** @type {Event} */ { timeStamp }) => {
        // A message that is posted in a frame arrives once that frame is painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        const frame = () =>
          document.querySelector(wanted) ? port2.postMessage(0) : requestAnimationFrame(frame);
        requestAnimationFrame(frame);
      };
      addEventListener("pointerup", start, { capture: true, once: true });
    });
    Object.assign(globalThis, { timing });
  }, selector);
  await page.mouse.up();
  return page.evaluate(() => Reflect.get(globalThis, "timing"));
}

/** @type {(times: number[], share: number) => number} */
export const quantile = (times, share) =>
  times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];

/** @type {(name: string, ...figures: (string | number)[]) => void} */
export const printRow = (name, ...figures) =>
  console.log(name.padEnd(30) + figures.map((it) => String(it).padStart(12)).join(""));

export const NEW = '[data-action="new"]';
export const READY = '[data-status="ready"]';

/** @type {(index: number) => string} */
export const opened = (index) => `${cell(index)}:not([data-cell="covered"])`;

/** 99 mines, placed so that the first cell floods 336. @type {(column: number, row: number) => boolean} */
export const expert = (column, row) =>
  column === 21 ? row % 3 === 1 || row === 15 : column > 24 || (column === 24 && row > 2);
