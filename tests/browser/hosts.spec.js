// What a host or a browser may refuse, with stand-ins for those that can't be had.

import { CHORD } from "./support/layouts.js";
import { board, expectStatus, openLayout } from "./support/minesweeper.js";
import { expectScene, openScene, sceneNamed } from "./support/scenes.js";
import { CLIPBOARD } from "./support/stored.js";
import { action, alertWith, expect, painted, test } from "./support/test.js";
import { openGame } from "./support/tictactoe.js";

test("a position too long for the host is written in the fragment, and reloads", async ({
  page,
}) => {
  const position = `position=100x100x999-${"c".repeat(10_000)}`;
  expect((await page.request.get(`minesweeper/analysis/?${position}`)).status()).toBe(414);
  await page.goto(`minesweeper/analysis#${position}`);
  await page.locator('[data-index="0"]').click();
  await expect(page).not.toHaveURL(new RegExp(`${position}$`));
  expect(new URL(page.url()).search).toBe("");
  await page.reload();
  await expect(board(page)).toHaveAttribute("aria-colcount", "100");
});

test.describe("with a share sheet that is still open", () => {
  test.use(CLIPBOARD);

  test("a second Share does nothing", async ({ page }) => {
    await page.addInitScript(() => {
      window.shares = 0;
      navigator.share = () =>
        window.shares++
          ? Promise.reject(new DOMException("", "InvalidStateError"))
          : new Promise(() => {});
      navigator.clipboard.writeText = async () => void (window.hasCopied = true);
    });
    await openLayout(page, CHORD);
    await action(page, "share").click();
    await action(page, "share").click();
    await page.waitForFunction(() => window.shares === 2);
    await painted(page);
    expect(await page.evaluate(() => window.hasCopied)).toBeUndefined();
  });
});

test("a cancel from inside a dialog leaves it open", async ({ page }) => {
  await openScene(page, sceneNamed("Help"));
  await page.keyboard.press("?");
  await page.locator("dialog h2").dispatchEvent("cancel", { bubbles: true });
  await painted(page);
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("quick choices stay within Safari's limit on history writes", async ({ page }) => {
  await page.addInitScript(() => {
    const times = [];
    for (const name of ["pushState", "replaceState"]) {
      const write = history[name].bind(history);
      history[name] = (...values) => {
        const now = performance.now();
        times.push(now);
        window.isRefused ||= times.filter((then) => now - then < 10_000).length > 100;
        if (window.isRefused) throw new DOMException("Too many", "SecurityError");
        write(...values);
      };
    }
  });
  await openGame(page, "single?level=easy");
  await page.getByRole("radio", { name: "Easy" }).focus();
  for (let press = 0; press < 152; press++) await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/level=perfect/);
  await expectStatus(page, "playing");
  await action(page, "menu").click();
  await expectScene(page, sceneNamed("Menu"));
  await expect(alertWith(page)).toHaveCount(0);
  expect(await page.evaluate(() => window.isRefused)).toBe(false);
});
