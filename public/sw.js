// Serves the whole site from one cache for each release. scripts/build fills in the first three
// constants; docs/deployment.md tells how a release arrives.

const VERSION = "";
/** @type {Record<string, string>} The start of each file's SHA-256, by its path. */
const FILES = {};
const ROUTES = [""];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const BASE = worker.registration.scope;
// All of an owner's Pages sites share one origin, and so one list of caches.
const PREFIX = `ninesquare:${new URL(BASE).pathname}:`;
const CACHE = PREFIX + VERSION;
/** @type {FormDataEntryValue | null} What came through the share sheet, until a page takes it. */
let sharedPicture = null;

worker.addEventListener("install", (event) => {
  // Taking over at once is safe: no page is reloaded, and an older page still finds its files.
  event.waitUntil(storeRelease().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.url === `${BASE}shared-picture`) return event.respondWith(passPicture(request));
  if (request.method !== "GET" || !request.url.startsWith(BASE)) return;
  // The link to a site that has moved: the host's redirect knows the way.
  if (new URL(request.url).searchParams.has("moved")) return;
  const path = request.url.slice(BASE.length).replace(/[?#].*/, "");

  if (request.mode !== "navigate" || Object.hasOwn(FILES, path)) {
    event.respondWith(stored(path).then((response) => response ?? fetch(request)));
  } else if (ROUTES.includes(path.replace(/\/$/, ""))) {
    event.respondWith(stored("index.html").then((response) => response ?? fetch(request)));
    event.waitUntil(tidy(event.resultingClientId));
    event.waitUntil(tellIfMoved(event.resultingClientId));
  } else {
    // It may be another site below this one's path. Offline, the app says "not found".
    event.respondWith(
      fetch(request).catch(async () => (await stored("index.html")) ?? Response.error()),
    );
  }
});

/**
 * The share sheet posts a picture, and the analysis board then fetches it, once.
 * @param {Request} request
 */
async function passPicture(request) {
  const waiting = sharedPicture;
  sharedPicture = null;
  if (request.method !== "POST") return new Response(waiting);
  sharedPicture = (await request.formData().catch(() => new FormData())).get("picture");
  return Response.redirect(`${BASE}minesweeper/analysis?shared=picture`, 303);
}

/** Stores every file of this release, or fails; the browser then tries again on a later visit. */
async function storeRelease() {
  const files = await Promise.all(
    Object.entries(FILES).map(async ([path, hash]) => ({ path, copy: await download(path, hash) })),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, copy }) => cache.put(path, copy)));
}

/**
 * A host in mid-deployment may answer with a file of another release, hence the hash.
 * @param {string} path
 * @param {string} hash
 */
async function download(path, hash) {
  const response = await fetch(path, { cache: "no-cache" });
  const body = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!hex.startsWith(hash)) throw new Error(`${path} is not the file of release ${VERSION}`);
  // A new response, since a page can't be served from one that was redirected.
  return new Response(body, {
    headers: { "Content-Type": response.headers.get("Content-Type") ?? "" },
  });
}

/**
 * A file of this release, or else of an older one that an open page still runs.
 * @param {string} path
 */
async function stored(path) {
  try {
    for (const cacheName of [CACHE, ...(await otherCaches())]) {
      const response = await caches.match(BASE + path, { cacheName });
      if (response) return response;
    }
  } catch {
    // Broken storage must not take the site down for a player who is online.
  }
  return undefined;
}

async function otherCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/**
 * Drops the older releases, if a page that this one has just served is the only page open.
 * @param {string} pageId
 */
async function tidy(pageId) {
  const others = await otherCaches();
  if (others.length === 0) return;
  // This waits until the page has replaced the one before it in its tab.
  await worker.clients.get(pageId);
  const pages = await worker.clients.matchAll({ type: "window" });
  const { installing, waiting } = worker.registration;
  const newerRelease = installing ?? waiting ?? worker.serviceWorker?.state === "redundant";
  if (!newerRelease && pages.every(({ id }) => id === pageId)) {
    await Promise.all(others.map((name) => caches.delete(name)));
  }
}

/**
 * A browser refuses to update a service worker through a redirect, so once the host redirects, this
 * release is the last at this address. It stays, as the only way to the data that is stored here.
 * @param {string} pageId
 */
async function tellIfMoved(pageId) {
  const request = new Request("sw.js", { method: "HEAD", redirect: "manual", cache: "no-store" });
  const response = await fetch(request).catch(() => Response.error());
  if (response.type === "opaqueredirect") (await worker.clients.get(pageId))?.postMessage("moved");
}
