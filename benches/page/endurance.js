// Whether fast input is all taken, and whether long play leaks.

import { setTimeout as rest } from "node:timers/promises";
import { watchMemory } from "../../scripts/lib/memory.js";
import { cell, middle, openBoard, openGame, openTab, printRow, reach } from "./browser.js";

/** @typedef {import("./browser.js").Bench} Bench */

const INPUTS = 500;
const EVERY_MS = 50;

/** Clicks by the clock, without waiting for the page. @param {Bench} bench */
export async function burst(bench) {
  const { page, devtools } = await openTab(bench);
  // Every safe cell touches a mine, so each click opens exactly one.
  const isMine = (/** @type {number} */ at) => at % 2 === 0 && Math.floor(at / 30) % 2 === 0;
  await openBoard(page, [30, 16], (column, row) => isMine(row * 30 + column));
  const cells = [...Array(480).keys()];
  const mines = cells.filter(isMine);
  const script = [...cells.slice(0, -1), ...mines].slice(0, INPUTS);
  const places = [];
  for (const at of cells) places.push(await middle(page, cell(at)));

  const [began, sent, due] = [
    performance.now(),
    /** @type {unknown[]} */ ([]),
    cells.map(() => "covered"),
  ];
  for (const [count, at] of script.entries()) {
    await rest(began + count * EVERY_MS - performance.now());
    const [x, y] = places[at];
    const button = isMine(at) ? "right" : "left";
    for (const type of /** @type {const} */ (["mousePressed", "mouseReleased"])) {
      sent.push(devtools.send("Input.dispatchMouseEvent", { type, x, y, button, clickCount: 1 }));
    }
    due[at] = !isMine(at) ? "open" : due[at] === "flag" ? "covered" : "flag";
  }
  await Promise.all(sent);
  const faces = await page
    .getByRole("gridcell")
    .evaluateAll((all) => all.map((it) => it.dataset.cell));
  const wrong = faces.filter((face, at) => face?.replace(/\d/, "open") !== due[at]).length;
  await page.locator(cell(479)).click();
  const clicks = Number(await page.locator('dt:text-is("Clicks") + dd').textContent()) - 1;
  printRow("20 inputs a second", "sent", "counted", "wrong cells");
  printRow("", script.length, clicks, wrong);
  await page.close();
}

const SCENES = ["records", "help", "tic-tac-toe/single", "settings", "minesweeper?level=expert"];

/** @param {Bench} bench */
export async function leaks(bench) {
  // The throttle would change no figure here, only the wait.
  const { page } = await openTab(bench, 1);
  const measure = await watchMemory(page);
  await openGame(page, "level=beginner");
  /** @type {(target: string) => Promise<void>} */
  const follow = async (target) => {
    await page.locator(`a[href*="${target}"]`).first().click();
    await page.locator(".menu").waitFor({ state: "detached" });
  };
  const toMenu = () => page.locator('[data-action="menu"]').click();

  printRow("after games, scene changes", "heap KB", "wasm KB", "nodes", "listeners");
  for (let batch = 1; batch <= 10; batch++) {
    for (let game = 0; game < 50; game++) {
      await page.locator(cell(40)).click();
      for (const key of ["Home", "Enter", "End", "Enter", "n"]) await page.keyboard.press(key);
    }
    for (const target of [...SCENES, ...SCENES.slice(1), "level=beginner"]) {
      await toMenu();
      await follow(target);
    }
    await reach(page, "ready");
    if (![1, 3, 5, 10].includes(batch)) continue;
    await rest(1000);
    const { heapBytes, wasmBytes, nodes, listeners } = await measure();
    printRow(`${batch * 50}, ${batch * 20}`, heapBytes >> 10, wasmBytes >> 10, nodes, listeners);
  }
  await page.close();
}
