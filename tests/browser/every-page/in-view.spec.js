// What matters is in view.

import { CHRISTMAS, clearDaily, openChristmas } from "../support/counting.js";
import { SCENES, openScene } from "../support/scenes.js";
import { action, expect, painted, statusWith, test } from "../support/test.js";
import * as noughts from "../support/tictactoe.js";
import { known, resume } from "../support/ultimate.js";
import { VIEWS } from "../support/views.js";

const SCREENS = [
  [320, 568],
  [360, 640],
  [375, 553],
  [390, 720],
  [1100, 680],
  [1366, 680],
];

test.use({ reducedMotion: "reduce" });

/** Messages, the buttons that go with them, and the boards that they are about. */
const MATTERS = `[role=alert], .offer > div, .told > *, .told .button, .message, .next > .button,
  .standing .button, [data-action=restore], .task, .moves, .squares, .nine, .turning, .ultimate .slider`;

/** Runs in the page. */
function hidden(selector) {
  scrollTo(0, 0);
  const layer = document.querySelector("dialog[open]") ?? document.body;
  return [...layer.querySelectorAll(selector)].flatMap((element) => {
    const box = element.getBoundingClientRect();
    if (!element.checkVisibility() || box.height === 0) return [];
    let [from, to] = [0, innerHeight];
    for (let frame = element.parentElement; frame !== document.body; frame = frame.parentElement) {
      const { overflowY, display } = getComputedStyle(frame);
      if (overflowY === "visible" || display === "contents") continue;
      const { top, bottom } = frame.getBoundingClientRect();
      [from, to] = [Math.max(from, top), Math.min(to, bottom)];
    }
    const cut = Math.round(Math.max(from - box.top, box.bottom - to));
    return cut > 1
      ? `${cut} px of .${element.classList[0]} "${element.textContent.slice(0, 20)}"`
      : [];
  });
}

const OTHER_VIEWS = {
  async "a daily win"(page) {
    await openChristmas(page);
    await clearDaily(page, CHRISTMAS);
    await expect(page.getByText("Next board in")).toBeVisible();
  },
  async "a game of tic-tac-toe to restore"(page) {
    await noughts.openGame(page, "two-player");
    await noughts.play(page, 4);
    await action(page, "new").click();
    await expect(action(page, "restore")).toBeVisible();
  },
  async "Ultimate's review"(page) {
    const { moves } = known("rules-3");
    await resume(page, "two-player", moves.slice(0, -1));
    await noughts.play(page, moves.at(-1));
    await expect(page.getByRole("slider")).toBeVisible();
  },
};

for (const [name, show] of Object.entries({ ...VIEWS, ...OTHER_VIEWS })) {
  test(`${name} has what matters in view, in both languages`, async ({ page }) => {
    await show(page);
    const found = [];
    for (const language of ["en", "zh-Hans"]) {
      if (language !== "en") await page.locator("button.language").dispatchEvent("click");
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      for (const [width, height] of SCREENS) {
        await page.setViewportSize({ width, height });
        await painted(page);
        const cut = await page.evaluate(hidden, MATTERS);
        found.push(...cut.map((it) => `${language} ${width} × ${height}: ${it}`));
      }
    }
    expect(found).toEqual([]);
  });
}

for (const scene of SCENES.filter(({ ready }) => ready.includes("grid"))) {
  for (const lang of ["en", "zh"]) {
    test(`the board of ${scene.name} stays still through a game at 320 px, in ${lang}`, async ({
      page,
    }) => {
      await page.setViewportSize({ width: 320, height: 568 });
      const address = `${scene.address}${scene.address.includes("?") ? "&" : "?"}lang=${lang}`;
      await openScene(page, { ...scene, address });
      const place = () =>
        page.locator(".own").evaluate((it) => it.getBoundingClientRect().top + scrollY);
      const free = page.locator(
        '[data-cell="covered"], [data-legal], .squares [data-mark="empty"]',
      );
      const before = await place();
      for (let move = 0; move < 7 && (await free.count()); move++) {
        await free.first().click();
        await painted(page);
        expect(await place()).toBe(before);
        await expect(statusWith(page, /Computer's turn|轮到电脑/)).toHaveCount(0);
        expect(await place()).toBe(before);
      }
    });
  }
}
