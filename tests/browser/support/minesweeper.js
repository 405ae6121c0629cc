// A Minesweeper board, through the page's stable attributes. A layout is an array of rows of `*`
// and `.`; a cell is its index.

import { expect, painted } from "./test.js";

const MARKS = {
  covered: ".",
  flag: "F",
  question: "?",
  mine: "*",
  exploded: "!",
  "wrong-flag": "x",
};

export const board = (page) => page.locator('[role="grid"][data-status]');
export const cell = (page, index) => page.locator(`[role="gridcell"][data-index="${index}"]`);
export const cellsShowing = (page, face) => page.locator(`[role="gridcell"][data-cell="${face}"]`);

export const expectStatus = (page, status) =>
  expect(board(page)).toHaveAttribute("data-status", status);
export const expectCell = (page, index, face) =>
  expect(cell(page, index)).toHaveAttribute("data-cell", face);
export const expectCounter = (page, count) =>
  expect(page.locator("[data-counter]")).toHaveAttribute("data-counter", String(count));

export const seconds = async (page) =>
  Number(await page.getByRole("timer").getAttribute("data-seconds"));

/** The indexes of a layout's cells that hold `wanted`. */
export const indexesOf = (rows, wanted) =>
  [...rows.join("")].flatMap((found, index) => (found === wanted ? [index] : []));

/** The value of `board=` for a layout. */
export function boardCode(rows) {
  const bits = Buffer.alloc(Math.ceil(rows.join("").length / 8));
  for (const mine of indexesOf(rows, "*")) bits[mine >> 3] |= 1 << (mine & 7);
  return `${rows[0].length}x${rows.length}-${bits.toString("base64url")}`;
}

/** Loads a game, such as `level=expert`, and waits until it can be played. */
export async function openGame(page, query) {
  await page.goto(`minesweeper?${query}`);
  await expectStatus(page, "ready");
}

export const openLayout = (page, rows, query = "") =>
  openGame(page, `board=${boardCode(rows)}${query && `&${query}`}`);

/**
 * The board as rows of digits, `.` covered, `F` flag, `?`, `*` mine, `!` exploded and `x` wrong
 * flag, with a space for a cell that is not drawn. `width` is for a board that is shown turned.
 */
export const picture = (page, width) =>
  board(page).evaluate(
    (grid, [marks, columns = Number(grid.ariaColCount)]) => {
      const faces = Array(grid.ariaColCount * grid.ariaRowCount).fill(" ");
      for (const { dataset } of grid.querySelectorAll('[role="gridcell"]')) {
        faces[dataset.index] = marks[dataset.cell] ?? dataset.cell;
      }
      return faces.join("").match(new RegExp(`.{${columns}}`, "g"));
    },
    [MARKS, width],
  );

export async function expectPicture(page, rows) {
  // An input that should change nothing has had its chance by then.
  await painted(page);
  await expect.poll(() => picture(page, rows[0].length)).toEqual(rows);
}

/** The middle of a cell, in the viewport. */
export async function centre(page, index) {
  const { x, y, width, height } = await cell(page, index).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function pointAt(page, index) {
  const { x, y } = await centre(page, index);
  await page.mouse.move(x, y);
}

export async function open(page, ...indexes) {
  for (const index of indexes) await cell(page, index).click();
}

export async function mark(page, ...indexes) {
  for (const index of indexes) await cell(page, index).click({ button: "right" });
}

/** Wins on a known layout, by opening each safe cell that is still covered. */
export async function clear(page, rows, openCell = open) {
  let faces = (await picture(page, rows[0].length)).join("");
  for (const index of indexesOf(rows, ".")) {
    if (faces[index] !== ".") continue;
    await openCell(page, index);
    await expectCell(page, index, /^\d$/);
    faces = (await picture(page, rows[0].length)).join("");
  }
  await expectStatus(page, "won");
}
