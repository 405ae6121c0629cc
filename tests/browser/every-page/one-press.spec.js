// One press, one act.

import { installClock } from "../support/counting.js";
import { CHORD } from "../support/layouts.js";
import * as mines from "../support/minesweeper.js";
import { middle, timedPresses } from "../support/presses.js";
import { expectPuzzle, read, solve } from "../support/puzzles.js";
import { SCENES, expectScene, openScene } from "../support/scenes.js";
import { button } from "../support/stored.js";
import { action, expect, painted, test } from "../support/test.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const cells = (page) =>
  page
    .getByRole("gridcell")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.cell ?? dataset.mark));

for (const scene of SCENES) {
  test(`a second tap on any link of ${scene.name} does nothing`, async ({ page }) => {
    test.slow();
    await page.addInitScript(() => {
      window.clicks = 0;
      document.addEventListener("click", () => window.clicks++, true);
    });
    await openScene(page, scene);
    const [presses, links] = [await timedPresses(page), page.locator("a:visible")];
    const home = page.url();
    const targets = await links.evaluateAll((all) => all.map(({ href }) => href));
    for (const [at, target] of targets.entries()) {
      if (target === home) continue;
      const [spot, left] = [await middle(links.nth(at)), await links.nth(at).elementHandle()];
      presses.begin();
      await presses.tap(spot);
      await left.waitForElementState("hidden");
      await expect(page.locator(".page:not(.waiting) main > *").first()).toBeAttached();
      if (/puzzles(?!.*mode=)|lesson=|review/.test(target))
        await expect(mines.board(page)).toBeVisible();
      const before = [await page.evaluate(() => window.clicks), await cells(page)];
      await presses.tap(spot);
      await painted(page);
      expect([await page.evaluate(() => window.clicks), await cells(page)], target).toEqual(before);
      await page.goBack();
      await expectScene(page, scene);
    }
  });
}

test("a second Enter on Resume opens no cell", async ({ page }) => {
  await mines.openLayout(page, CHORD);
  await mines.open(page, 6);
  await mines.cell(page, 1).focus();
  await page.keyboard.press("p");
  await expect(button(page, "Resume")).toBeFocused();
  const presses = await timedPresses(page);
  presses.begin();
  await presses.enter();
  await expect(mines.cell(page, 1)).toBeFocused();
  await presses.enter();
  await mines.expectPicture(page, [".....", ".1...", "....."]);
});

for (const way of ["tap", "enter"]) {
  test(`a second ${way} on Next leaves the new puzzle as it is`, async ({ page }) => {
    await page.goto("minesweeper/puzzles?theme=one-number");
    await solve(page);
    const [presses, spot] = [await timedPresses(page), await middle(action(page, "next"))];
    await action(page, "next").focus();
    presses.begin();
    await presses[way](spot);
    const shown = await read(page);
    await presses[way](spot);
    await painted(page);
    expect(await read(page)).toEqual(shown);
    await expect(page).toHaveURL(/theme=one-number/);
  });
}

test("a tap just as Rush's time runs out does not start another run", async ({ page }) => {
  await installClock(page, { time: 0 });
  await page.goto("minesweeper/puzzles?mode=rush");
  await button(page, "Start").tap();
  await expectPuzzle(page, "open");
  await page.clock.pauseAt(600_000);
  const result = page.getByRole("heading", { name: "You solved 0" });
  await expect(result).toBeVisible();
  const { x, y } = await button(page, "Start").boundingBox();
  await page.touchscreen.tap(x + 9, y + 9);
  await page.clock.runFor(600);
  await expect(result).toBeVisible();
  await page.touchscreen.tap(x + 9, y + 9);
  await expect(result).toHaveCount(0);
});

test("quick taps on a control that stays all count", async ({ page }) => {
  await mines.openLayout(page, CHORD);
  await mines.open(page, 6, 1, 2);
  const [presses, spot] = [await timedPresses(page), await middle(action(page, "undo"))];
  presses.begin();
  await presses.tap(spot);
  await presses.tap(spot);
  await mines.expectPicture(page, [".....", ".1...", "....."]);
});
