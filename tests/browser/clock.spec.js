import { CHORD } from "./support/layouts.js";
import {
  cell,
  expectPicture,
  expectStatus,
  mark,
  open,
  openLayout,
  seconds,
} from "./support/minesweeper.js";
import { action, expect, setTabHidden, test } from "./support/test.js";

const expectSeconds = (page, count) => expect.poll(() => seconds(page)).toBe(count);

test.beforeEach(async ({ page }) => {
  await page.clock.install({ time: 0 });
  await openLayout(page, CHORD);
  // From here the page's time moves only when the test moves it.
  await page.clock.pauseAt(3_600_000);
});

test("the clock runs from the first opening click to the end", async ({ page }) => {
  await mark(page, 3);
  await page.clock.runFor(5_000);
  await open(page, 6);
  await expectStatus(page, "playing");
  await expectSeconds(page, 0);
  await page.clock.runFor(2_500);
  await expectSeconds(page, 2);
  await open(page, 0);
  await expectStatus(page, "lost");
  await page.clock.runFor(5_000);
  await expectSeconds(page, 2);
});

test("it passes 999 without counting ticks, and ignores the date", async ({ page }) => {
  await open(page, 6);
  await page.clock.setSystemTime(0);
  await page.clock.fastForward(1_234_500);
  await expectSeconds(page, 1_234);
  await expect(page.getByRole("timer")).toContainText("1234");
});

for (const [name, stop] of [
  ["a pause", (page) => action(page, "pause").click()],
  ["a hidden tab", (page) => setTabHidden(page, true)],
]) {
  test(`${name} stops the clock and hides the board`, async ({ page }) => {
    await open(page, 6);
    await page.clock.runFor(3_200);
    await stop(page);
    await expectStatus(page, "paused");
    await expect(cell(page, 6)).toBeHidden();
    await page.clock.runFor(60_000);
    await setTabHidden(page, false);
    await action(page, "pause").click();
    await expectStatus(page, "playing");
    await page.clock.runFor(1_000);
    await expectSeconds(page, 4);
    await page.clock.resume();
    await expectPicture(page, [".....", ".1...", "....."]);
  });
}
