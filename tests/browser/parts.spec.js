// The release loads later pages, the coach and other languages as parts of their own.

import { CHORD } from "./support/layouts.js";
import { expectPicture, expectStatus, open, openGame, openLayout } from "./support/minesweeper.js";
import { SCENES, expectScene, follow, openScene, sceneNamed } from "./support/scenes.js";
import { action, alertWith, expect, holdRequests, statusWith, test } from "./support/test.js";

const [MENU] = SCENES;
/** All that is not in the first download, the words aside. */
const LATER = /\/(split_(?!words_)|chunk_|worker-)/;
const BEGUN = [".....", ".1...", "....."];

test("a first game needs no later part, no worker and no other language", async ({
  page,
  context,
}) => {
  await holdRequests(context, LATER);
  await holdRequests(context, /split_words_zh/);
  await openScene(page, MENU);
  for (const level of ["beginner", "intermediate", "expert"]) {
    await openGame(page, `level=${level}&deal=no-guess`);
    await open(page, 40);
    await expect(page.locator('[data-index="40"]')).toHaveAttribute("data-cell", "0");
  }
  await openScene(page, sceneNamed("Daily"));
});

test("a page that is still loading says so", async ({ page, context }) => {
  const release = await holdRequests(context, LATER);
  await openScene(page, MENU);
  await page.getByRole("link", { name: "Two players" }).click();
  await expect(statusWith(page, "Loading…")).toBeVisible();
  release();
  await expectScene(page, sceneNamed("TwoPlayer"));
  await expect(statusWith(page, "Loading…")).toHaveCount(0);
});

test.describe("when a part can't be fetched", () => {
  test.beforeEach(({ faults }) => faults.allow(/Failed to (load resource|fetch)/));

  test("every later page says so, and comes with a retry", async ({ page }) => {
    for (const scene of SCENES.filter(({ name }) => !/^(Menu|Minesweeper|Daily)$/.test(name))) {
      await page.route(LATER, (route) => route.abort());
      await page.goto(scene.address);
      await expect(alertWith(page, "This page can't be shown"), scene.name).toBeVisible();
      await page.unroute(LATER);
      await action(page, "try-again").click();
      await expectScene(page, scene);
      await expect(alertWith(page)).toHaveCount(0);
    }
  });

  test("the game in progress is untouched", async ({ page }) => {
    await page.route(LATER, (route) => route.abort());
    await openLayout(page, CHORD);
    await open(page, 6);
    await action(page, "hint").click();
    await expect(alertWith(page, "No hint could be worked out")).toBeVisible();
    await follow(page, "records");
    await expect(alertWith(page, "This page can't be shown")).toBeVisible();
    await page.goBack();
    await expectStatus(page, "paused");
    await action(page, "pause").click();
    await expectPicture(page, BEGUN);
  });

  test("the language stays until its words have come", async ({ page }) => {
    await page.route(/split_words_zh/, (route) => route.abort());
    await openScene(page, MENU);
    await page.getByRole("button", { name: "中文" }).click();
    await expect(alertWith(page, "The language can't be changed")).toBeVisible();
    await page.unroute(/split_words_zh/);
    await action(page, "try-again").click();
    await expect(page.getByRole("heading", { name: "九宫" })).toBeVisible();
    await expect(alertWith(page)).toHaveCount(0);
  });
});

test("a link that is pasted after a redirected load opens its game", async ({ page, baseURL }) => {
  await page.goto("tic-tac-toe/link?moves=1-5");
  await expect(page.locator('[data-mark="x"]')).toHaveCount(1);
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, `${baseURL}tic-tac-toe/link?moves=3-519`);
  await expect(page.locator('[data-mark="x"]')).toHaveCount(2);
});
