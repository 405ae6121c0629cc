// Plays the main flows in a stock Firefox, over WebDriver BiDi. docs/testing.md tells how to run it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { servePages } from "../../scripts/lib/pages-server.js";
import { CHORD } from "./support/layouts.js";
import { boardCode } from "./support/minesweeper.js";
import { SCENES } from "./support/scenes.js";

const executablePath = process.env.FIREFOX || "/usr/bin/firefox-esr";
const browser = await puppeteer.launch({ browser: "firefox", executablePath });
after(() => browser.close());
console.log(await browser.version());

const GAME = `minesweeper?board=${boardCode(CHORD)}`;
const cell = (index, face) => `[data-index="${index}"]${face ? `[data-cell="${face}"]` : ""}`;
const status = (name) => `[data-status="${name}"]`;
const action = (name) => `[data-action="${name}"]`;

/** A test with a server and a profile of its own, which fails on any console error. */
function flow(name, play) {
  test(name, async (context) => {
    const [site, profile] = [await servePages(), await browser.createBrowserContext()];
    context.after(() => profile.close().finally(site.close));
    const page = await profile.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.setViewport({ width: 1280, height: 800 });
    const see = (selector) => page.waitForSelector(selector);
    const click = async (selector, options) => (await see(selector)).click(options);
    await play({ page, site, see, click, go: (address) => page.goto(site.url + address) });
    // Firefox logs this when a page is left while its worker is loading.
    assert.deepEqual(
      errors.filter((error) => !error.includes("NS_BINDING_ABORTED")),
      [],
    );
  });
}

flow("every scene loads, and fits 320 px", async ({ page, go, see }) => {
  await page.setViewport({ width: 320, height: 568 });
  for (const { address, ready } of SCENES) {
    await go(address);
    await see(ready);
    assert.ok(await page.$eval("html", (root) => root.scrollWidth <= root.clientWidth), address);
  }
});

flow("links, Back and the language switch", async ({ page, go, see, click }) => {
  await go("");
  await click('a[href*="expert"]');
  await see('[aria-colcount="30"]');
  await page.evaluate(() => history.back());
  await see(SCENES[0].ready);
  await click("button.language");
  await page.reload();
  await see('html[lang="zh-Hans"] h1');
});

flow("a win by mouse, with a two-button chord", async ({ page, go, see, click }) => {
  await go(GAME);
  await click(cell(0), { button: "right" });
  await click(cell(6));
  for (const button of ["left", "right"]) await page.mouse.down({ button });
  await see("[data-pressed]");
  for (const button of ["left", "right"]) await page.mouse.up({ button });
  await see(cell(12, "2"));
  for (const index of [4, 9, 14]) await click(cell(index));
  await see(status("won"));
});

flow("a win by keyboard", async ({ page, go, see }) => {
  await go(GAME);
  await (await see(cell(0))).focus();
  const keys = "f ArrowRight ArrowDown Enter Enter End Enter PageUp Enter PageDown Enter";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  await see(status("won"));
});

flow("a tap and a long press", async ({ page, go, see }) => {
  await go(GAME);
  await (await see(cell(6))).tap();
  await see(cell(6, "1"));
  await (await see(cell(0))).touchStart();
  await see(cell(0, "flag"));
  await page.touchscreen.touchEnd();
});

flow("a no-guess deal, a hint, the odds, and a resume", async ({ page, go, see, click }) => {
  await go("minesweeper?level=expert&deal=no-guess");
  await click(cell(255));
  await see(cell(255, "0"));
  await click(action("hint"));
  await see("[data-cell][data-tone]");
  await click(action("hint"));
  await see("[data-hint]");
  await click(action("probabilities"));
  await see("[data-risk]");
  await page.reload();
  await see(status("paused"));
  await click(action("pause"));
  await see(`${status("playing")} ${cell(255, "0")}`);
});

flow("a loss, its verdict, and its review from Records", async ({ go, see, click }) => {
  await go(GAME);
  for (const index of [10, 0]) await click(cell(index));
  await see('[role="status"] .advice strong');
  await go("records");
  await click(action("review"));
  await see(".grades");
  await see(cell(0, "exploded"));
});

flow("tic-tac-toe, lost to Perfect", async ({ go, see, click }) => {
  await go("tic-tac-toe/single?level=perfect");
  for (const [index, reply] of [
    [0, 4],
    [1, 2],
    [3, 6],
  ]) {
    await click(cell(index));
    await see(`${cell(reply)}[data-mark="o"]`);
  }
  await see(status("o-won"));
});

flow("every scene starts offline", async ({ page, site, go, see }) => {
  await go("");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await site.close();
  for (const { address, ready } of SCENES) {
    await go(address);
    await see(ready);
  }
});
