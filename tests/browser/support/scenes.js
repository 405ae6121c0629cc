// Every route, with what shows once its scene is ready.

import { readFileSync } from "node:fs";
import { CHORD } from "./layouts.js";
import { writeReplay } from "./replay.js";
import { expect } from "./test.js";

const GRID = '[role="grid"][data-status]:not([data-status="dealing"])';
const LOST = [
  ["open", 6, 0],
  ["open", 0, 900],
];
const PAGES = new URL("../../../crates/player/src/address/pages.rs", import.meta.url);

/** Each page's name in the code, and its path. */
const ROUTES = [...readFileSync(PAGES, "utf8").matchAll(/^ +(\w+)(?:\(.*\))? = "(.*)",$/gm)];

/** A page that is not listed here needs no parameters, and is ready once it has any content. */
const DETAILS = {
  Menu: { ready: 'a[href*="tic-tac-toe/two-player"]', title: "Ninesquare" },
  Minesweeper: { query: "?level=expert", ready: GRID, title: "Expert" },
  Custom: { ready: "form", title: "Custom" },
  Daily: { ready: GRID, title: "Daily board" },
  Review: { query: `#${writeReplay(CHORD, LOST)}`, ready: ".luck", title: "Review" },
  Learn: { ready: ".course", title: "Lessons" },
  Puzzles: { ready: GRID, title: "Puzzles" },
  Reading: { ready: ".skills" },
  Analysis: { ready: '[role="gridcell"][data-risk]', title: "Analysis" },
  Hunt: { ready: GRID, title: "Mine hunt" },
  SinglePlayer: { ready: GRID, title: "Tic-tac-toe · Single player" },
  TwoPlayer: { ready: GRID, title: "Tic-tac-toe · Two players" },
  PlainByLink: { query: "?moves=0", ready: GRID, title: "Tic-tac-toe · By link" },
  Ultimate: { ready: GRID, title: "Ultimate tic-tac-toe" },
  UltimateByLink: { query: "?moves=0", ready: GRID, title: "Ultimate tic-tac-toe" },
  Records: { ready: '[data-action="export"]', title: "Records" },
  Settings: { ready: 'input[type="range"]', title: "Settings" },
  Help: { ready: ".terms", title: "Help" },
};

export const SCENES = ROUTES.map(([, name, path]) => {
  const { query = "", ready = ".page:not(.waiting) main > *", title = ".+" } = DETAILS[name] ?? {};
  return { name, path, address: path + query, ready, title: new RegExp(`^${title}`) };
});

export const sceneNamed = (wanted) => SCENES.find(({ name }) => name === wanted);

export const expectScene = (page, scene) => expect(page.locator(scene.ready).first()).toBeVisible();

export async function openScene(page, scene) {
  const response = await page.goto(scene.address || "./");
  await expectScene(page, scene);
  return response;
}

/** Follows a link to an address, as a click on the page would: with no reload. */
export async function follow(page, address) {
  // That click would have ended the wait for a double press.
  await page.keyboard.press("Shift");
  await page.evaluate((to) => {
    const link = document.body.appendChild(document.createElement("a"));
    link.setAttribute("href", new URL(document.baseURI).pathname + to);
    link.click();
    link.remove();
  }, address);
}

export async function visitScene(page, scene) {
  const left = await page.locator(".page").elementHandle();
  await follow(page, scene.address);
  await left.waitForElementState("hidden");
  await left.dispose();
  await expectScene(page, scene);
}
