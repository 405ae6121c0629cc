// A worker that never answers, and a panic.

import { WALL, advice } from "./support/coach.js";
import { installClock, resume } from "./support/counting.js";
import * as mines from "./support/minesweeper.js";
import { writeReplay } from "./support/replay.js";
import { button } from "./support/stored.js";
import { action, expect, test } from "./support/test.js";

/** Makes workers deaf to the first `count` jobs. The function returned lets one wait run out. */
async function dropJobs(page, count) {
  await installClock(page);
  await page.addInitScript((limit) => {
    const { postMessage } = Worker.prototype;
    window.dropped = 0;
    Worker.prototype.postMessage = function (...values) {
      // The search for a drill has a worker of its own, in the background.
      const [[bytes]] = values;
      const isBackground = new TextDecoder().decode(bytes).includes("FindLapses");
      if (!isBackground && window.dropped < limit) window.dropped++;
      else postMessage.apply(this, values);
    };
  }, count);
  let waits = 0;
  return async () => {
    waits++;
    await expect.poll(() => page.evaluate(() => window.dropped)).toBe(waits);
    await page.clock.fastForward(61_000);
  };
}

test("a worker that never answers is replaced, and the review is graded", async ({ page }) => {
  const waitInVain = await dropJobs(page, 1);
  await page.goto(`minesweeper/review#${writeReplay(WALL, [["open", 0, 0]])}`);
  await waitInVain();
  await expect(page.locator(".luck")).toHaveText(/guess/);
});

test("if its replacement is silent too, the player is told, and later jobs run", async ({
  page,
}) => {
  const waitInVain = await dropJobs(page, 2);
  await mines.openLayout(page, WALL);
  await mines.open(page, 0);
  await action(page, "hint").click();
  await waitInVain();
  await waitInVain();
  await expect(page.getByText("It stopped answering")).toBeVisible();
  await action(page, "hint").click();
  await expect(advice(page)).toBeVisible();
});

test("a review that could not be graded is graded once the worker is back", async ({ page }) => {
  const waitInVain = await dropJobs(page, 2);
  await page.goto(`minesweeper/review#${writeReplay(WALL, [["open", 0, 0]])}`);
  await waitInVain();
  await waitInVain();
  await expect(page.getByText("It stopped answering")).toBeVisible();
  await action(page, "try-again").click();
  await expect(page.locator(".luck")).toHaveText(/guess/);
});

test("a panic is logged and shows a notice, whose reload resumes the game", async ({
  page,
  faults,
}) => {
  faults.allow(/panicked at|unreachable/);
  await mines.openLayout(page, WALL);
  await mines.open(page, 0);
  const picture = await mines.picture(page);
  await page.evaluate(() => {
    document.createElement = () => {
      throw new Error("no more elements");
    };
  });
  const logged = page.waitForEvent("console", (message) => /panicked at/.test(message.text()));
  await page.keyboard.press("?");
  expect((await logged).text()).toContain("no more elements");
  await expect(page.locator("#crashed")).toContainText("your game is saved");
  await button(page, "Reload").click();
  await resume(page);
  await mines.expectPicture(page, picture);
  await expect(page.locator("#crashed")).toBeHidden();
});
