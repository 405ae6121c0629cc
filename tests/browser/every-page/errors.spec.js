// An error says what failed here, and goes once that works.

import { WORKER } from "../support/counting.js";
import { expectPuzzle } from "../support/puzzles.js";
import { SCENES } from "../support/scenes.js";
import { button } from "../support/stored.js";
import { action, alertWith, expect, painted, test } from "../support/test.js";

/** What each page that needs the worker can't do without it. Any other must show no error. */
const FAILURES = {
  Minesweeper: "No hint could be worked out",
  Daily: "No hint could be worked out",
  Review: "The game could not be reviewed",
  Puzzles: "The puzzle could not be loaded",
  Lesson: "The puzzle could not be loaded",
  Reading: "Your games could not be looked through",
  Analysis: "The position could not be analysed",
  Ultimate: "No hint could be worked out",
};
const LESSON = { name: "Lesson", address: "minesweeper/learn?lesson=flags" };

test.beforeEach(async ({ context, faults }) => {
  faults.allow(/Failed to (load|fetch)/);
  await context.route(WORKER, (route) => route.abort());
});

for (const { name, address, ready } of [...SCENES, LESSON]) {
  test(`with no worker, ${name} says what failed, until it works`, async ({ page, context }) => {
    await page.goto(address || "./");
    if (!FAILURES[name]) {
      await expect(page.locator(ready).first()).toBeVisible();
      await painted(page);
      return expect(alertWith(page)).toHaveCount(0);
    }
    if (FAILURES[name].includes("hint")) {
      if (name !== "Ultimate")
        await page.locator(name === "Daily" ? "[data-start]" : '[data-index="0"]').click();
      await action(page, "hint").click();
      if (name === "Daily") await button(page, "Use help").click();
    }
    await expect(alertWith(page, FAILURES[name])).toBeVisible();
    await expect(alertWith(page, "odds")).toHaveCount(0);
    await context.unroute(WORKER);
    await expect(async () => {
      if (await action(page, "try-again").count()) await action(page, "try-again").click();
      expect(await alertWith(page).count()).toBe(0);
    }).toPass({ timeout: 15_000 });
  });
}

test("the clock of Rush waits for its first board", async ({ page, context }) => {
  await page.clock.install();
  await page.goto("minesweeper/puzzles?mode=rush");
  await button(page, "Start").click();
  await expect(alertWith(page, "The puzzle could not be loaded")).toBeVisible();
  await page.clock.fastForward("05:00");
  await context.unroute(WORKER);
  await action(page, "try-again").click();
  await expectPuzzle(page, "open");
  await expect(page.getByRole("timer")).toHaveText(/^(3:00|2:[45]\d)$/);
});
