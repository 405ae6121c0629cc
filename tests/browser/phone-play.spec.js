// A board that fits the screen, controls under the thumb, and the assists.

import { expectFigures } from "./support/coach.js";
import { CHORD } from "./support/layouts.js";
import * as mines from "./support/minesweeper.js";
import { cellSize, middleOf, phone, view } from "./support/places.js";
import { layoutOf } from "./support/replay.js";
import { presetSettings } from "./support/settings.js";
import * as stored from "./support/stored.js";
import { action, expect, painted, statusWith, test } from "./support/test.js";

const fitTile = (page, name) => page.locator(".fit").getByRole("link", { name });

for (const device of [phone(), phone(320, 520), phone(720, 390), phone(820, 1_100), {}]) {
  const { width, height } = device.viewport ?? { width: 1_280, height: 800 };
  test.describe(`${width} × ${height}`, () => {
    test.use(device);

    test("Fit my screen fills it with cells of 40 px or more, in three densities", async ({
      page,
    }) => {
      const counts = [];
      for (const density of ["Few mines", "Medium", "Many mines"]) {
        await page.goto("minesweeper/custom");
        await painted(page);
        await fitTile(page, density).click();
        await mines.expectStatus(page, "ready");
        expect(await cellSize(page)).toBeGreaterThanOrEqual(40);
        await expect(mines.board(page)).toBeInViewport({ ratio: 0.99 });
        await expect(page.locator("[data-more]")).toHaveAttribute("data-more", "");
        const box = await mines.board(page).boundingBox();
        expect((box.width * box.height) / (width * height)).toBeGreaterThan(0.45);
        counts.push(Number(await page.locator("[data-counter]").getAttribute("data-counter")));
      }
      expect(counts[0] < counts[1] && counts[1] < counts[2], `${counts}`).toBe(true);
    });

    if (!device.isMobile) return;
    test("every target of a game is 44 px, in play and at the end", async ({ page }) => {
      const small = (controls) =>
        controls
          .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
          .map((it) => it.textContent);
      await mines.openLayout(page, CHORD);
      for (const index of [6, 0]) {
        await mines.cell(page, index).tap();
        await painted(page);
        expect(await page.locator("a:visible, button:visible").evaluateAll(small)).toEqual([]);
      }
    });
  });
}

test.describe("upright", () => {
  test.use(phone());

  test("a board that fits the screen keeps records, and a first win has one badge", async ({
    page,
  }) => {
    await page.goto("minesweeper/custom");
    await painted(page);
    const address = await fitTile(page, "Many mines").getAttribute("href");
    await mines.clear(page, await stored.deal(page, address.split("?")[1]));
    await expect(page.locator(".best")).toHaveText([/^First win/]);
    await page.goto("minesweeper/custom");
    await expect(fitTile(page, "Many mines")).toContainText(/Best \d/);
  });

  test("the board sits low, and the controls keep their distance", async ({ page }) => {
    await mines.openGame(page, "level=beginner");
    const at = (name) => middleOf(action(page, name));
    expect((await middleOf(view(page))).y).toBeGreaterThan(720 * 0.6);
    expect((await at("undo")).y - (await at("retry")).y).toBeGreaterThan(300);
    const [more, flag] = await Promise.all(
      ["more", "flag-mode"].map((it) => action(page, it).boundingBox()),
    );
    expect(flag.width).toBeGreaterThan(2 * more.width);
    expect(flag.x - more.x - more.width).toBeGreaterThan(16);
    await expect(page.locator("header").getByRole("button", { name: "Zoom in" })).toBeVisible();
  });

  test("Export is behind More, and Share too until the game ends", async ({ page }) => {
    const handing = page.locator(':is([data-action="share"], [data-action="export"]):visible');
    await mines.openLayout(page, CHORD);
    await expect(handing).toHaveCount(0);
    await action(page, "more").tap();
    await expect(handing).toHaveCount(2);
    await action(page, "export").tap();
    await expect(stored.button(page, "Save as .mbf")).toBeVisible();
    await page.keyboard.press("Escape");
    await mines.cell(page, 0).press("Enter");
    await expect(handing).toHaveText(["Share"]);
    await expect(action(page, "more")).toBeVisible();
  });
});

test.describe("assists", () => {
  const CORNER = [".*..", "**..", "...*"];

  test("each is off at first, and the page says which cost records", async ({ page }) => {
    await page.goto("settings");
    const card = stored.card(page, "Assists");
    await expect(card.getByRole("checkbox", { checked: false })).toHaveCount(6);
    await expect(card).toContainText("Only the automatic flags keep a game from setting records");
  });

  test("a number flags its mines, then dims, and the game is assisted", async ({ page }) => {
    await presetSettings(page, { auto_flag: true, dim_done: true });
    await mines.openLayout(page, CORNER);
    await mines.open(page, 0, 2, 2);
    await expect(page.locator('[data-done], [data-cell="flag"]')).toHaveCount(0);
    await mines.open(page, 0);
    await mines.expectPicture(page, ["3F2.", "FF..", "...."]);
    await expect(page.locator("[data-done]")).toHaveAttribute("data-index", "0");
    await mines.clear(page, CORNER);
    await expect(page.locator(".assisted")).toContainText("automatic flags");
  });

  test("the clock hides until the end, and moves make tones", async ({ page }) => {
    await presetSettings(page, { hide_clock: true, sounds: true });
    await page.addInitScript(() => {
      window.tones = [];
      OscillatorNode.prototype.start = function () {
        window.tones.push(this.frequency.value);
      };
    });
    await mines.openLayout(page, CORNER);
    await mines.open(page, 0);
    await mines.mark(page, 1);
    await expect(page.getByRole("timer")).toBeHidden();
    await mines.open(page, 4);
    await expect(page.getByRole("timer")).toBeVisible();
    expect(await page.evaluate(() => window.tones)).toEqual([440, 880, 262, 196, 147]);
  });

  test("the figures show during play", async ({ page }) => {
    await presetSettings(page, { live_figures: true });
    await mines.openLayout(page, CORNER);
    await mines.open(page, 0, 2);
    await mines.mark(page, 1, 4);
    await expectFigures(page, { "3BV": "2", Clicks: "4", Efficiency: "50%" });
  });

  test("keys play the cell under the pointer, on cells of 16 px", async ({ page }) => {
    await presetSettings(page, { pointer_keys: true, cell_size: "tiny" });
    await mines.openLayout(page, CHORD);
    expect(await cellSize(page)).toBe(16);
    await mines.cell(page, 14).focus();
    for (const [index, key] of [
      [6, "d"],
      [0, "f"],
      [6, "d"],
    ]) {
      await mines.pointAt(page, index);
      await page.keyboard.press(key);
    }
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("f");
    await mines.expectPicture(page, ["F12..", "113.F", "002.."]);
  });
});

test("the daily tile tells today's state and the streak", async ({ page }) => {
  const tile = page.getByRole("link", { name: /^Daily board/ });
  await page.goto("");
  await expect(tile).toContainText(/Not played yet$/);
  await tile.click();
  await page.locator("[data-start]").press("Enter");
  await action(page, "menu").click();
  await expect(tile).toContainText("In progress");
  const [save] = Object.values(await stored.storedTexts(page, "save:"));
  await tile.click();
  await stored.button(page, "Resume").press("Enter");
  await mines.expectStatus(page, "playing");
  // Or the first cell's Enter would be a double press.
  await page.keyboard.press("Shift");
  await mines.clear(page, layoutOf(JSON.parse(save).game), (_, index) =>
    mines.cell(page, index).press("Enter"),
  );
  await action(page, "menu").click();
  await expect(tile).toContainText(/Won in .*\s+Streak: 1/);
});

test("a loss that luck decided offers No guess, and an avoidable one does not", async ({
  page,
}) => {
  const offer = page.getByRole("link", { name: "Try No guess" });
  const verdicts = new Set();
  // Whether the corner's number proves anything depends on the deal.
  while (verdicts.size < 2) {
    await stored.lose(page, await stored.deal(page, "width=5&height=5&mines=12&deal=classic"));
    const verdict = await statusWith(page, /Unlucky|Poor guess|Avoidable/)
      .locator("strong")
      .textContent();
    const wasForced = !verdict.includes("Avoidable");
    await expect(offer).toHaveCount(wasForced ? 1 : 0);
    if (wasForced) await expect(offer).toHaveAttribute("href", /mines=12&deal=no-guess$/);
    verdicts.add(wasForced);
    await action(page, "new").click();
  }
});

test("on a large monitor Fit keeps cells modest, before a calm background", async ({ page }) => {
  await page.setViewportSize({ width: 1_920, height: 1_080 });
  await mines.openGame(page, "level=beginner");
  expect(await cellSize(page)).toBe(32);
  const backdrop = () => getComputedStyle(document.body, "::before").backgroundImage;
  expect(await page.evaluate(backdrop)).not.toContain("url(");
});

for (const theme of ["light", "classic"]) {
  test(`a browser's forced dark mode leaves the ${theme} theme as it is`, async ({ page }) => {
    // A browser forces dark pages only on a player who prefers them.
    await page.emulateMedia({ colorScheme: "dark" });
    await presetSettings(page, { theme });
    await mines.openLayout(page, CHORD);
    await mines.open(page, 10);
    await painted(page);
    const before = await mines.board(page).screenshot();
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    await painted(page);
    expect((await mines.board(page).screenshot()).equals(before)).toBe(true);
  });
}

test("no style needs light-dark(), which iOS 16 lacks", async ({ page }) => {
  await page.goto("");
  const styles = await page
    .locator("style")
    .evaluateAll((all) => all.map((it) => it.textContent).join());
  expect(styles).toContain("--covered");
  expect(styles.match(/.{0,40}light-dark\(/g)).toBeNull();
});
