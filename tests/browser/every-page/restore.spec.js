// What one press destroys, one press restores, in view, or it asks first.

import { CHRISTMAS, openChristmas } from "../support/counting.js";
import { CHORD } from "../support/layouts.js";
import * as mines from "../support/minesweeper.js";
import { SCENES, expectScene, openScene } from "../support/scenes.js";
import { button, fixture, gamesInProgress, storeTexts, storedTexts } from "../support/stored.js";
import { action, expect, painted, test } from "../support/test.js";
import * as noughts from "../support/tictactoe.js";

test.use({ viewport: { width: 360, height: 640 } });

const match = (opponent, moves) => ({
  version: 1,
  opponent,
  computer_first: false,
  moves,
  counted: false,
});
const tally = (opponent) => ({ version: 1, opponent, won: 2, drawn: 1, lost: 0 });
const drills = JSON.parse(fixture("drills-v1.json"));
const VALUES = {
  drills: { ...drills, drills: drills.drills.map((drill) => ({ ...drill, due_at: 0 })) },
  "tic-tac-toe:classic": match("classic", "04"),
  "tic-tac-toe:two-player": match("two-player", "04"),
  "tic-tac-toe:ultimate-medium": match("ultimate-medium", "2-e12"),
  "tally:classic": tally("classic"),
  "tally:two-player": tally("two-player"),
};
const TEXTS = Object.fromEntries(
  Object.entries(VALUES).map(([key, it]) => [key, JSON.stringify(it)]),
);

/** All that the player has, as names that stay the same while they have it. */
async function belongings(page) {
  const stored = Object.entries(await storedTexts(page)).flatMap(([key, text]) => {
    const value = JSON.parse(text);
    if (key === "drills") return value.drills.map(({ id }) => JSON.stringify(id));
    return /^(save|tally|tic-tac-toe):/.test(key) ? `${key} ${value.moves ?? value.won ?? ""}` : [];
  });
  return [...stored, ...(/moves=[^&]+/.exec(page.url()) ?? [])];
}

const DRILLS = {
  name: "Drills",
  address: "minesweeper/puzzles?mode=drills",
  ready: "[data-puzzle]",
};

for (const scene of [...SCENES, DRILLS]) {
  test(`no button of ${scene.name} destroys what one press does not restore`, async ({ page }) => {
    test.slow();
    // Undo takes back one move, which one press makes again.
    const buttons = page.locator(
      'main button:visible:not([aria-disabled="true"], [data-action="undo"])',
    );
    page.on("filechooser", () => {});
    for (let at = 0; ; at++) {
      await page.goto("help");
      await storeTexts(page, TEXTS);
      await openScene(page, scene);
      if (scene.name.endsWith("ByLink")) await noughts.play(page, 4);
      if (
        scene.name === "Minesweeper" &&
        (await mines.board(page).getAttribute("data-status")) === "ready"
      )
        await mines.open(page, 0);
      await expectScene(page, scene);
      await painted(page);
      if (at >= (await buttons.count())) break;
      const [before, name] = [await belongings(page), await buttons.nth(at).textContent()];
      await buttons.nth(at).press("Enter");
      await painted(page);
      const after = await belongings(page);
      if (before.every((it) => after.includes(it))) continue;
      await expect(action(page, "restore"), name).toBeInViewport({ ratio: 1 });
      await action(page, "restore").click();
      await expect.poll(() => belongings(page), name).toEqual(expect.arrayContaining(before));
    }
  });
}

test("today's daily is restored from the list, and the menu's tile follows", async ({ page }) => {
  await openChristmas(page);
  await mines.open(page, CHRISTMAS.start);
  await mines.openLayout(page, CHORD);
  await mines.open(page, 6);
  await action(page, "menu").click();
  await expect(await gamesInProgress(page)).toHaveCount(2);
  const tile = page.locator(".daily");
  await expect(tile).toContainText("In progress");
  await button(page, /^Discard Daily/).click();
  await expect(tile).toContainText("Abandoned");
  await action(page, "restore").click();
  await expect(tile).toContainText("In progress");
  await expect(page.getByRole("dialog").getByRole("link")).toHaveCount(2);
});

test("a game by link whose winning move was not sent is restored after Restart", async ({
  page,
}) => {
  await noughts.openGame(page, "link?moves=4-1425");
  await noughts.play(page, 2);
  await action(page, "new").click();
  await noughts.expectMarks(page, ".........");
  await action(page, "restore").click();
  await noughts.expectMarks(page, "xxxoo....");
  await expect(page).toHaveURL(/moves=5-14253/);
});
