import { CHORD } from "./support/layouts.js";
import { cell, expectPicture, expectStatus, open, openLayout } from "./support/minesweeper.js";
import { action, expect, statusWith, test } from "./support/test.js";
import { openGame, play } from "./support/tictactoe.js";

async function expectLanguage(page, lang) {
  await expect(page).toHaveTitle(
    lang === "zh" ? /^[^a-z]*九宫[^a-z]*$/ : /^[^九]*Ninesquare[^九]*$/,
  );
  await expect(page.locator("html")).toHaveAttribute("lang", lang === "zh" ? "zh-Hans" : "en");
}

test("the language is the first of the browser's that the app speaks, or English", async ({
  context,
}) => {
  for (const [languages, lang] of [
    [["zh-TW"], "zh"],
    [["fr", "zh-CN", "en"], "zh"],
    [["en-US", "zh"], "en"],
    [["fr"], "en"],
  ]) {
    const page = await context.newPage();
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "languages", { value }),
      languages,
    );
    await page.goto("help");
    await page.getByRole("main").waitFor();
    await expectLanguage(page, lang);
    await page.close();
  }
});

test("the switch keeps the game, relabels its cells, and is remembered", async ({ page }) => {
  await openLayout(page, CHORD);
  await open(page, 6);
  await page.getByRole("button", { name: "中文" }).click();
  await expectLanguage(page, "zh");
  await expectStatus(page, "playing");
  await expectPicture(page, [".....", ".1...", "....."]);
  await expect(cell(page, 0)).toHaveAccessibleName("第 1 行第 1 列：未翻开");
  await page.goto("./");
  await expect(page.getByRole("link", { name: "初级" })).toBeVisible();
  await expectLanguage(page, "zh");
});

test("lang= follows the player through links, and is not remembered", async ({ page }) => {
  await page.goto("help?lang=zh");
  await action(page, "menu").click();
  await page.getByRole("link", { name: "设置" }).click();
  await page.reload();
  await expect(page).toHaveTitle(/^设置/);
  await page.goto("settings");
  await expect(page).toHaveTitle(/^Settings/);
});

test("the switch overrides lang=, also after a reload", async ({ page }) => {
  await page.goto("minesweeper?level=expert&lang=zh");
  await page.getByRole("button", { name: "English" }).click();
  await page.reload();
  await expect(page).toHaveTitle(/^Expert/);
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("tic-tac-toe has its familiar words", async ({ page }) => {
    await page.goto("./");
    await expect(page.getByRole("heading", { name: "井字棋" })).toBeVisible();
    await expect(page.getByRole("link", { name: "单人模式" })).toBeVisible();
    await openGame(page, "two-player");
    await expect(statusWith(page, "目前没有赢家")).toHaveCount(1);
    await expect(action(page, "menu")).toHaveText("返回菜单");
    await expect(action(page, "new")).toHaveText("重新开始");
    await play(page, 0, 1, 2, 4, 3, 5, 7, 6, 8);
    await expect(statusWith(page, "平局")).toHaveCount(1);
  });
});
