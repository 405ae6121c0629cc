import { AFTER_CHORD, BEFORE_CHORD, CHORD } from "./support/layouts.js";
import {
  cell,
  centre,
  expectCounter,
  expectPicture,
  expectStatus,
  mark,
  open,
  openLayout,
  pointAt,
} from "./support/minesweeper.js";
import { expect, test } from "./support/test.js";

const COVERED = [".....", ".....", "....."];
const BLOCK = [1, 2, 5, 7, 10, 11, 12];

const down = (page, button) => page.mouse.down({ button });
const up = (page, button) => page.mouse.up({ button });

const pressed = (page) =>
  page
    .locator('[role="gridcell"][data-cell="covered"][data-pressed]')
    .evaluateAll((cells) => cells.map(({ dataset }) => Number(dataset.index)));
const expectPressed = (page, indexes) => expect.poll(() => pressed(page)).toEqual(indexes);

test.describe("one button", () => {
  test.beforeEach(({ page }) => openLayout(page, CHORD));

  test("the pressed look follows a drag, and the release opens", async ({ page }) => {
    await pointAt(page, 0);
    await down(page, "left");
    await expectPressed(page, [0]);
    await pointAt(page, 6);
    await expectPressed(page, [6]);
    await expectPicture(page, COVERED);
    await up(page, "left");
    await expectPicture(page, [".....", ".1...", "....."]);
    await expectPressed(page, []);
  });

  test("the right button marks as it goes down, and only once", async ({ page }) => {
    await pointAt(page, 0);
    await down(page, "right");
    await expectPicture(page, ["F....", ".....", "....."]);
    await pointAt(page, 1);
    await up(page, "right");
    await expectPicture(page, ["F....", ".....", "....."]);
  });

  test("a release outside the board does nothing", async ({ page }) => {
    await pointAt(page, 6);
    await down(page, "left");
    await page.mouse.move(2, 400, { steps: 3 });
    await expectPressed(page, []);
    await up(page, "left");
    await pointAt(page, 6);
    await expectPressed(page, []);
    await expectPicture(page, COVERED);
  });

  test("a press that began outside the board opens nothing", async ({ page }) => {
    await page.mouse.move(2, 400);
    await down(page, "left");
    await pointAt(page, 6);
    await up(page, "left");
    await expectPicture(page, COVERED);
  });

  test("a window that loses focus drops the press", async ({ page }) => {
    await pointAt(page, 6);
    await down(page, "left");
    await expectPressed(page, [6]);
    await page.evaluate(() => dispatchEvent(new FocusEvent("blur")));
    await expectPressed(page, []);
    await up(page, "left");
    await expectPicture(page, COVERED);
  });

  test("the context menu never shows over the board, even after the end", async ({ page }) => {
    await page.evaluate(() => {
      window.menus = [];
      addEventListener("contextmenu", (event) => window.menus.push(event), true);
    });
    await mark(page, 1);
    await open(page, 0);
    await expectStatus(page, "lost");
    await mark(page, 2);
    const prevented = await page.evaluate(() => window.menus.map((menu) => menu.defaultPrevented));
    expect(prevented).toEqual([true, true]);
  });
});

test("Ctrl + left on macOS marks once, and opens nothing", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "platform", { value: "MacIntel" }),
  );
  await openLayout(page, CHORD);
  await cell(page, 0).click({ modifiers: ["Control"] });
  await expectPicture(page, ["F....", ".....", "....."]);
});

test.describe("chords", () => {
  test.beforeEach(async ({ page }) => {
    await openLayout(page, CHORD);
    await open(page, 6);
    await mark(page, 0);
    await pointAt(page, 6);
  });

  for (const [first, second] of [
    ["left", "right"],
    ["right", "left"],
  ]) {
    for (const [lifted, last] of [
      [first, second],
      [second, first],
    ]) {
      test(`${first} and ${second} down, then ${lifted} up, chords once`, async ({ page }) => {
        await down(page, first);
        await down(page, second);
        await expectPressed(page, BLOCK);
        await expectPicture(page, BEFORE_CHORD);
        await up(page, lifted);
        await expectPicture(page, AFTER_CHORD);
        await pointAt(page, 9);
        await up(page, last);
        await expectPicture(page, AFTER_CHORD);
        await expectCounter(page, 3);
      });
    }
  }

  const clicks = {
    "a left click": {},
    "a middle click": { button: "middle" },
    "Shift + left": { modifiers: ["Shift"] },
  };
  for (const [name, options] of Object.entries(clicks)) {
    test(`${name} on a number chords`, async ({ page }) => {
      await cell(page, 6).click(options);
      await expectPicture(page, AFTER_CHORD);
    });
  }

  test("a middle click or Shift + left on a covered cell opens nothing", async ({ page }) => {
    await cell(page, 9).click({ button: "middle" });
    await cell(page, 9).click({ modifiers: ["Shift"] });
    await expectPicture(page, BEFORE_CHORD);
  });

  test("with too many or too few flags, nothing opens", async ({ page }) => {
    await mark(page, 1);
    await open(page, 6);
    await mark(page, 0, 1);
    await open(page, 6);
    await expectPicture(page, [".....", ".1...", "....."]);
  });

  test("with a wrong flag, everything opens and the game is lost", async ({ page }) => {
    await mark(page, 0, 1);
    await open(page, 6);
    await expectStatus(page, "lost");
    await expectPicture(page, ["!x2*.", "113*.", "002*."]);
  });

  test("the 1.5 click flags and then chords", async ({ page }) => {
    await mark(page, 0);
    await down(page, "right");
    const { x, y } = await centre(page, 6);
    await page.mouse.move(x, y, { steps: 4 });
    await down(page, "left");
    await up(page, "left");
    await up(page, "right");
    await expectPicture(page, AFTER_CHORD);
  });
});

for (const [held, tapped] of [
  ["left", "right"],
  ["right", "left"],
]) {
  test(`with ${held} held, each tap of ${tapped} chords where the pointer is`, async ({ page }) => {
    await openLayout(page, ["*.*.*", ".....", "*.*.*"]);
    await open(page, 1, 3);
    await mark(page, 0, 2, 4);
    await pointAt(page, 1);
    await down(page, held);
    await down(page, tapped);
    await up(page, tapped);
    await expectPicture(page, ["F2F2F", "242..", "....."]);
    await pointAt(page, 3);
    await down(page, tapped);
    await up(page, tapped);
    await pointAt(page, 10);
    await up(page, held);
    await expectPicture(page, ["F2F2F", "24242", "....."]);
  });
}
