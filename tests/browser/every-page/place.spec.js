// A place is kept.

import { installClock } from "../support/counting.js";
import { CHORD } from "../support/layouts.js";
import * as mines from "../support/minesweeper.js";
import { expectPuzzle, fail, puzzle, read, riskiest, solve } from "../support/puzzles.js";
import { SCENES, expectScene, openScene, sceneNamed, visitScene } from "../support/scenes.js";
import { choose } from "../support/settings.js";
import { button, figure } from "../support/stored.js";
import { action, expect, painted, statusWith, test } from "../support/test.js";
import * as noughts from "../support/tictactoe.js";
import { known, resume } from "../support/ultimate.js";

const sight = (page) =>
  page.evaluate(() => [
    document.querySelector("h1")?.textContent,
    ...[...document.querySelectorAll("[data-index]")].map(
      ({ dataset }) => dataset.cell ?? dataset.mark,
    ),
    ...[...document.querySelectorAll("input, select, textarea")].map(({ value }) => value),
  ]);

/** Checks that a reload, and leaving and coming Back, show what is on show now. */
async function expectKept(page) {
  await painted(page);
  const before = await sight(page);
  async function leaveAndReturn() {
    await visitScene(page, sceneNamed(page.url().includes("help") ? "Menu" : "Help"));
    await page.goBack();
  }
  for (const interrupt of [() => page.reload(), leaveAndReturn]) {
    await interrupt();
    await expect(async () => {
      if (await button(page, "Resume").count()) await action(page, "pause").click();
      expect(await sight(page)).toEqual(before);
    }).toPass({ timeout: 15_000 });
  }
}

for (const scene of SCENES) {
  test(`${scene.name} is as it was left, after a reload and after Back`, async ({ page }) => {
    await openScene(page, scene);
    const field = page.locator("input[type=text]:visible");
    const free = page.locator('[data-cell="covered"], [data-legal], .squares [data-mark="empty"]');
    if (await field.count()) await field.first().fill("7");
    if (await free.count()) await free.last().click();
    await expect(statusWith(page, "Computer's turn")).toHaveCount(0);
    // A wrong answer goes on to show a layout.
    if (await page.locator('[data-puzzle="failed"]').count())
      await expect(page.locator(".remarks .advice p:has(strong)")).toHaveCount(2);
    await expectScene(page, scene);
    await expectKept(page);
  });
}

test("a lost game of Minesweeper stays, with its verdict", async ({ page }) => {
  await mines.openLayout(page, CHORD);
  await mines.open(page, 6, 0);
  await mines.expectStatus(page, "lost");
  await expectKept(page);
  await expect(page.locator(".advice strong")).toBeVisible();
});

test("a finished game of tic-tac-toe stays, also through a change of opponent", async ({
  page,
}) => {
  await noughts.openGame(page, "single?level=perfect&first=player");
  for (const index of [0, 1, 3]) {
    await noughts.turnOf(page, "x");
    await noughts.play(page, index);
  }
  await noughts.expectStatus(page, "o-won");
  await expectKept(page);
  await choose(page, "Computer", "Easy");
  await noughts.expectMarks(page, ".........");
  await choose(page, "Computer", "Perfect");
  await noughts.expectStatus(page, "o-won");
  await expect(figure(page, "Computer")).toHaveText("1");
  await action(page, "menu").click();
  await page.getByRole("link", { name: "Single player" }).click();
  await noughts.expectMarks(page, ".........");
});

test("a finished game of Ultimate stays, with its review", async ({ page }) => {
  const { moves } = known("rules-3");
  await resume(page, "two-player", moves.slice(0, -1));
  await noughts.play(page, moves.at(-1));
  await page.getByRole("slider").fill("10");
  await expectKept(page);
  await expect(page.getByText("After move 10")).toBeVisible();
});

test("an open puzzle stays, and an answer counts once", async ({ page }) => {
  await page.goto("minesweeper/puzzles");
  await expectPuzzle(page, "open");
  await expectKept(page);
  await solve(page);
  const rating = page.locator("[data-rating]");
  await expect(rating).not.toHaveAttribute("data-rating", "1000");
  const points = await rating.getAttribute("data-rating");
  await expectKept(page);
  await expectPuzzle(page, "solved");
  await expect(rating).toHaveAttribute("data-rating", points);
});

test("a run of Rush goes on after a reload, and gains no time", async ({ page }) => {
  await installClock(page);
  await page.goto("minesweeper/puzzles?mode=rush");
  await button(page, "Start").click();
  const shown = await read(page);
  await page.clock.fastForward("01:00");
  await page.reload();
  expect(await read(page)).toEqual(shown);
  expect(await mines.seconds(page)).toBeLessThanOrEqual(120);
});

test("a mistake from Rush is retried beside the result and the other mistakes", async ({
  page,
}) => {
  await page.goto("minesweeper/puzzles?mode=rush");
  await button(page, "Start").click();
  for (let mistakes = 0; mistakes < 3; mistakes++) {
    const [index, old] = [await riskiest(page), await puzzle(page).elementHandle()];
    await mines.cell(page, index).click();
    await old.waitForElementState("hidden");
  }
  const retries = page.getByRole("link", { name: /^Retry mistake/ });
  await retries.first().press("Enter");
  await fail(page);
  for (const leave of [() => page.reload(), () => page.goBack()]) {
    await leave();
    await expect(page.getByRole("heading", { name: "You solved 0" })).toBeVisible();
    await expect(retries).toHaveCount(3);
  }
});

test("the winner of a game by link wins it again, and a twin of the game is apart", async ({
  page,
}) => {
  await noughts.openGame(page, "link?moves=4-1425");
  await noughts.play(page, 2);
  await expect(page).toHaveURL(/moves=5-14253&game=/);
  const own = page.url();
  for (const [address, result] of [
    [own.replace(/game=\w+/, "game=0000000000000001"), "You lose"],
    [own, "You win"],
    ["tic-tac-toe/link?moves=5-14253", "You lose"],
  ]) {
    await page.goto(address);
    await expect(statusWith(page, result)).toBeVisible();
  }
});
