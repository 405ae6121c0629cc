// Every state of the app that has a layout of its own. Each can be reached in either language.

import {
  boardCode,
  cell,
  clear,
  expectStatus,
  mark,
  open,
  openGame,
  openLayout,
} from "./minesweeper.js";
import { STUCK, drawBoard, pickPicture } from "./pictures.js";
import { SCENES, openScene } from "./scenes.js";
import { fixture } from "./stored.js";
import { action, expect } from "./test.js";
import * as noughts from "./tictactoe.js";

/** Cell 27 opens the lower rows, and leaves a front that needs more than one number. */
const FRONT = ["*...*..", ".*.**..", ".......", "......."];

const RACE = String(fixture("race-link-v1.txt")).trim();

const press = (page, name) => page.getByRole("button", { name }).click();
const seen = (page, selector) => expect(page.locator(selector).first()).toBeVisible();

async function begin(page) {
  await openLayout(page, FRONT);
  await open(page, 27);
}

async function lose(page) {
  await begin(page);
  await mark(page, 1);
  await open(page, 0);
  await seen(page, ".advice:not(.late)");
}

/** Each view's name, and how a player gets there. */
export const VIEWS = {
  ...Object.fromEntries(SCENES.map((scene) => [scene.name, (page) => openScene(page, scene)])),
  async "a hint with the odds"(page) {
    await begin(page);
    await mark(page, 8);
    await action(page, "probabilities").click();
    await seen(page, "[data-risk]");
    await action(page, "hint").click();
    await seen(page, "[data-tone]");
    await action(page, "hint").click();
    await seen(page, "[data-hint]");
  },
  async "a pause"(page) {
    await begin(page);
    await action(page, "pause").click();
    await expectStatus(page, "paused");
  },
  async "a win"(page) {
    await page.goto(`minesweeper?board=${boardCode(FRONT)}&beat=600000`);
    await cell(page, 27).click();
    await clear(page, FRONT);
  },
  "a loss": lose,
  async "a review"(page) {
    await lose(page);
    await action(page, "review").click();
    await seen(page, ".luck");
  },
  async "a screenshot with a doubt"(page) {
    await page.goto("minesweeper/analysis");
    await pickPicture(page, await drawBoard(page, STUCK));
    await seen(page, ".doubt");
  },
  async "Records with games"(page) {
    await openGame(page, "width=2&height=2&mines=3");
    await open(page, 0);
    await action(page, "new").click();
    await open(page, 0);
    await lose(page);
    await page.goto("records");
    await seen(page, '[data-action="review"]');
  },
  async "a game to continue"(page) {
    await begin(page);
    await action(page, "menu").click();
    await seen(page, '[data-action="play"]');
  },
  async "a deal that failed"(page) {
    await page.addInitScript(() => delete window.Worker);
    await openGame(page, "level=beginner&logic=deep");
    await open(page, 0);
    await seen(page, '[role="alert"]');
  },
  async "a form with an error"(page) {
    await page.goto("minesweeper/custom");
    await page.locator('[name="mines"]').fill("0");
    await page.keyboard.press("Enter");
    await seen(page, '[role="alert"]');
  },
  async "a bad link with a storage notice"(page) {
    await page.addInitScript(() => localStorage.setItem("ninesquare:settings", "{"));
    await page.goto("minesweeper?board=3x3-A");
    await seen(page, ".notice");
  },
  async "a race's result"(page) {
    await page.goto(RACE);
    await seen(page, ".series");
  },
  async "a race under way"(page) {
    await page.goto(RACE);
    await action(page, "play").click();
    await page.locator("[data-start]").press("Enter");
    await expectStatus(page, "playing");
  },
  async "tic-tac-toe's outcomes and hint"(page) {
    await noughts.openGame(page, "two-player");
    await noughts.play(page, 0, 1, 2);
    await action(page, "probabilities").click();
    await action(page, "hint").click();
    await seen(page, '[data-note="hint"]');
  },
  async "tic-tac-toe's result"(page) {
    await noughts.openGame(page, "two-player");
    await noughts.play(page, 0, 3, 1, 4, 2);
    await seen(page, '[data-note="mistake"]');
  },
  async "the list of keys"(page) {
    await noughts.openGame(page, "two-player");
    await page.keyboard.press("?");
    await seen(page, "dialog[open]");
  },
  async "the calendar"(page) {
    await page.goto("minesweeper/daily?date=2024-02-29");
    await press(page, /Calendar|日历/);
    await seen(page, "dialog[open]");
  },
  async "saving a board"(page) {
    await begin(page);
    if (await action(page, "more").isVisible()) await action(page, "more").click();
    await action(page, "export").click();
    await seen(page, "dialog[open]");
  },
  async "erasing the data"(page) {
    await page.goto("settings");
    await press(page, /Erase all data|清除全部数据/);
    await seen(page, "dialog[open]");
  },
};
