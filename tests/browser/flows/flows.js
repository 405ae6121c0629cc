// The main flows, for Firefox and WebKit alike. To add one, add an entry: `tools` in play.js is what
// it is given, and `browser` there is Selenium's driver.

import assert from "node:assert/strict";
import { Button, Key } from "selenium-webdriver";
import { Pointer } from "selenium-webdriver/lib/input.js";
import { backupOf } from "../../../benches/storage/games.js";
import { CHORD } from "../support/layouts.js";
import { boardCode } from "../support/minesweeper.js";
import { SCENES } from "../support/scenes.js";

const GAME = `minesweeper?board=${boardCode(CHORD)}`;
const cell = (index, face) => `[data-index="${index}"]${face ? `[data-cell="${face}"]` : ""}`;
const status = (name) => `[data-status="${name}"]`;
const action = (name) => `[data-action="${name}"]`;

/** Runs in the page. */
function drop(base64) {
  const dataTransfer = new DataTransfer();
  const bytes = Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));
  dataTransfer.items.add(new File([bytes], "dropped"));
  dispatchEvent(Object.assign(new Event("drop", { cancelable: true }), { dataTransfer }));
}

export const FLOWS = {
  async "every scene loads, and fits 320 px"({ browser, site, go, see }) {
    for (const { address, ready } of SCENES) {
      // No desktop window gets that narrow, but a frame does.
      await go("icons/192.png");
      const frame = await browser.executeScript((src) => {
        const made = Object.assign(document.createElement("iframe"), { width: 320, height: 568 });
        return document.body.appendChild(Object.assign(made, { src }));
      }, site.url + address);
      await browser.switchTo().frame(frame);
      await see(ready);
      const width = await browser.executeScript(() => document.documentElement.scrollWidth);
      assert.ok(width <= 320, `/${address} is ${width} px wide`);
    }
  },

  async "links, Back and the language switch"({ browser, go, see, click }) {
    await go("");
    await click('a[href*="expert"]');
    await see('[aria-colcount="30"]');
    await browser.executeScript(() => history.back());
    await see(SCENES[0].ready);
    await click("button.language");
    await see('html[lang="zh-Hans"]');
    await browser.navigate().refresh();
    await see('html[lang="zh-Hans"] h1');
  },

  async "a flag by the right button, and a two-button chord"({ browser, go, see, click }) {
    await go(GAME);
    await click(cell(0), Button.RIGHT);
    await see(cell(0, "flag"));
    await click(cell(6));
    await browser.actions().press(Button.LEFT).press(Button.RIGHT).perform();
    await see("[data-pressed]");
    await browser.actions().release(Button.LEFT).release(Button.RIGHT).perform();
    await see(cell(12, "2"));
  },

  async "a win by mouse, with a left-click chord"({ browser, go, see, click }) {
    await go(GAME);
    await click(cell(6));
    await see(cell(6, "1"));
    await browser.executeScript((it) => it.focus(), await see(cell(0)));
    await browser.actions().keyDown("f").keyUp("f").perform();
    await see(cell(0, "flag"));
    await click(cell(6));
    await see(cell(12, "2"));
    for (const index of [4, 9, 14]) await click(cell(index));
    await see(status("won"));
  },

  async "a win by keyboard"({ browser, go, see }) {
    const { ARROW_RIGHT, ARROW_DOWN, RETURN, END, PAGE_UP, PAGE_DOWN } = Key;
    await go(GAME);
    await browser.executeScript((it) => it.focus(), await see(cell(0)));
    const chord = ["f", ARROW_RIGHT, ARROW_DOWN, RETURN, RETURN];
    for (const key of [...chord, END, RETURN, PAGE_UP, RETURN, PAGE_DOWN, RETURN]) {
      await browser.actions().keyDown(key).keyUp(key).perform();
    }
    await see(status("won"));
  },

  async "a tap and a long press"({ browser, go, see }) {
    const finger = new Pointer("finger", Pointer.Type.TOUCH);
    const touch = (...steps) =>
      browser
        .actions({ async: true })
        .insert(finger, ...steps)
        .perform();
    const over = async (index) => finger.move({ origin: await see(cell(index)), duration: 0 });
    await go(GAME);
    await touch(await over(6), finger.press(), finger.release());
    await see(cell(6, "1"));
    await touch(await over(0), finger.press());
    await see(cell(0, "flag"));
    await touch(finger.release());
  },

  async "a no-guess deal, a hint, the odds, and a resume"({ browser, go, see, click }) {
    await go("minesweeper?level=expert&deal=no-guess");
    await click(cell(255));
    await see(cell(255, "0"));
    await click(action("hint"));
    await see("[data-cell][data-tone]");
    await click(action("hint"));
    await see("[data-hint]");
    await click(action("probabilities"));
    await see("[data-risk]");
    await browser.navigate().refresh();
    await see(status("paused"));
    await click(action("pause"));
    await see(`${status("playing")} ${cell(255, "0")}`);
  },

  async "a loss, its verdict, and its review from Records"({ go, see, click }) {
    await go(GAME);
    for (const index of [10, 0]) await click(cell(index));
    await see('[role="status"] .advice strong');
    await go("records");
    await click(action("review"));
    await see(".luck:not(:empty)");
    await see(cell(0, "exploded"));
  },

  async "tic-tac-toe, lost to Perfect"({ go, see, click }) {
    await go("tic-tac-toe/single?level=perfect");
    for (const [index, reply] of Object.entries({ 0: 4, 1: 2, 3: 6 })) {
      await click(cell(index));
      await see(`${cell(reply)}[data-mark="o"]`);
    }
    await see(status("o-won"));
  },

  async "a screenshot of a game is read"({ browser, go, see, click }) {
    const faces = () =>
      browser.executeScript(() =>
        [...document.querySelectorAll("[data-index]")].map(({ dataset }) => dataset.cell),
      );
    await go("minesweeper?level=intermediate&deal=opening");
    await click(cell(136));
    await see(status("playing"));
    const [shown, picture] = [await faces(), await browser.takeScreenshot()];
    await browser.executeScript(drop, picture);
    await see(`.analysis ${cell(136, "0")}`);
    assert.deepEqual(await faces(), shown);
  },

  async "No luck spares forced guesses, and Mine hunt ends"({ go, see, click }) {
    await go("minesweeper?width=2&height=2&mines=1&deal=classic&luck=off");
    for (const index of [0, 1, 2]) await click(cell(index));
    await see(status("won"));
    await go(`minesweeper/hunt?level=hard&board=${boardCode(["*.*.*", ".....", "....."])}`);
    await click(cell(10));
    await see(status("2-won"));
  },

  async "20,000 games go in by a backup, and come out again"(tools) {
    const { browser, go, see, click, waitLongFor } = tools;
    const count = 20_000;
    await go("records");
    await see(action("import"));
    await browser.executeScript(drop, Buffer.from(backupOf(count)).toString("base64"));
    await click("dialog .primary");
    await waitLongFor((it) => document.body.innerText.includes(`New games: ${it}.`), count);
    await browser.executeScript(() => {
      HTMLAnchorElement.prototype.click = async function () {
        window.exported = (await (await fetch(this.href)).json()).history.length;
      };
      document.querySelector('[data-action="export"]').click();
    });
    assert.equal(await waitLongFor(() => window.exported), count);
  },

  async "every scene starts offline"({ site, go, see, waitFor }) {
    await go("");
    await waitFor(() => navigator.serviceWorker.controller?.state === "activated");
    await site.close();
    for (const { address, ready } of SCENES) {
      await go(address);
      await see(ready);
    }
  },
};
