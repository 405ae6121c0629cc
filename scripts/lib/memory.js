// What a page in Chromium holds on to, for the leak check and the benchmark of long play.

/**
 * Call it before the page loads. The function that it returns collects the garbage, and counts.
 * @param {import("@playwright/test").Page} page
 */
export async function watchMemory(page) {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...given) => {
      const made = await instantiate(...given);
      // The app's later parts share its memory, and export none.
      const { memory } = made.instance.exports;
      if (memory) Object.assign(globalThis, { wasmMemory: memory });
      return made;
    };
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  return async () => {
    // What was clicked last is held, and with it the whole page that it was on.
    await page.getByRole("heading", { level: 1 }).click({ force: true });
    // A dropped closure frees its element only in the pass after its own.
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const { metrics } = await devtools.send("Performance.getMetrics");
    const read = (/** @type {string} */ name) =>
      metrics.find((it) => it.name === name)?.value ?? NaN;
    return {
      nodes: read("Nodes"),
      listeners: read("JSEventListeners"),
      heapBytes: read("JSHeapUsedSize"),
      /** @type {number} */
      wasmBytes: await page.evaluate(() => Reflect.get(globalThis, "wasmMemory").buffer.byteLength),
    };
  };
}
