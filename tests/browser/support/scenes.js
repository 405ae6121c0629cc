// Every route, with what shows once its scene is ready.

import { expect } from "./test.js";

const GRID = '[role="grid"][data-status]:not([data-status="dealing"])';

/** `name` is its link on the menu, and `title` how the page's title begins. */
function listed(name, address, ready, title = name) {
  return { name, address, ready, title: new RegExp(`^${title}`) };
}

export const SCENES = [
  listed("Menu", "", 'a[href*="tic-tac-toe/two-player"]', "Ninesquare"),
  listed("Expert", "minesweeper?level=expert", GRID),
  listed("Custom", "minesweeper/custom", "form"),
  listed("Daily board", "minesweeper/daily", GRID),
  listed("Learn", "minesweeper/learn", ".course"),
  listed("Puzzles", "minesweeper/puzzles", GRID),
  listed("Single player", "tic-tac-toe/single", GRID, "Tic-tac-toe · Single player"),
  listed("Two players", "tic-tac-toe/two-player", GRID, "Tic-tac-toe · Two players"),
  listed("Ultimate", "tic-tac-toe/ultimate", GRID, "Ultimate tic-tac-toe"),
  listed("Records", "records", '[data-action="export"]'),
  listed("Analysis", "minesweeper/analysis", '[role="gridcell"][data-risk]'),
  listed("Settings", "settings", 'input[type="range"]'),
  listed("Help", "help", ".terms"),
];

export const expectScene = (page, scene) => expect(page.locator(scene.ready).first()).toBeVisible();

export async function openScene(page, scene) {
  const response = await page.goto(scene.address || "./");
  await expectScene(page, scene);
  return response;
}
