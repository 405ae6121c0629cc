// A puzzle on the page. Its answers are worked out here, from what the page shows.

import { cell } from "./minesweeper.js";
import { action, expect } from "./test.js";

export const puzzle = (page) => page.locator('[role="grid"][data-puzzle]');

export const expectPuzzle = (page, state) =>
  expect(puzzle(page)).toHaveAttribute("data-puzzle", state);

/** Goes on, and waits for another puzzle. */
export async function next(page) {
  const old = await puzzle(page).elementHandle();
  await action(page, "next").click();
  await old.waitForElementState("hidden");
  await expectPuzzle(page, "open");
}

/** The open puzzle: its cells' faces, each one's neighbours, and the mines without a flag. */
export async function read(page) {
  await expectPuzzle(page, "open");
  const { width, faces, left } = await puzzle(page).evaluate((grid) => ({
    width: Number(grid.ariaColCount),
    faces: [...grid.querySelectorAll("[data-cell]")].map(({ dataset }) => dataset.cell),
    left: Number(document.querySelector("[data-counter]").dataset.counter),
  }));
  const apart = (one, other) =>
    Math.max(
      Math.abs((one % width) - (other % width)),
      Math.abs(~~(one / width) - ~~(other / width)),
    );
  const near = faces.map((_, at) => [...faces.keys()].filter((other) => apart(at, other) === 1));
  return { faces, near, left };
}

/** Each covered cell with its chance of a mine, the safest first. It tries every layout. */
export function risks({ faces, near, left }) {
  const isNumber = (at) => /\d/.test(faces[at]);
  const covered = [...faces.keys()].filter((at) => faces[at] === "covered");
  const numbers = [...faces.keys()].filter(isNumber);
  const edge = [...new Set(numbers.flatMap((at) => near[at]))].filter((at) => covered.includes(at));
  const rest = covered.filter((at) => !edge.includes(at));
  const laid = faces.map((face) => (face === "covered" ? null : face === "flag"));
  const holds = (at) => {
    const count = (kind) => near[at].filter((other) => laid[other] === kind).length;
    return count(true) <= faces[at] && faces[at] <= count(true) + count(null);
  };
  const choose = (from, taken) => (taken ? (choose(from - 1, taken - 1) * from) / taken : 1);
  const hits = faces.map(() => 0);
  let all = 0;
  (function lay(index, mines) {
    if (index === edge.length) {
      const ways = mines >= 0 && mines <= rest.length ? choose(rest.length, mines) : 0;
      all += ways;
      for (const at of edge) hits[at] += laid[at] ? ways : 0;
      for (const at of rest) hits[at] += ways * (mines / rest.length);
      return;
    }
    for (const isMine of [false, true]) {
      laid[edge[index]] = isMine;
      if (near[edge[index]].filter(isNumber).every(holds)) lay(index + 1, mines - isMine);
    }
    laid[edge[index]] = null;
  })(0, left);
  return covered.map((at) => [at, hits[at] / all]).sort((one, other) => one[1] - other[1]);
}

export const safest = async (page) => risks(await read(page))[0][0];
export const riskiest = async (page) => risks(await read(page)).at(-1)[0];

export async function solve(page) {
  await cell(page, await safest(page)).click();
  await expectPuzzle(page, "solved");
}

export async function fail(page) {
  await cell(page, await riskiest(page)).click();
  await expectPuzzle(page, "failed");
}
