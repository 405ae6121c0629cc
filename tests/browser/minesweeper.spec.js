import { CHORD } from "./support/layouts.js";
import {
  board,
  cell,
  cellsShowing,
  clear,
  expectCell,
  expectCounter,
  expectPicture,
  expectStatus,
  indexesOf,
  mark,
  open,
  openGame,
  openLayout,
  picture,
  pointAt,
} from "./support/minesweeper.js";
import { action, expect, painted, statusWith, test } from "./support/test.js";

for (const [level, width, height, mines] of [
  ["beginner", 9, 9, 10],
  ["intermediate", 16, 16, 40],
  ["expert", 30, 16, 99],
]) {
  test(`${level} is ${width} × ${height} with ${mines} mines`, async ({ page }) => {
    await openGame(page, `level=${level}`);
    await expect(board(page)).toHaveAttribute("aria-colcount", String(width));
    await expect(board(page)).toHaveAttribute("aria-rowcount", String(height));
    await expect(cellsShowing(page, "covered")).toHaveCount(width * height);
    await expectCounter(page, mines);
  });
}

test("wide is 40 × 18, and shows its mine count once the mines are laid", async ({ page }) => {
  await openGame(page, "level=wide");
  await expect(board(page)).toHaveAttribute("aria-colcount", "40");
  await expect(board(page)).toHaveAttribute("aria-rowcount", "18");
  await expect(page.locator("[data-counter]")).not.toContainText(/\d/);
  await open(page, 380);
  await expectStatus(page, "playing");
  const mines = Number(await page.locator("[data-counter]").getAttribute("data-counter"));
  // 86, give or take six standard deviations.
  expect(Math.abs(mines - 86)).toBeLessThan(53);
});

test("the first click is safe with a mine in every other cell, and wins", async ({ page }) => {
  await openGame(page, "width=3&height=3&mines=8&deal=classic");
  await open(page, 2);
  await expectPicture(page, ["FF3", "FFF", "FFF"]);
  await expectStatus(page, "won");
});

test("the Opening deal keeps the neighbours safe too", async ({ page }) => {
  await openGame(page, "width=5&height=5&mines=16&deal=opening");
  await open(page, 12);
  await expectPicture(page, ["FFFFF", "F535F", "F303F", "F535F", "FFFFF"]);
});

test("a flag set before the first click stays, and does not start the game", async ({ page }) => {
  await openGame(page, "level=expert");
  await mark(page, 0);
  await expectCounter(page, 98);
  await expectStatus(page, "ready");
  await open(page, 0, 255);
  await expectStatus(page, "playing");
  await expectCell(page, 0, "flag");
  await expectCounter(page, 98);
});

test("a flood leaves a flag in place, and the counter goes below zero", async ({ page }) => {
  await openLayout(page, ["....", "....", "...*"]);
  await mark(page, 1, 11);
  await open(page, 0);
  await expectPicture(page, ["0F00", "0011", "001F"]);
  await expectCounter(page, -1);
  await expect(page.locator("[data-counter]")).toContainText(/[-−]0*1/);
});

test("a win flags the mines, zeroes the counter, says so once and freezes", async ({ page }) => {
  await openLayout(page, CHORD);
  await clear(page, CHORD);
  await expectCounter(page, 0);
  await mark(page, 0);
  await expectPicture(page, ["F12F2", "113F3", "002F2"]);
  await expect(statusWith(page, "You win!")).toHaveCount(1);
});

test("a loss shows the mines, the one hit and the wrong flags, and freezes", async ({ page }) => {
  await openLayout(page, CHORD);
  await mark(page, 3, 1);
  await open(page, 6, 0);
  await expectStatus(page, "lost");
  await open(page, 10);
  await mark(page, 4);
  await expectPicture(page, ["!x.F.", ".1.*.", "...*."]);

  const message = statusWith(page, "Game over");
  await expect(message).toHaveCount(1);
  const [text, field] = [await message.boundingBox(), await board(page).boundingBox()];
  const apart = (a, b) => a.x + a.width <= b.x || a.y + a.height <= b.y;
  expect(apart(text, field) || apart(field, text), "the message is off the board").toBe(true);

  await page.mouse.move(0, 0);
  const looks = new Set();
  for (const index of [0, 1, 2, 3, 8]) {
    looks.add(
      await cell(page, index).evaluate((element) =>
        [null, "::before", "::after"]
          .map((part) => getComputedStyle(element, part))
          .flatMap((style) => [style.background, style.maskImage, style.content])
          .join(),
      ),
    );
  }
  expect(looks.size, "hit, wrong flag, covered, right flag and mine all differ").toBe(5);
});

test("the face smiles, tenses while a cell is held, and shows the result", async ({ page }) => {
  await openLayout(page, CHORD);
  const looks = new Set();
  const look = async () => {
    await painted(page);
    looks.add(await action(page, "new").evaluate((face) => face.outerHTML));
  };
  await look();
  await pointAt(page, 0);
  await page.mouse.down();
  await look();
  await page.mouse.up();
  await look();
  await action(page, "retry").click();
  await clear(page, CHORD);
  await look();
  expect(looks.size).toBe(4);
});

/** Loses a dealt game, and returns its layout. */
async function lose(page) {
  for (let faces = ""; !faces.includes("!"); faces = (await picture(page)).join("")) {
    await cellsShowing(page, "covered").first().click();
    await painted(page);
  }
  return (await picture(page)).map((row) => row.replace(/[^*!]/g, ".").replace("!", "*"));
}

test("Retry plays the same board again, and the face deals another", async ({ page }) => {
  await openGame(page, "width=7&height=7&mines=30");
  const first = await lose(page);
  expect(indexesOf(first, "*")).toHaveLength(30);
  await action(page, "retry").click();
  await expectStatus(page, "ready");
  await clear(page, first);
  await action(page, "new").click();
  await expectStatus(page, "ready");
  await expect(cellsShowing(page, "covered")).toHaveCount(49);
  await expect(statusWith(page, /You win|Game over/)).toHaveCount(0);
  expect(await lose(page)).not.toEqual(first);
});

test("nothing in the page tells a covered mine from a covered safe cell", async ({ page }) => {
  await openLayout(page, CHORD);
  await open(page, 6);
  await expectStatus(page, "playing");
  const covered = await cellsShowing(page, "covered").evaluateAll((cells) =>
    cells.map((element) => element.outerHTML.replace(/\d+/g, "#")),
  );
  expect(covered).toHaveLength(14);
  expect(new Set(covered).size).toBe(1);
});

test("one click floods 100 × 100, and only the cells in view are drawn", async ({ page }) => {
  await openLayout(page, [...Array(99).fill(".".repeat(100)), `${".".repeat(99)}*`]);
  await open(page, 0);
  await expectStatus(page, "won");
  expect(await page.getByRole("gridcell").count()).toBeLessThan(4_000);
  await page.keyboard.press("End");
  await page.keyboard.press("PageDown");
  await expectCell(page, 9_999, "flag");
  await expect(cell(page, 9_999)).toBeInViewport();
});

test("500 quick clicks are neither dropped nor doubled", async ({ page }) => {
  await openGame(page, "level=expert");
  const { x, y, width, height } = await cell(page, 0).boundingBox();
  const last = await cell(page, 479).boundingBox();
  const sent = Array.from({ length: 500 }, (_, step) => {
    const [column, row] = [step % 30, Math.floor(step / 30) % 16];
    const at = [
      x + width / 2 + ((last.x - x) * column) / 29,
      y + height / 2 + ((last.y - y) * row) / 15,
    ];
    return at;
  });
  for (const at of sent) await page.mouse.click(...at, { button: "right" });
  await expectPicture(page, [".".repeat(20) + "F".repeat(10), ...Array(15).fill("F".repeat(30))]);
});
