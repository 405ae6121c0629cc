// The `test` of every spec. It serves the release as Pages does, so `page.goto("help")` is relative
// to the base path, and it fails on any console error or request to another origin, in any tab.

import { test as base, expect } from "@playwright/test";
import { servePages } from "../../../scripts/lib/pages-server.js";

export { expect };

/** Collects a context's faults. A test that launches its own browser calls this itself. */
export function watchForFaults(context, siteUrl) {
  const { origin } = new URL(siteUrl);
  const found = [];
  const allowed = [];
  context.on("console", (message) => {
    if (message.type() === "error") found.push(`${message.text()} (${message.location().url})`);
  });
  context.on("weberror", (error) =>
    found.push(`uncaught: ${error.error().stack || error.error()}`),
  );
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol !== "data:" && url.origin !== origin) found.push(`left the origin: ${url}`);
  });
  return {
    /** Lets through an error that the browser itself logs for a fault that the test sets up. */
    allow: (pattern) => void allowed.push(pattern),
    check() {
      const faults = found.filter((fault) => !allowed.some((pattern) => pattern.test(fault)));
      expect(faults, "console errors and requests to other origins").toEqual([]);
    },
  };
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const site = await servePages();
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  faults: [
    async ({ context, baseURL }, use) => {
      const faults = watchForFaults(context, baseURL);
      await use(faults);
      faults.check();
    },
    { auto: true },
  ],
});

/** The first visible control with this `data-action`. */
export const action = (page, name) => page.locator(`[data-action="${name}"]:visible`).first();

/** Every status message that holds `text`. */
export const statusWith = (page, text) => page.getByRole("status").filter({ hasText: text });

/** Every error message that holds `text`. */
export const alertWith = (page, text = /\S/) => page.getByRole("alert").filter({ hasText: text });

/** Waits until what the last input changed is painted, before a check that nothing changed. */
export const painted = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

/** Keeps the requests that match `url` waiting, until the returned function is called. */
export async function holdRequests(context, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(url, (route) => released.then(() => route.continue()));
  return release;
}

/** Headless tabs are never hidden, so this tells the page what a browser would. */
export const setTabHidden = (page, hidden) =>
  page.evaluate((value) => {
    const visibilityState = value ? "hidden" : "visible";
    Object.defineProperty(document, "hidden", { value, configurable: true });
    Object.defineProperty(document, "visibilityState", {
      value: visibilityState,
      configurable: true,
    });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
