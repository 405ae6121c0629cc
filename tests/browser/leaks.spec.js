// A short run of games and scenes leaves nothing behind. `scripts/bench-page leaks` is the long one.

import { watchMemory } from "../../scripts/lib/memory.js";
import * as mines from "./support/minesweeper.js";
import { SCENES, expectScene, openScene, visitScene } from "./support/scenes.js";
import { action, expect, test } from "./support/test.js";

const [MENU, ...OTHERS] = SCENES;
const ROUNDS = 3;
/** Wasm memory grows by pages of 64 KiB, and a heap that is only fragmented may take one or two. */
const WASM_SLACK = 2 << 16;

test.use({ reducedMotion: "reduce" });

/** It skips the wait for a still frame, which would take most of the time. */
async function press(locator, button) {
  await expect(locator).toBeVisible();
  await locator.click({ button, force: true });
}

async function playExpert(page) {
  for (let game = 0; game < 2; game++) {
    await press(mines.cell(page, 0), "right");
    await press(mines.cell(page, 255));
    await mines.expectCell(page, 255, /^\d$/);
    await press(action(page, "new"));
    await mines.expectStatus(page, "ready");
  }
}

/** Visits every scene with no reload, and ends on the menu as it was. */
async function round(page) {
  for (const scene of OTHERS) {
    await visitScene(page, scene);
    if (scene.name === "Minesweeper") await playExpert(page);
    await press(action(page, "menu"));
    await expectScene(page, MENU);
  }
}

test("games and changes of scene leave no nodes, listeners or wasm memory", async ({ page }) => {
  const measure = await watchMemory(page);
  await openScene(page, MENU);
  // The first rounds make what lasts by design: the worker, templates, and the heap's high mark.
  for (let count = 0; count < 2; count++) await round(page);
  const before = await measure();
  for (let count = 0; count < ROUNDS; count++) await round(page);

  // Whatever leaks once a round passes these limits. A job that is still under way ends in time.
  await expect(async () => {
    const after = await measure();
    expect(after.nodes - before.nodes, "more nodes").toBeLessThan(ROUNDS);
    expect(after.listeners - before.listeners, "more listeners").toBeLessThan(ROUNDS);
    expect(after.wasmBytes - before.wasmBytes, "more wasm bytes").toBeLessThanOrEqual(WASM_SLACK);
  }).toPass({ timeout: 15_000 });
});
