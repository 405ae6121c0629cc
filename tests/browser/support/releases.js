// A copy of the site on a server of its own, which a test can update or take off the network.

import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { SITE, servePages } from "../../../scripts/lib/pages-server.js";
import { SCENES, openScene } from "./scenes.js";
import { test as base } from "./test.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** Makes the site in `folder` a new release by the build's steps, with `markup` in its page's head. */
export function release(folder, markup = "<meta name=next-release>") {
  const [oldApp, oldWorker] = ["app-", "worker-"].map((start) =>
    readdirSync(folder).find((name) => name.startsWith(start)),
  );
  for (const name of readdirSync(join(folder, oldWorker))) {
    renameSync(join(folder, oldWorker, name), join(folder, name));
  }
  renameSync(join(folder, oldApp), join(folder, "app"));
  for (const file of ["worker_loader.js", "app/ninesquare.js"]) {
    appendFileSync(join(folder, file), "\n// The next release.\n");
  }
  const page = readFileSync(join(folder, "index.html"), "utf8")
    .replace(`${oldWorker}/`, "")
    .replace(/<link rel=preload href=app-.*?<\/script>/s, "<meta name=app>")
    .replace("</title>", () => `</title>${markup}`);
  const copies = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".html"));
  for (const name of [...copies, "sw.js", oldWorker])
    rmSync(join(folder, name), { recursive: true });
  writeFileSync(join(folder, "index.html"), page);
  const steps = `source scripts/lib/tools.sh; source scripts/lib/release.sh
    name_app_by_content "$1"; name_worker_by_content "$1"
    write_service_worker "$1"; copy_page_to_routes "$1"`;
  execFileSync("bash", ["--norc", "-euc", steps, "release", folder], { cwd: ROOT });
}

function unpack(archive, folder) {
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-xzf", archive, "--strip-components=1"], { cwd: folder });
}

/** Opens the menu, and waits until the service worker has the release. */
export async function firstVisit(page) {
  await openScene(page, SCENES[0]);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Looks for a new release as a visit does, and returns its last state. */
export const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const { installing } = await registration.update();
    while (installing && !["activated", "redundant"].includes(installing.state)) {
      await new Promise((resolve) => (installing.onstatechange = resolve));
    }
    return installing?.state ?? "none";
  });

export const test = base.extend({
  serviceWorkers: "allow",
  /** The archive of an earlier release that the host starts with, in place of the site. */
  archive: [undefined, { option: true }],
  host: async ({ archive }, use, testInfo) => {
    const folder = testInfo.outputPath("site");
    const deploy = () => {
      rmSync(folder, { recursive: true, force: true });
      cpSync(SITE, folder, { recursive: true });
    };
    if (archive) unpack(archive, folder);
    else deploy();
    const server = await servePages(folder);
    await use({ ...server, folder, deploy, release: () => release(folder) });
    await server.close();
    rmSync(folder, { recursive: true });
  },
  baseURL: ({ host }, use) => use(host.url),
});
