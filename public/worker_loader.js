// Starts the worker's wasm. Unlike Trunk's own loader, it tells the page if that fails.
importScripts("worker.js");
/** @type {(options: { module_or_path: string }) => Promise<unknown>} */
// @ts-expect-error -- worker.js declares it.
const start = wasm_bindgen; // eslint-disable-line no-undef
start({ module_or_path: "worker_bg.wasm" }).catch(reportError);
