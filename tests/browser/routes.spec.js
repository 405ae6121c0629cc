import { board, expectStatus } from "./support/minesweeper.js";
import { SCENES, expectScene, openScene, visitScene } from "./support/scenes.js";
import { action, alertWith, expect, test } from "./support/test.js";

const [MENU] = SCENES;

for (const scene of SCENES) {
  test(`${scene.name} loads and reloads, with its title and a way to the menu`, async ({
    page,
  }) => {
    expect((await openScene(page, scene)).status()).toBe(200);
    await expect(page).toHaveTitle(scene.title);
    expect((await page.reload()).status()).toBe(200);
    await expectScene(page, scene);
    await expect(page).toHaveTitle(scene.title);
    await expect(alertWith(page)).toHaveCount(0);
    if (scene === MENU) return;
    await action(page, "menu").click();
    await expectScene(page, MENU);
  });
}

test("a link leads to every scene with no load, and Back and Forward follow", async ({
  page,
  baseURL,
}) => {
  await openScene(page, MENU);
  let loads = 0;
  page.on("load", () => loads++);
  for (const scene of SCENES.slice(1)) {
    await visitScene(page, scene);
    expect(page.url()).toContain(baseURL + scene.path);
    await page.goBack();
    await expect(page).toHaveTitle(MENU.title);
    await page.goForward();
    await expect(page).toHaveTitle(scene.title);
    await page.goBack();
  }
  expect(loads, "full page loads").toBe(0);
});

test("Back steps between levels, and the link that it undid works again", async ({ page }) => {
  await openScene(page, MENU);
  const expectWidth = (width) => expect(board(page)).toHaveAttribute("aria-colcount", `${width}`);
  for (const [name, width] of [
    [/^Beginner/, 9],
    ["Wide", 40],
  ]) {
    await page.getByRole("link", { name }).click();
    await expectWidth(width);
  }
  await page.goBack();
  await expectWidth(9);
  await page.getByRole("link", { name: "Wide" }).click();
  await expectWidth(40);
});

test("Ctrl + click leaves a link to the browser", async ({ page, context }) => {
  await openScene(page, MENU);
  const opened = context.waitForEvent("page");
  await page.getByRole("link", { name: "Help" }).click({ modifiers: ["ControlOrMeta"] });
  await expect(await opened).toHaveTitle(/^Help/);
  await expect(page).toHaveTitle(MENU.title);
});

test("unknown parameters and a fragment are ignored", async ({ page }) => {
  await page.goto("minesweeper/?utm_source=%E0%A4&level=expert&&=x#top");
  await expectStatus(page, "ready");
  await expect(board(page)).toHaveAttribute("aria-colcount", "30");
});

test("an unknown route says so, and leads to the menu", async ({ page, faults, baseURL }) => {
  faults.allow(/status of 404.*(nowhere|tic-tac-toe\/?\))/);
  for (const address of ["nowhere", "minesweeper/nowhere/deep/down?x=1", "tic-tac-toe"]) {
    expect((await page.goto(address)).status()).toBe(404);
    await expect(page).toHaveTitle(/^Page not found/);
    await page.getByRole("link", { name: "Back to menu" }).click();
    await expectScene(page, MENU);
    await expect(page).toHaveURL(baseURL);
  }
});
