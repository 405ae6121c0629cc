// A copy of the site on a server of its own, which a test can update or take off the network.

import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { SITE, servePages } from "../../../scripts/lib/pages-server.js";
import { test as base } from "./test.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** Makes the site in `folder` a new release, with another page and worker, by the build's steps. */
function release(folder) {
  const oldWorker = readdirSync(folder).find((name) => name.startsWith("worker-"));
  for (const name of readdirSync(join(folder, oldWorker))) {
    renameSync(join(folder, oldWorker, name), join(folder, name));
  }
  appendFileSync(join(folder, "worker_loader.js"), "\n// The next release.\n");
  const page = readFileSync(join(folder, "index.html"), "utf8")
    .replace(`${oldWorker}/`, "")
    .replace("</title>", "</title><meta name=next-release>");
  const copies = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".html"));
  for (const name of [...copies, "sw.js", oldWorker])
    rmSync(join(folder, name), { recursive: true });
  writeFileSync(join(folder, "index.html"), page);
  const steps = `source scripts/lib/tools.sh; source scripts/lib/release.sh
    name_worker_by_content "$1"; write_service_worker "$1"; copy_page_to_routes "$1"`;
  execFileSync("bash", ["--norc", "-euc", steps, "release", folder], { cwd: ROOT });
}

export const test = base.extend({
  serviceWorkers: "allow",
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  host: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("site");
    cpSync(SITE, folder, { recursive: true });
    const server = await servePages(folder);
    await use({ ...server, folder, release: () => release(folder) });
    await server.close();
    rmSync(folder, { recursive: true });
  },
  baseURL: ({ host }, use) => use(host.url),
});
