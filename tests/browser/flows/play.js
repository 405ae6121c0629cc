// Plays flows over WebDriver, which stock Firefox and WebKit both speak and Playwright does not.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { Builder, Button, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { SITE, servePages } from "../../../scripts/lib/pages-server.js";
import { release } from "../support/releases.js";

const PATIENCE_MS = 30_000;

/** What a flow is given. Addresses are relative to the base path, and selectors are CSS. */
function tools(browser, site) {
  const see = (css) =>
    browser.wait(until.elementLocated({ css }), PATIENCE_MS, undefined, 50).catch(async (cause) => {
      const text = await browser.executeScript(() => document.body.innerText);
      throw new Error(`no ${css} in a page that reads:\n${text}`, { cause });
    });
  /** Waits until a function that runs in the page returns a true value. */
  const waitUpTo =
    (ms) =>
    (check, ...values) =>
      browser.wait(() => browser.executeScript(check, ...values), ms, String(check), 50);
  return {
    browser,
    site,
    see,
    go: (address) => browser.get(site.url + address),
    async click(css, button = Button.LEFT) {
      const origin = await see(css);
      await browser.executeScript((it) => it.scrollIntoView({ block: "nearest" }), origin);
      await browser.actions().move({ origin, duration: 0 }).press(button).release(button).perform();
    },
    waitFor: waitUpTo(PATIENCE_MS),
    /** For work on a whole history. */
    waitLongFor: waitUpTo(3 * PATIENCE_MS),
  };
}

/** Runs first in every page, since WebDriver can't read the console. The list outlasts a reload. */
function recordErrors() {
  sessionStorage.errors ??= "";
  const record = (error) => (sessionStorage.errors += `${error}\n`);
  addEventListener("error", ({ message }) => record(`${message} (${location.pathname})`));
  addEventListener("unhandledrejection", ({ reason }) => record(reason));
  // Leaving a page ends the fetch of any part that is on its way, which the part's loader logs.
  let isLeaving = false;
  addEventListener("beforeunload", () => (isLeaving = true));
  const isCutShort = (error) => isLeaving && /AbortError|NetworkError|Load failed/.test(error);
  console.error = (...parts) => isCutShort(parts[0]) || record(parts.join(" "));
}

function copySiteWithRecorder() {
  const folder = mkdtempSync(join(tmpdir(), "ninesquare-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  cpSync(SITE, folder, { recursive: true });
  release(folder, `<script>(${recordErrors})()</script>`);
  return folder;
}

async function startBrowser(program, capabilities) {
  const port = await findFreePort("127.0.0.1");
  const driver = spawn(program, ["--host=127.0.0.1", `--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn");
  driver.unref();
  process.on("exit", () => driver.kill());
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, PATIENCE_MS);
  const builder = new Builder().disableEnvironmentOverrides().usingServer(url);
  return builder.withCapabilities(capabilities).build();
}

/**
 * Makes a test of each flow, which also fails on an error in the page. Each has a server, and so an
 * origin and storage, of its own. `skip` gives the reason to leave out a flow, by its name.
 */
export async function playFlows(flows, { driver, capabilities, skip = {} }) {
  const folder = copySiteWithRecorder();
  const browser = await startBrowser(driver, capabilities);
  after(() => browser.quit());
  await browser.manage().window().setRect({ width: 1280, height: 900 });
  console.log(capabilities.browserName, (await browser.getCapabilities()).getBrowserVersion());

  for (const [name, play] of Object.entries(flows)) {
    test(name, { skip: skip[name] }, async (context) => {
      const site = await servePages(folder);
      context.after(async () => {
        await browser.actions().clear();
        await browser.get("about:blank");
        await site.close();
      });
      await play(tools(browser, site));
      assert.equal(await browser.executeScript(() => sessionStorage.errors), "");
    });
  }
}
