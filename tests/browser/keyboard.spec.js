import { BEFORE_CHORD, CHORD } from "./support/layouts.js";
import {
  board,
  cell,
  cellsShowing,
  expectPicture,
  expectStatus,
  openGame,
  openLayout,
} from "./support/minesweeper.js";
import { SCENES, openScene, visitScene } from "./support/scenes.js";
import { presetSettings } from "./support/settings.js";
import { action, expect, statusWith, test } from "./support/test.js";
import * as noughts from "./support/tictactoe.js";

const focused = (page) => page.locator(":focus");

/** Presses each of the keys, which have spaces between them. */
async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; presses < 40 && !(await target.and(focused(page)).count()); presses++) {
    await press(page, "Tab");
  }
  await expect(target).toBeFocused();
}

test("Minesweeper is won by keyboard alone, and its review is stepped through", async ({
  page,
}) => {
  await openLayout(page, CHORD);
  await tabTo(page, cell(page, 0));
  await press(page, "f ArrowRight ArrowDown Enter");
  await expectPicture(page, BEFORE_CHORD);
  await press(page, "Space End Space PageUp Enter PageDown Enter");
  await expectStatus(page, "won");
  await expect(statusWith(page, "You win!")).toHaveCount(1);

  await tabTo(page, action(page, "review"));
  await press(page, "Enter");
  await expect(page).toHaveTitle(/^Review/);
  await press(page, ", , , ,");
  await expectPicture(page, BEFORE_CHORD);
  await tabTo(page, page.getByRole("slider"));
  await press(page, "Home ArrowRight");
  await expectPicture(page, ["F....", ".....", "....."]);
});

test("tic-tac-toe is reached from the menu and won by keyboard alone", async ({ page }) => {
  await page.goto("./");
  await tabTo(page, page.getByRole("link", { name: "Two players" }));
  await press(page, "Enter");
  await expect(cell(page, 0)).toBeFocused();
  await press(page, "Home Enter ArrowDown Space ArrowRight Enter ArrowUp Enter End PageDown Space");
  await noughts.expectMarks(page, "xo.ox...x");
  await expectStatus(page, "x-won");
  await press(page, "n");
  await noughts.expectMarks(page, ".........");
});

test("the board is one tab stop, and the cursor stops at its edges", async ({ page }) => {
  await openGame(page, "level=beginner");
  await tabTo(page, cell(page, 0));
  for (const [keys, index] of [
    ["ArrowLeft ArrowUp", 0],
    ["End ArrowRight", 8],
    ["PageDown ArrowDown", 80],
    ["Home", 72],
    ["PageUp ArrowDown ArrowRight", 10],
  ]) {
    await press(page, keys);
    await expect(cell(page, index)).toBeFocused();
  }
  await press(page, "Tab");
  await expect(action(page, "undo")).toBeFocused();
  await press(page, "Shift+Tab");
  await expect(cell(page, 10)).toBeFocused();
});

test.describe("keys that come before the next frame", () => {
  /** On a slow device several keys fall between two frames. Here all of them do. */
  async function pressInOneFrame(page, keys) {
    const held = await page.evaluateHandle(() => {
      const frames = { request: requestAnimationFrame, callbacks: [] };
      window.requestAnimationFrame = (callback) => frames.callbacks.push(callback);
      return frames;
    });
    await press(page, keys);
    await held.evaluate(({ request, callbacks }) => {
      window.requestAnimationFrame = request;
      callbacks.forEach((callback) => requestAnimationFrame(callback));
    });
  }

  test("move over a large board, and the view follows", async ({ page }) => {
    await openGame(page, "width=100&height=100&mines=2000");
    await tabTo(page, cell(page, 0));
    await pressInOneFrame(page, "End PageDown ArrowUp ArrowLeft f");
    await expect(cell(page, 9_898)).toBeFocused();
    await expect(cell(page, 9_898)).toBeInViewport({ ratio: 1 });
    await expect(cellsShowing(page, "flag")).toHaveAttribute("data-index", "9898");
  });

  for (const [what, keys, picture] of [
    ["a pause", "p Enter", ["F1...", ".....", "....."]],
    ["the list of keys", "? Escape", ["F1...", ".....", "....."]],
    ["a new game from a pause", "p n", ["F....", ".....", "....."]],
  ]) {
    test(`reach the board after ${what}`, async ({ page }) => {
      await openLayout(page, CHORD);
      await tabTo(page, cell(page, 0));
      await pressInOneFrame(page, `ArrowRight Enter ${keys} ArrowLeft f`);
      await expectPicture(page, picture);
    });
  }

  test("reach the board of a new scene", async ({ page }) => {
    // Once its code is in.
    await noughts.openGame(page, "two-player");
    await action(page, "menu").click();
    await tabTo(page, page.getByRole("link", { name: "Two players" }));
    await pressInOneFrame(page, "Enter ArrowDown Enter");
    await noughts.expectMarks(page, "...x.....");
  });
});

test("a large board's cursor has the focus again when it scrolls back into view", async ({
  page,
}) => {
  await openGame(page, "width=100&height=100&mines=2000");
  await tabTo(page, cell(page, 0));
  await board(page).locator("..").hover();
  await page.mouse.wheel(0, 1_000);
  await expect(board(page)).toBeFocused();
  await page.mouse.wheel(0, -1_000);
  await expect(cell(page, 0)).toBeFocused();
});

test("P pauses, R and F3 retry, N and F2 start anew, and the focus stays", async ({ page }) => {
  await openGame(page, "level=expert&deal=opening");
  await tabTo(page, cell(page, 0));
  for (const [key, sameBoard] of [
    ["r", true],
    ["F3", true],
    ["N", false],
    ["F2", false],
  ]) {
    await press(page, "Enter");
    await expectStatus(page, "playing");
    await press(page, key);
    await expectStatus(page, "ready");
    await expect(action(page, "export")).toBeEnabled({ enabled: sameBoard });
  }
  await press(page, "Enter p");
  await expectStatus(page, "paused");
  await expect(page.getByRole("button", { name: "Resume" })).toBeVisible();
  await press(page, "p");
  await expectStatus(page, "playing");
  await expect(cell(page, 0)).toBeFocused();
});

test("keys held with Ctrl, Alt or Meta are the browser's, and a held F marks once", async ({
  page,
}) => {
  await openLayout(page, CHORD);
  await tabTo(page, cell(page, 0));
  await page.evaluate(() => {
    window.claimed = [];
    addEventListener(
      "keydown",
      (event) => event.defaultPrevented && window.claimed.push(event.key),
    );
  });
  await press(page, "Control+Enter Alt+f Meta+f Control+ArrowDown Alt+h");
  expect(await page.evaluate(() => window.claimed)).toEqual([]);
  await page.keyboard.down("f");
  await page.keyboard.down("f");
  await expectPicture(page, ["F....", ".....", "....."]);
});

test("with letter keys off, only the other keys act", async ({ page }) => {
  await presetSettings(page, { letter_keys: false });
  await openLayout(page, CHORD);
  await tabTo(page, cell(page, 0));
  await press(page, "f ArrowRight Space n p");
  await expectPicture(page, [".1...", ".....", "....."]);
  await press(page, "F2");
  await expectStatus(page, "ready");
});

test("? lists the keys, holds the others back, and Escape returns the focus", async ({ page }) => {
  await openLayout(page, CHORD);
  await tabTo(page, cell(page, 0));
  await press(page, "ArrowRight Enter ?");
  const dialog = page.getByRole("dialog", { name: "Keys" });
  await expect(dialog).toContainText("Retry the same board");
  await expect(dialog.locator(":focus")).toHaveCount(1);
  await press(page, "n Escape");
  await expect(dialog).toBeHidden();
  await expect(board(page)).toHaveAttribute("data-status", "playing");
  await expect(cell(page, 1)).toBeFocused();
});

test("a new scene puts the focus on its board, or else on its title", async ({ page }) => {
  const [menu, ...others] = SCENES;
  await openScene(page, menu);
  for (const scene of others) {
    await visitScene(page, scene);
    const hasBoard = await page.getByRole("grid").count();
    const stop = hasBoard ? '[role="gridcell"][tabindex="0"]' : "h1";
    await expect(page.locator(stop), scene.name).toBeFocused();
    await page.goBack();
    await expect(page.getByRole("heading", { name: "Ninesquare" })).toBeFocused();
  }
});

test("the focus survives a button that its own press removes", async ({ page }) => {
  await openLayout(page, CHORD);
  await tabTo(page, cell(page, 0));
  await press(page, "ArrowRight Enter p");
  await tabTo(page, page.getByRole("button", { name: "Resume" }));
  await press(page, "Enter");
  await expect(cell(page, 1)).toBeFocused();
  await press(page, "Home Enter");
  await tabTo(page, page.getByRole("button", { name: "Play again" }));
  await press(page, "Enter");
  await expect(cell(page, 0)).toBeFocused();
});

test("every tab stop of every scene shows the focus", async ({ page }) => {
  for (const scene of SCENES) {
    await openScene(page, scene);
    const stops = [];
    for (await press(page, "Tab"); ; await press(page, "Tab")) {
      const stop = await page.evaluate(() => {
        const element = document.activeElement;
        if (element === document.body || element.visited) return undefined;
        element.visited = true;
        // A hidden input shows its focus on its label.
        const ringed = [element, element.nextElementSibling, element.closest("label")].some(
          (part) =>
            part &&
            getComputedStyle(part).outlineStyle !== "none" &&
            getComputedStyle(part).opacity !== "0",
        );
        return { ringed, html: element.outerHTML.slice(0, 80) };
      });
      if (!stop) break;
      stops.push(stop);
    }
    expect(stops.length, scene.name).toBeGreaterThan(3);
    expect(
      stops.filter(({ ringed }) => !ringed),
      scene.name,
    ).toEqual([]);
  }
});
