// Serves a built site on loopback as GitHub Pages does: under its base path, with no rewrites, a
// redirect from a folder to its slash, 404.html for what is missing, gzip, and ten-minute caching.
// Usage: npm run preview [-- FOLDER [PORT]]

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "application/javascript; charset=utf-8",
  ".json": "application/json; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json; charset=utf-8",
};

/** @typedef {(response: import("node:http").ServerResponse, body?: Buffer) => void} Deliver */
/** @type {Deliver} */
const atOnce = (response, body) => void response.end(body);

/** Pages is reported to refuse a longer path and query. */
const MAX_ADDRESS = 7_300;

/** The release build that the tests and the benchmarks run against. */
export const SITE =
  process.env.NINESQUARE_SITE || fileURLToPath(new URL("../../dist", import.meta.url));

/**
 * Serves `folder` at the base path that it was built for. Files are read at each request, so a
 * change to the folder is a new deployment.
 * @param {string} folder
 * @param {number} port 0 takes any free port.
 * @param {Deliver} deliver Sends a body, by default at once.
 */
export async function servePages(folder = SITE, port = 0, deliver = atOnce) {
  const base = basePath(folder);
  let movedTo = "";
  // Room for the longest address that Chromium sends, so that the answer is that of Pages.
  const server = createServer({ maxHeaderSize: 5 << 20 }, (request, response) => {
    const target = request.url ?? "/";
    if (target.length > MAX_ADDRESS) return deliver(response.writeHead(414));
    const found = movedTo
      ? { status: 301, location: movedTo + target.slice(base.length) }
      : locate(folder, base, target);
    if (found.file) send(found.file, found.status, request, response, deliver);
    else
      deliver(response.writeHead(found.status, found.location ? { Location: found.location } : {}));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    /** The site's address, with its base path and a final slash. */
    url: `http://127.0.0.1:${address.port}${base}`,
    /**
     * Redirects every request from now on, as Pages does once the site has a custom domain.
     * @param {string} url The new address, with a final slash.
     */
    moveTo(url) {
      movedTo = url;
    },
    async close() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/** @param {string} folder */
function basePath(folder) {
  const page = join(folder, "index.html");
  if (!stat(page)?.isFile()) throw new Error(`${folder} holds no site: run scripts/build`);
  return /<base href="?([^" >]+)/.exec(readFileSync(page, "utf8"))?.[1] ?? "/";
}

/**
 * @param {string} folder
 * @param {string} base
 * @param {string} target The request's path and query.
 * @returns {{ status: number, file?: string, location?: string }}
 */
function locate(folder, base, target) {
  const [written = ""] = target.split("?", 1);
  let path;
  try {
    path = posix.normalize(decodeURIComponent(written));
  } catch {
    return { status: 400 };
  }
  if (!`${path}/`.startsWith(base)) return { status: 404 };

  const place = join(folder, path.slice(base.length));
  const index = join(place, "index.html");
  if (stat(index)?.isFile()) {
    if (path.endsWith("/")) return { status: 200, file: index };
    return { status: 301, location: `${encodeURI(path)}/${target.slice(written.length)}` };
  }
  const file = [place, `${place}.html`].find((name) => stat(name)?.isFile());
  if (file) return { status: 200, file };
  const missing = join(folder, "404.html");
  return stat(missing) ? { status: 404, file: missing } : { status: 404 };
}

/** @param {string} path */
function stat(path) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** @type {Map<string, Buffer>} By ETag, so that compressing is no part of a measured load. */
const compressed = new Map();

/**
 * @param {string} file
 * @param {number} status
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response
 * @param {Deliver} deliver
 */
function send(file, status, request, response, deliver) {
  const body = readFileSync(file);
  const tag = `W/"${createHash("sha1").update(body).digest("hex")}"`;
  const headers = {
    "Cache-Control": "max-age=600",
    "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
    ETag: tag,
    Vary: "Accept-Encoding",
  };
  if (status === 200 && request.headers["if-none-match"] === tag) {
    deliver(response.writeHead(304, headers));
  } else if (request.headers["accept-encoding"]?.includes("gzip")) {
    if (!compressed.has(tag)) compressed.set(tag, gzipSync(body));
    deliver(
      response.writeHead(status, { ...headers, "Content-Encoding": "gzip" }),
      compressed.get(tag),
    );
  } else {
    deliver(response.writeHead(status, headers), body);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder = SITE, port = "8090"] = process.argv.slice(2);
  try {
    console.log(`Serving ${folder} at ${(await servePages(folder, Number(port))).url}`);
  } catch (error) {
    console.error(String(error));
    process.exitCode = 1;
  }
}
