// A cell opens only from a press that began on a still, playable board, and was meant for it.

import { fingersOn } from "./support/fingers.js";
import { CHORD } from "./support/layouts.js";
import * as mines from "./support/minesweeper.js";
import { cellSize, expectUntouched, middleOf, phone, scrolled, view } from "./support/places.js";
import { presetSettings } from "./support/settings.js";
import { button, deal } from "./support/stored.js";
import { action, expect, painted, test } from "./support/test.js";

const HUGE = "width=100&height=100&mines=2000";

/** Two presses at one place, 150 ms apart by their own stamps, with the board up in between. */
async function pressTwice(page, control, isTouch) {
  await control.scrollIntoViewIfNeeded();
  const [point, session] = [await middleOf(control), await page.context().newCDPSession(page)];
  const start = Date.now() / 1_000;
  async function press(clickCount) {
    const timestamp = start + (clickCount - 1) * 0.15;
    const mouse = { ...point, button: "left", clickCount, timestamp };
    if (isTouch) {
      const send = (type, touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      await send("touchStart", [point]);
      await send("touchEnd", []);
    } else {
      await session.send("Input.dispatchMouseEvent", { ...mouse, type: "mousePressed" });
      await session.send("Input.dispatchMouseEvent", { ...mouse, type: "mouseReleased" });
    }
  }
  await press(1);
  const isOnBoard = ({ x, y }) => Boolean(document.elementFromPoint(x, y).closest(".board"));
  await expect.poll(() => page.evaluate(isOnBoard, point), "a cell is there now").toBe(true);
  const before = await mines.picture(page);
  await press(2);
  await painted(page);
  expect(await mines.picture(page)).toEqual(before);
}

for (const [name, isTouch] of [
  ["a double click", false],
  ["a double tap", true],
]) {
  test.describe(name, () => {
    test.use(isTouch ? phone() : {});

    test("on Resume opens nothing", async ({ page }) => {
      await deal(page, "width=16&height=16&mines=200&deal=classic");
      await action(page, "pause").click();
      await pressTwice(page, button(page, "Resume"), isTouch);
    });

    test("on a dialog's Close opens nothing", async ({ page }) => {
      await deal(page, "width=40&height=24&mines=800&deal=classic");
      if (isTouch) await action(page, "more").press("Enter");
      await action(page, "export").click();
      await pressTwice(page, button(page, "Close"), isTouch);
    });

    test("on a level of the menu opens nothing", async ({ page }) => {
      await page.goto("");
      await pressTwice(page, page.getByRole("link", { name: /^Expert/ }), isTouch);
    });
  });
}

test.describe("on a phone", () => {
  test.use(phone());

  test("a touch on a gliding board stops it and opens nothing", async ({ page }) => {
    await mines.openGame(page, HUGE);
    const [{ x, y }, session] = [
      await middleOf(view(page)),
      await page.context().newCDPSession(page),
    ];
    const start = Date.now() / 1_000;
    const send = (type, touchPoints, timestamp) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    await send("touchStart", [{ x, y: y + 150 }], start);
    for (let step = 1; step <= 6; step++)
      await send("touchMove", [{ x, y: y + 150 - step * 40 }], start + step * 0.016);
    await send("touchEnd", [], start + 0.1);
    // Further than the finger went, so it glides.
    await page.waitForFunction(() => document.querySelector(".viewport").scrollTop > 260);
    await send("touchStart", [{ x, y }]);
    await send("touchEnd", []);
    await expectUntouched(page);
    await mines.expectStatus(page, "ready");
    const isStill = async () => {
      const before = await scrolled(page);
      await painted(page);
      return before === (await scrolled(page));
    };
    await expect.poll(isStill).toBe(true);
    await page.touchscreen.tap(x, y);
    await mines.expectStatus(page, "playing");
  });

  for (const order of ["first", "second"]) {
    test(`a pinch whose ${order} finger is off the board only zooms`, async ({ page }) => {
      await presetSettings(page, { long_press_ms: 2_000 });
      await mines.openGame(page, "level=beginner");
      const [before, fingers] = [await cellSize(page), await fingersOn(page)];
      const on = { point: await mines.centre(page, 13), slide: [0, 0] };
      const off = { point: { x: on.point.x, y: 170 }, slide: [0, -80] };
      const [one, other] = order === "first" ? [off, on] : [on, off];
      await fingers.down(one.point);
      await fingers.down(one.point, other.point);
      await fingers.slide(one.slide, other.slide);
      await fingers.up();
      await expect.poll(() => cellSize(page)).toBeGreaterThan(before * 1.2);
      expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
      await expectUntouched(page);
    });
  }

  test("in flag mode, a finger that rests and then drags only pans", async ({ page }) => {
    await page.addInitScript(() => (navigator.vibrate = () => (window.hasBuzzed = true)));
    await mines.openGame(page, HUGE);
    await action(page, "flag-mode").tap();
    const fingers = await fingersOn(page);
    await fingers.down(await middleOf(view(page)));
    await page.waitForFunction(() => window.hasBuzzed);
    await fingers.slide([-100, -100]);
    await fingers.up();
    await expect.poll(() => scrolled(page)).toBeGreaterThan(100);
    await expectUntouched(page);
    await mines.expectStatus(page, "ready");
  });

  test("flag mode outlasts a reload", async ({ page }) => {
    await mines.openLayout(page, CHORD);
    await action(page, "flag-mode").tap();
    await expect(page.getByText("Tap to flag.")).toBeVisible();
    await page.reload();
    await expect(action(page, "flag-mode")).toHaveAttribute("aria-pressed", "true");
    await mines.cell(page, 0).tap();
    await mines.expectCell(page, 0, "flag");
  });
});

test("a pen's barrel button flags, and its tip digs", async ({ page }) => {
  await mines.openLayout(page, CHORD);
  const session = await page.context().newCDPSession(page);
  for (const [index, name, buttons] of [
    [0, "right", 2],
    [6, "left", 1],
  ]) {
    const pen = {
      ...(await mines.centre(page, index)),
      pointerType: "pen",
      button: name,
      clickCount: 1,
    };
    await session.send("Input.dispatchMouseEvent", { ...pen, type: "mousePressed", buttons });
    await session.send("Input.dispatchMouseEvent", { ...pen, type: "mouseReleased", buttons: 0 });
  }
  await mines.expectPicture(page, ["F....", ".1...", "....."]);
});

test("Firefox's accessibility click, with no pointer events, opens the cell", async ({ page }) => {
  await mines.openLayout(page, CHORD);
  await mines.mark(page, 0);
  for (const type of ["mousedown", "mouseup", "click"])
    await mines.cell(page, 6).dispatchEvent(type, { detail: 1 });
  await mines.expectPicture(page, ["F....", ".1...", "....."]);
});

for (const [layout, [flag, hint, pause]] of Object.entries({
  Russian: "арз",
  Arabic: "باح",
  Hebrew: "כיפ",
})) {
  test(`F, H and P work on a ${layout} layout`, async ({ page }) => {
    await mines.openLayout(page, CHORD);
    await mines.open(page, 6);
    const press = (key, code) => mines.cell(page, 5).dispatchEvent("keydown", { key, code });
    await page.keyboard.press("ArrowLeft");
    await press(flag, "KeyF");
    await mines.expectCell(page, 5, "flag");
    await press(hint, "KeyH");
    await expect(page.locator(".advice strong")).toBeVisible();
    await press(pause, "KeyP");
    await mines.expectStatus(page, "paused");
  });
}

test("a right-to-left page does not mirror the board", async ({ page }) => {
  await mines.openLayout(page, CHORD);
  await page.evaluate(() => (document.dir = "rtl"));
  expect((await mines.centre(page, 0)).x).toBeLessThan((await mines.centre(page, 1)).x);
  await mines.open(page, 6);
  await mines.expectPicture(page, [".....", ".1...", "....."]);
});

test("with letter keys off the keyboard still flags, and only what is on is told", async ({
  page,
}) => {
  await presetSettings(page, { letter_keys: false, click_chords: false });
  await mines.openLayout(page, CHORD);
  await expect(page.locator(".for-mouse")).toContainText("Both buttons on a number");
  await mines.cell(page, 0).press("Shift+Enter");
  await mines.expectCell(page, 0, "flag");
  await button(page, "Keys").click();
  await expect(page.getByRole("dialog").locator("dt")).toHaveText([
    /←/,
    /Home/,
    /Enter/,
    "Shift+Enter",
    "Esc",
    "F2",
    "F3",
  ]);
});
