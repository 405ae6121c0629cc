import { open, openGame, expectStatus } from "./support/minesweeper.js";
import { SCENES, openScene } from "./support/scenes.js";
import { choose } from "./support/settings.js";
import { action, alertWith, expect, test } from "./support/test.js";

const WASM = /ninesquare_bg\.wasm$/;

test("a loading screen shows until the wasm is in", async ({ page }) => {
  const held = new Promise((resolve) => void page.route(WASM, resolve));
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.getByText("Loading Ninesquare")).toBeVisible();
  await expect(alertWith(page)).toHaveCount(0);
  await (await held).continue();
  await expect(page.getByRole("link", { name: /^Beginner/ })).toBeVisible();
  await expect(page.getByText("Loading Ninesquare")).toHaveCount(0);
});

const FAILURES = {
  "the wasm is unreachable": (page) => page.route(WASM, (route) => route.abort()),
  "the wasm is damaged": (page) =>
    page.route(WASM, (route) => route.fulfill({ body: "<p>", contentType: "application/wasm" })),
  "its script is missing": (page) =>
    page.route(/ninesquare\.js$/, (route) => route.fulfill({ status: 404 })),
  "its words are unreachable": (page) => page.route(/split_words_/, (route) => route.abort()),
  "the browser has no WebAssembly": (page) => page.addInitScript(() => delete window.WebAssembly),
};

for (const [name, breakIt] of Object.entries(FAILURES)) {
  test(`a plain message shows if ${name}`, async ({ page, faults }) => {
    faults.allow(/Failed to (load resource|fetch)|WebAssembly/);
    await breakIt(page);
    await page.goto("./");
    await expect(alertWith(page).getByText("could not start")).toBeVisible();
    await expect(page.getByText("Loading Ninesquare")).toBeHidden();
    await page.goto("help?lang=zh");
    await expect(alertWith(page).getByText("无法启动")).toBeVisible();
    await expect(page.getByText("could not start")).toBeHidden();
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says that it needs it", async ({ page }) => {
    await page.goto("./");
    expect(await page.locator("body").innerText()).toContain("needs JavaScript");
  });
});

test.describe("with storage blocked", () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const get = () => {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
        Object.defineProperty(window, name, { get });
      }
    }),
  );

  test("every scene opens, and a board is dealt", async ({ page }) => {
    for (const scene of SCENES) await openScene(page, scene);
    await openGame(page, "level=expert&deal=no-guess");
    await open(page, 0);
    await expectStatus(page, "playing");
  });

  test("a setting holds for the visit", async ({ page }) => {
    await page.goto("settings");
    await choose(page, "Board type", "Opening");
    await action(page, "menu").click();
    await page.getByRole("link", { name: /^Beginner/ }).click();
    await expect(page).toHaveTitle(/^Beginner · Opening/);
  });
});
