// A long history of seeded games, as a backup to import.

import { writeReplay } from "../../tests/browser/support/replay.js";

const LEVELS = [
  { name: "beginner", width: 9, height: 9, mines: 10 },
  { name: "intermediate", width: 16, height: 16, mines: 40 },
  { name: "expert", width: 30, height: 16, mines: 99 },
];
/** No multiple of the number of levels, so that each gets both wins and losses. */
const LOSS_EVERY = 5;

let seed = 1;
const below = (/** @type {number} */ limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;

/**
 * A game that goes through the cells in order, flags each mine and opens the rest.
 * @param {(typeof LEVELS)[number]} level
 * @param {boolean} loses Whether it opens the first mine past the middle.
 */
export function play({ width, height, mines }, loses) {
  const marks = Array(width * height).fill(".");
  for (let laid = 0; laid < mines;) {
    const cell = 1 + below(marks.length - 1);
    laid += Number(marks[cell] === ".");
    marks[cell] = "*";
  }
  const block = (/** @type {number} */ cell) =>
    [-width, 0, width]
      .flatMap((down) => [-1, 0, 1].map((across) => cell + down + across))
      .filter((near) => near in marks && Math.abs((near % width) - (cell % width)) < 2);
  const opened = new Set();
  const open = (/** @type {number} */ cell) => {
    if (opened.has(cell)) return;
    opened.add(cell);
    if (block(cell).every((near) => marks[near] === ".")) block(cell).forEach(open);
  };

  /** @type {import("../../tests/browser/support/replay.js").Step[]} */
  const steps = [];
  for (let cell = 0; opened.size < marks.length - mines; cell++) {
    if (opened.has(cell)) continue;
    const isMine = marks[cell] === "*";
    const isLast = isMine && loses && cell > marks.length / 2;
    steps.push([isMine && !isLast ? "flag" : "open", cell, cell && 150 + below(600)]);
    if (isLast) break;
    if (!isMine) open(cell);
  }
  const rows = Array.from({ length: height }, (_, row) =>
    marks.slice(row * width, (row + 1) * width).join(""),
  );
  return { rows, steps };
}

/** @param {number} count */
export function backupOf(count) {
  const history = Array.from({ length: count }, (_, age) => {
    const level = LEVELS[age % LEVELS.length];
    const { rows, steps } = play(level, age % LOSS_EVERY === 0);
    return {
      version: 1,
      id: age.toString(16).padStart(16, "0"),
      source: `${level.name}/classic`,
      ended_at: Date.UTC(2025, 0, 1) - age * 3_600_000,
      board: `${level.width}x${level.height}x${level.mines}`,
      assisted: false,
      game: writeReplay(rows, steps),
      // An import takes these afresh from the game.
      ...{ outcome: "won", time_ms: 0, bbbv: 0, solved: 0, clicks: 0 },
    };
  });
  const rest = { settings: { version: 1 }, saves: [], tic_tac_toe: [], tallies: [] };
  return JSON.stringify({ version: 1, format: "ninesquare-backup", ...rest, history });
}
