// Games of Ultimate to start from.

import { readFileSync } from "node:fs";
import { storeTexts } from "./stored.js";
import { openGame } from "./tictactoe.js";

const KNOWN = readFileSync(new URL("../../fixtures/ultimate.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** A position of the reference data, by its id. */
export const known = (id) => KNOWN.find((position) => position.id === id);

/** The text of these moves, with every board named. */
export function movesText(moves) {
  const name = (cell) => {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const board = "abcdefghi"[Math.floor(row / 3) * 3 + Math.floor(column / 3)];
    return board + ((row % 3) * 3 + (column % 3) + 1);
  };
  return `${moves.length}-${moves.map(name).join("")}`;
}

/** Resumes a stored game. Against a computer, the player has the side to move. */
export async function resume(page, level, moves) {
  await page.goto("help");
  const opponent = `ultimate-${level}`;
  const computer_first = level !== "two-player" && moves.length % 2 === 1;
  const game = { version: 1, opponent, computer_first, moves: movesText(moves), counted: false };
  await storeTexts(page, { [`tic-tac-toe:${opponent}`]: JSON.stringify(game) });
  await openGame(page, `ultimate?level=${level}`);
}
