// A newcomer's way in: the menu, a fair first game, and a plain result.

import { CHRISTMAS, clearDaily, openChristmas } from "./support/counting.js";
import * as mines from "./support/minesweeper.js";
import { SCENES, openScene } from "./support/scenes.js";
import * as stored from "./support/stored.js";
import { action, alertWith, expect, statusWith, test } from "./support/test.js";

const [MENU] = SCENES;
const link = (page, name) => page.getByRole("link", { name });
const title = (page) => page.getByRole("heading", { level: 1 });

for (const [width, height, hasTouch] of [
  [390, 720, true],
  [1366, 680, false],
]) {
  test.describe(`on ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch });

    for (const lang of ["en", "zh"]) {
      test(`the menu has at most 16 controls, all in view, in ${lang}`, async ({ page }) => {
        await openScene(page, { ...MENU, address: `?lang=${lang}` });
        const controls = await page.locator(":is(a, button, input):visible").all();
        expect(controls.length).toBeLessThanOrEqual(16);
        for (const control of controls) await expect(control).toBeInViewport({ ratio: 1 });
      });
    }

    test("two presses open an area, and Classic is one press away and is remembered", async ({
      page,
    }) => {
      await openScene(page, MENU);
      await action(page, "play").click();
      await expect(title(page)).toHaveText("Beginner · No guess");
      await mines.open(page, 72);
      await mines.expectCell(page, 72, "0");
      await action(page, "new").click();
      await link(page, "Classic").click();
      await expect(title(page)).toHaveText("Beginner · Classic");
      await page.goto("minesweeper?level=expert");
      await expect(title(page)).toHaveText("Expert · Classic");
    });
  });
}

test("Play opens the last level, unless there is a game to continue", async ({ page }) => {
  const rows = await stored.deal(page, "level=intermediate");
  await action(page, "menu").click();
  await expect(action(page, "play")).toHaveText(/^ContinueIntermediate/);
  await page.goBack();
  await action(page, "pause").click();
  await stored.lose(page, rows);
  await action(page, "menu").click();
  await expect(action(page, "play")).toHaveText("PlayIntermediate · No guess");
});

test("every route is within three links of the menu", async ({ page, baseURL }) => {
  test.slow();
  // A review needs a game.
  await mines.clear(page, await stored.deal(page));
  const sceneOf = (href) =>
    SCENES.find(({ path }) => new URL(path, baseURL).pathname === new URL(href).pathname);
  const reached = new Set([MENU]);
  let last = [MENU];
  for (let presses = 0; presses < 3; presses++) {
    const found = new Set();
    for (const scene of last) {
      await openScene(page, scene);
      const targets = await page
        .locator("a:visible")
        .evaluateAll((all) => all.map(({ href }) => href));
      targets.map(sceneOf).forEach((next) => reached.has(next) || found.add(next));
    }
    last = [...found];
    last.forEach((scene) => reached.add(scene));
  }
  expect(SCENES.filter((scene) => !reached.has(scene)).map(({ name }) => name)).toEqual([]);
});

test("a board too dense for No guess says so, and offers the nearest that is not", async ({
  page,
}) => {
  await mines.openGame(page, "width=5&height=5&mines=20");
  await expect(
    page.getByText("Too many mines for No guess, so this board is Classic."),
  ).toBeVisible();
  await link(page, "Fewer mines (7)").click();
  await expect(title(page)).toHaveText("5 × 5, 7 mines · No guess");

  await page.goto("minesweeper/custom");
  await page.locator('[name="mines"]').fill("235");
  await page.keyboard.press("Enter");
  await expect(alertWith(page, "needs room for an opening")).toBeVisible();
  await link(page, "Play it as Classic").click();
  await expect(title(page)).toHaveText("20 × 12, 235 mines · Classic");
});

test("a result has its time, with the figures and their meanings a press away", async ({
  page,
}) => {
  await mines.clear(page, await stored.deal(page));
  await expect(statusWith(page, /You win!\d+\.\d\d s/)).toBeVisible();
  await expect(statusWith(page, "First win")).toBeVisible();
  await expect(stored.figure(page, "3BV")).toHaveCount(0);
  await action(page, "figures").click();
  await action(page, "explain").click();
  await expect(page.getByRole("dialog")).toContainText("the fewest left clicks that clear it");
  await mines.clear(page, await stored.deal(page));
  await expect(stored.figure(page, "3BV")).toBeVisible();
});

test("the third win offers the next level", async ({ page }) => {
  for (const wins of [1, 2, 3]) {
    await page.goto("help");
    await mines.clear(page, await stored.deal(page, "level=beginner&deal=opening"));
    await expect(page.locator(".feats p").first()).toBeVisible();
    await expect(link(page, "Try Intermediate")).toHaveCount(wins === 3 ? 1 : 0);
  }
  await link(page, "Try Intermediate").click();
  await expect(title(page)).toHaveText("Intermediate · Opening");
});

test.describe("the daily board", () => {
  test.use(stored.CLIPBOARD);

  test("says when the next comes, and its streak stands past midnight", async ({ page }) => {
    await openChristmas(page, "21:30");
    await clearDaily(page, CHRISTMAS);
    await expect(page.getByText(/Next board in 2 h (30|29) min/)).toBeVisible();
    await page.clock.setSystemTime("2026-12-26T23:58:00Z");
    await link(page, "Play today's board").click();
    await page.locator("[data-start]").click();
    await page.clock.setSystemTime("2026-12-27T00:02:00Z");
    await expect(link(page, "Play today's board")).toBeVisible();
    await expect(page.getByText("Streak: 1")).toBeVisible();
  });

  test("says of a past day only what is true of that day", async ({ page }) => {
    await openChristmas(page);
    await clearDaily(page, CHRISTMAS);
    await page.clock.setSystemTime("2026-12-26T09:00:00Z");
    await expect(link(page, "Play today's board")).toBeVisible();
    const text = await stored.copied(page, stored.button(page, "Copy result"));
    expect(text).toContain("Won in");
    expect(text).not.toContain("Streak");
    await page.goto("minesweeper/daily?date=2026-03-01");
    await page.locator("[data-start]").click();
    await action(page, "hint").click();
    await expect(page.getByRole("dialog")).toContainText("this day sets no record");
    await expect(page.getByRole("dialog")).not.toContainText("streak");
  });
});
