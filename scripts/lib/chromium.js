// Finds the Chromium that the tests and the benchmarks drive. Run by itself, it prints the path, or
// fails if there is none.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC_APPS = ["Chromium", "Google Chrome"];

const { CHROMIUM, PATH = "" } = process.env;
const onPath = (/** @type {string} */ name) => PATH.split(delimiter).map((at) => join(at, name));

/** `CHROMIUM` if it is set, else the first that is installed. */
function findChromium() {
  if (CHROMIUM) return onPath(CHROMIUM).find(existsSync) ?? CHROMIUM;
  const apps = MAC_APPS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
  return [...NAMES.flatMap(onPath), ...apps].find(existsSync);
}

const executablePath = findChromium();

/** For Playwright's `chromium.launch`. With no browser installed, Playwright uses its own. */
export const launchOptions = {
  ...(executablePath ? { executablePath } : { channel: "chromium" }),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};

/** The same engine without the browser's own interface, which is half the cost of a short test. */
export const headlessShell = CHROMIUM
  ? undefined
  : onPath("chromium-headless-shell").find(existsSync);

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (executablePath && existsSync(executablePath)) console.log(executablePath);
  else process.exitCode = 1;
}
