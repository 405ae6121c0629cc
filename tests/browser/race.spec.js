// Races by link, between two separate profiles.

import { askForAnswer } from "./support/coach.js";
import * as mines from "./support/minesweeper.js";
import { layoutOf } from "./support/replay.js";
import { CLIPBOARD, button, copied, fixture, storedTexts } from "./support/stored.js";
import { action, alertWith, expect, statusWith, test, watchForFaults } from "./support/test.js";

test.use(CLIPBOARD);

const NAME = "<b>Ann</b>";
const LINK = String(fixture("race-link-v1.txt")).trim();

/** Plays the board on show from its start, to a clear or to a mine. */
async function race(page, clears) {
  await page.locator("[data-start]").press("Enter");
  await mines.expectStatus(page, "playing");
  const series = Object.values(await storedTexts(page, "race:")).map((text) => JSON.parse(text));
  const rows = layoutOf(series.find(({ playing }) => playing).playing.game);
  const targets = mines.indexesOf(rows, clears ? "." : "*");
  for (const index of clears ? targets : targets.slice(0, 1)) {
    const covered = page.locator(`.arena [data-index="${index}"][data-cell="covered"]`);
    if (await covered.count()) await covered.press("Enter");
  }
  await expect(action(page, "share")).toBeVisible();
}

async function send(from, to) {
  await from.bringToFront();
  const link = await copied(from, action(from, "share"));
  await expect(statusWith(from, "Waiting for your friend")).toBeVisible();
  await to.bringToFront();
  await to.goto(link);
  return link;
}

const expectScore = (page, score) => expect(page.locator(".series dd")).toHaveText(score);

test("a series of three races ends with the same score on both sides", async ({
  page: host,
  browser,
  baseURL,
}) => {
  test.slow();
  const guest = await browser.newPage({ baseURL, ...CLIPBOARD });
  const faults = watchForFaults(guest.context(), baseURL);
  await host.goto("minesweeper/race");
  await action(host, "new").click();
  await race(host, true);
  await host.getByLabel("Your name").fill(NAME);
  const first = await send(host, guest);

  await expect(statusWith(guest, `${NAME} challenges you`)).toBeVisible();
  await action(guest, "play").click();
  await expect(guest.getByRole("progressbar", { name: NAME })).toHaveJSProperty("value", 0);
  await race(guest, false);
  await expect(guest.getByRole("grid")).toHaveCount(2);
  await action(guest, "new").click();
  await race(guest, true);
  const second = await send(guest, host);

  await expect(statusWith(host, "You win race 1")).toBeVisible();
  await action(host, "play").click();
  await race(host, false);
  await action(host, "new").click();
  await race(host, false);
  await send(host, guest);

  await action(guest, "play").click();
  await race(guest, true);
  await send(guest, host);

  for (const [page, score, turn] of [
    [host, ["1", "0", "2"], "Your turn"],
    [guest, ["2", "0", "1"], "Waiting for your friend"],
  ]) {
    await page.bringToFront();
    await expectScore(page, score);
    for (const old of [first, second]) {
      await page.goto(old);
      await expectScore(page, score);
    }
    await action(page, "menu").click();
    await button(page, "All games in progress (1)").click();
    await expect(page.getByRole("dialog").getByRole("link")).toContainText(turn);
  }
  faults.check();
  await guest.close();
});

test("both games can be watched, and the friend's bar follows the clock", async ({ page }) => {
  await page.goto(LINK);
  await expect(mines.cellsShowing(page, "covered")).toHaveCount(0);
  await page.getByRole("slider").fill("1000");
  await expect(mines.cellsShowing(page, "covered")).not.toHaveCount(0);
  await action(page, "play").click();
  await page.locator("[data-start]").press("Enter");
  await expect(page.getByRole("progressbar", { name: "小明" })).not.toHaveJSProperty("value", 0);
  await askForAnswer(page);
  await expect(page.getByText("Assisted")).toBeVisible();
  await page.reload();
  await mines.expectStatus(page, "paused");
});

test("a cut or damaged link says so", async ({ page }) => {
  for (const [link, message] of [
    [LINK.slice(0, -20), "cut short"],
    [LINK.split("#")[0], "cut short"],
    [`${LINK.slice(0, -20)}AAAAAAAAAA${LINK.slice(-10)}`, "damaged"],
    ["minesweeper/race?series=1", "not on this device"],
  ]) {
    await page.goto(link);
    await expect(alertWith(page, message)).toBeVisible();
  }
});
