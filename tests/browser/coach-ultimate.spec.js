// Ultimate's hints, and its review of a finished game.

import { cellsWith, expectCellsWith } from "./support/coach.js";
import { button } from "./support/stored.js";
import { action, expect, statusWith, test } from "./support/test.js";
import { expectStatus, openGame, play } from "./support/tictactoe.js";
import { known, resume } from "./support/ultimate.js";

const WON = known("rules-9").moves;

for (const [id, reason] of [
  ["end-0", /proved win in at most \d+ moves/],
  ["end-1", "proved draw"],
]) {
  test(`a hint in ${id} keeps the value, and says that it is proved`, async ({ page }) => {
    await resume(page, "two-player", known(id).moves);
    await action(page, "hint").click();
    await expect(statusWith(page, reason)).toBeVisible();
    const [hinted] = await cellsWith(page, 'data-note="hint"');
    expect(known(id).keeps_value).toContain(hinted);
    await play(page, hinted);
    await expectCellsWith(page, 'data-note="hint"', []);
  });
}

test("a hint in the opening is called an estimate, in either language", async ({ page }) => {
  await openGame(page, "ultimate?level=two-player");
  await action(page, "hint").click();
  await expect(statusWith(page, /Take the .* an estimate/)).toBeVisible();
  await button(page, "中文").click();
  await expect(statusWith(page, /下在.*只是估计/)).toBeVisible();
});

test("a review marks the turning point, and play from there is practice", async ({ page }) => {
  await resume(page, "two-player", WON.slice(0, -1));
  await play(page, WON.at(-1));
  const turning = page.getByText(/At move \d+, O took/);
  const number = Number((await turning.innerText()).match(/\d+/)[0]);
  await expect(page.locator(".plot .turned")).toHaveCount(1);
  const slider = page.getByRole("slider");
  await slider.fill("1");
  await expect(slider).toHaveAttribute("aria-valuetext", /^estimate/);
  await slider.fill(String(WON.length - 1));
  await expect(slider).toHaveAttribute("aria-valuetext", "proved: X wins next move");

  await action(page, "review").click();
  await expectCellsWith(page, 'data-note="mistake"', [WON[number - 1]]);
  await expect(page.locator('[data-mark="empty"]')).toHaveCount(81 - (number - 1));
  const [better] = await cellsWith(page, 'data-note="better"');

  await button(page, "Play from here").click();
  await expectStatus(page, "playing");
  expect(await cellsWith(page, "data-legal")).toContain(better);
  await expect(page.getByText("This is practice")).toBeVisible();
  await play(page, ...WON.slice(number - 1));
  await expectStatus(page, "x-won");
  await expect(page.locator(".score dd")).toHaveText(["1", "0", "0"]);
});
