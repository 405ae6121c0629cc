import { fingersOn } from "./support/fingers.js";
import { AFTER_CHORD, BEFORE_CHORD, CHORD } from "./support/layouts.js";
import {
  board,
  cell,
  cellsShowing,
  centre,
  clear,
  expectCell,
  expectCounter,
  expectPicture,
  expectStatus,
  openGame,
  openLayout,
} from "./support/minesweeper.js";
import { cellSize, expectUntouched } from "./support/places.js";
import { presetSettings } from "./support/settings.js";
import { action, expect, painted, test } from "./support/test.js";
import * as noughts from "./support/tictactoe.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const tap = (page, index) => cell(page, index).tap();

async function hold(page, index, face) {
  const fingers = await fingersOn(page);
  await fingers.down(await centre(page, index));
  await expectCell(page, index, face);
  await fingers.up();
}

test("a tap opens or chords, a long press flags, and taps win", async ({ page }) => {
  await openLayout(page, CHORD);
  await tap(page, 6);
  await hold(page, 0, "flag");
  await tap(page, 0);
  await expectPicture(page, BEFORE_CHORD);
  await tap(page, 6);
  await expectPicture(page, AFTER_CHORD);
  await clear(page, CHORD, tap);
});

test("the Flag switch swaps a tap and a long press", async ({ page }) => {
  await page.addInitScript(() => (navigator.vibrate = () => (window.hasBuzzed = true)));
  await openLayout(page, CHORD);
  await action(page, "flag-mode").tap();
  await expect(action(page, "flag-mode")).toHaveAttribute("aria-pressed", "true");
  await tap(page, 0);
  const fingers = await fingersOn(page);
  await fingers.down(await centre(page, 6));
  await page.waitForFunction(() => window.hasBuzzed);
  await fingers.up();
  await expectPicture(page, BEFORE_CHORD);
  await tap(page, 6);
  await expectPicture(page, AFTER_CHORD);
  await action(page, "flag-mode").tap();
  await tap(page, 4);
  await expectCell(page, 4, "2");
});

test("a long press acts once, at the set time, with a buzz, whatever contextmenu does", async ({
  page,
}) => {
  await presetSettings(page, { long_press_ms: 600 });
  await page.addInitScript(() => {
    window.buzzes = 0;
    navigator.vibrate = () => Boolean(++window.buzzes);
  });
  await page.clock.install({ time: 0 });
  await openLayout(page, CHORD);
  await tap(page, 6);
  await page.clock.pauseAt(3_600_000);
  const fingers = await fingersOn(page);
  // Android fires this in a long press; the result is whether its menu would show.
  const contextMenu = () =>
    cell(page, 0).evaluate((element) =>
      element.dispatchEvent(
        new PointerEvent("contextmenu", { bubbles: true, cancelable: true, pointerType: "touch" }),
      ),
    );
  await fingers.down(await centre(page, 0));
  await expect(cell(page, 0)).toHaveAttribute("data-pressed");
  await page.clock.runFor(599);
  expect(await contextMenu()).toBe(false);
  await expectCell(page, 0, "covered");
  await page.clock.runFor(1);
  await expectCell(page, 0, "flag");
  expect(await contextMenu()).toBe(false);
  await page.clock.runFor(5_000);
  await fingers.up();
  await page.clock.resume();
  await expectPicture(page, BEFORE_CHORD);
  await expectCounter(page, 3);
  expect(await page.evaluate(() => window.buzzes)).toBe(1);
});

test("the result's buttons ignore a tap that follows the losing one at once", async ({ page }) => {
  await openLayout(page, CHORD);
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await tap(page, 0);
  const again = page.getByRole("button", { name: "Play again" });
  await again.tap({ force: true });
  await painted(page);
  await expectStatus(page, "lost");
  await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await again.tap();
  await expectStatus(page, "ready");
});

test("tic-tac-toe is won by taps", async ({ page }) => {
  await noughts.openGame(page, "two-player");
  for (const index of [0, 3, 1, 4, 2]) await tap(page, index);
  await noughts.expectMarks(page, "xxxoo....");
  await expectStatus(page, "x-won");
});

test.describe("moving the view", () => {
  // On a busy machine, a finger's first step may come later than the usual long press.
  test.beforeEach(({ page }) => presetSettings(page, { long_press_ms: 2_000 }));

  test("a tap may wobble, but a short slide opens nothing, even if it comes back", async ({
    page,
  }) => {
    await openLayout(page, CHORD);
    const fingers = await fingersOn(page);
    for (const path of [
      [[12, 0]],
      [
        [0, 12],
        [0, -12],
      ],
    ]) {
      await fingers.down(await centre(page, 6));
      for (const offset of path) await fingers.slide(offset);
      await fingers.up();
      await expectUntouched(page);
    }
    await fingers.down(await centre(page, 6));
    await fingers.slide([3, 3]);
    await fingers.up();
    await expectCell(page, 6, "1");
  });

  test("a drag pans a large board, draws what comes into view, and opens nothing", async ({
    page,
  }) => {
    await openGame(page, "width=100&height=100&mines=2000");
    await expect(cell(page, 909)).toBeInViewport();
    await expect(cell(page, 1_616)).toHaveCount(0);
    const fingers = await fingersOn(page);
    await fingers.down(await centre(page, 909));
    await fingers.slide([-220, -220]);
    await expect(cell(page, 1_616)).toBeInViewport();
    await fingers.up();
    await expectUntouched(page);
    await expect(cell(page, 0)).toHaveCount(0);
  });

  test("a pinch zooms the board about the fingers, not the page, and opens nothing", async ({
    page,
  }) => {
    await openGame(page, "level=intermediate");
    const [before, { x, y }] = [await cellSize(page), await centre(page, 119)];
    const fingers = await fingersOn(page);
    await fingers.down({ x: x - 40, y }, { x: x + 40, y });
    await fingers.slide([-40, 0], [40, 0]);
    await expect.poll(() => cellSize(page)).toBe(before * 2);
    const after = await centre(page, 119);
    expect(
      Math.hypot(after.x - x, after.y - y),
      "drift of the cell between the fingers",
    ).toBeLessThan(before * 2);
    await fingers.slide([40, 0], [-40, 0]);
    await fingers.up();
    await expect.poll(() => cellSize(page)).toBe(before);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    await expectUntouched(page);
  });

  test("the zoom buttons work, and leave the controls in view", async ({ page }) => {
    await openGame(page, "level=expert");
    const before = await cellSize(page);
    for (let times = 0; times < 3; times++)
      await page.getByRole("button", { name: "Zoom in" }).tap();
    await expect.poll(() => cellSize(page)).toBeGreaterThan(before * 1.5);
    await expectControlsInView(page);
    for (let times = 0; times < 3; times++)
      await page.getByRole("button", { name: "Zoom out" }).tap();
    await expect.poll(() => cellSize(page)).toBe(before);
    await expectUntouched(page);
  });
});

async function expectControlsInView(page) {
  const controls = page.locator('[data-counter], [role="timer"], [data-action]:visible');
  expect(await controls.count()).toBeGreaterThan(8);
  for (const control of await controls.all()) await expect(control).toBeInViewport({ ratio: 0.99 });
}

test("Beginner fits the screen whole, and the Flag switch is under the thumb", async ({ page }) => {
  await openGame(page, "level=beginner");
  await expect(board(page)).toBeInViewport({ ratio: 0.99 });
  expect(await cellSize(page)).toBeGreaterThanOrEqual(32);
  expect((await action(page, "flag-mode").boundingBox()).y).toBeGreaterThan(640 * 0.75);
});

for (const [name, viewport] of [
  ["upright", { width: 360, height: 640 }],
  ["on its side", { width: 640, height: 360 }],
]) {
  test(`on Expert, ${name}, every corner and control can be reached`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await openGame(page, "level=expert");
    expect(await cellSize(page)).toBeGreaterThanOrEqual(24);
    await action(page, "flag-mode").tap();
    for (const corner of [0, 29, 479, 450]) {
      await tap(page, corner);
      await expectCell(page, corner, "flag");
      await expectControlsInView(page);
    }
    await expect(cellsShowing(page, "flag")).toHaveCount(4);
  });
}

test.describe("a wide board on an upright phone", () => {
  const isTurned = async (page) => (await centre(page, 1)).y > (await centre(page, 0)).y;

  test("is turned, with the same indexes, and turns back with the phone", async ({ page }) => {
    await openLayout(page, CHORD);
    expect(await isTurned(page)).toBe(true);
    await tap(page, 6);
    await expect(cell(page, 6)).toHaveAccessibleName("row 2, column 2: 1");
    await page.keyboard.press("ArrowDown");
    await expect(cell(page, 7), "the arrows follow the screen").toBeFocused();
    await page.setViewportSize({ width: 640, height: 360 });
    await expect.poll(() => isTurned(page)).toBe(false);
    await expectPicture(page, [".....", ".1...", "....."]);
  });

  test("stays as it is if the player says so", async ({ page }) => {
    await presetSettings(page, { turn_board: false });
    await openLayout(page, CHORD);
    expect(await isTurned(page)).toBe(false);
  });
});
