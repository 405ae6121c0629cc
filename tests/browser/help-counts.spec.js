// A game is assisted only once help has really been given, and the result says which.

import { advice } from "./support/coach.js";
import * as counting from "./support/counting.js";
import * as mines from "./support/minesweeper.js";
import * as stored from "./support/stored.js";
import { action, expect, test } from "./support/test.js";

const { CHRISTMAS, assistedNote, expectCleanWin, filedGames } = counting;
const { button } = stored;

test.use(stored.CLIPBOARD);

/** Gives the page a share sheet that ends in an `AbortError` with this message. */
const abortShares = (page, message) =>
  page.addInitScript((text) => {
    navigator.share = async () => {
      window.wasOffered = true;
      throw new DOMException(text, "AbortError");
    };
  }, message);

test("sharing the mines asks first, and a cancelled sheet costs nothing", async ({ page }) => {
  await abortShares(page, "Share canceled");
  const rows = await stored.deal(page);
  await action(page, "share").click();
  await expect(page.getByRole("dialog")).toContainText("The link holds the mines");
  expect(await page.evaluate(() => window.wasOffered)).toBeUndefined();
  await button(page, "Share anyway").click();
  await page.waitForFunction(() => window.wasOffered);
  await expectCleanWin(page, rows);
});

test("with no share target the link is copied, and that is help", async ({ page }) => {
  await abortShares(page, "Internal error: could not connect to Web Share interface.");
  const rows = await stored.deal(page);
  await action(page, "share").click();
  expect(await stored.copied(page, button(page, "Share anyway"))).toContain(mines.boardCode(rows));
  await mines.clear(page, rows);
  await expect(assistedNote(page)).toContainText("its mines were shared");
  expect(await filedGames(page)).toMatchObject([{ assists: ["shared"] }]);
});

test("a hint that the worker can't give costs nothing", async ({ page, context, faults }) => {
  faults.allow(/worker|ERR_FAILED/);
  await context.route(counting.WORKER, (route) => route.abort());
  const rows = await stored.deal(page);
  await action(page, "hint").click();
  await expect(page.getByText("No hint could be worked out")).toBeVisible();
  await expectCleanWin(page, rows);
});

test("odds before the first click, and undoing a flag, cost nothing", async ({ page }) => {
  await mines.openGame(page, stored.SMALL);
  for (const pressed of ["true", "false"]) {
    await action(page, "probabilities").click();
    await expect(action(page, "probabilities")).toHaveAttribute("aria-pressed", pressed);
  }
  await mines.open(page, 0);
  await mines.mark(page, 11);
  await mines.expectCell(page, 11, "flag");
  await action(page, "undo").click();
  await mines.expectCell(page, 11, "covered");
  await expectCleanWin(page, await counting.savedLayout(page));
});

test("the first help in a daily that counts is asked about", async ({ page }) => {
  await counting.openChristmas(page);
  await mines.open(page, CHRISTMAS.start);
  await action(page, "hint").click();
  await expect(page.getByRole("dialog")).toContainText("ends your streak");
  await button(page, "Cancel").click();
  await expect(advice(page).or(assistedNote(page))).toHaveCount(0);
  await action(page, "hint").click();
  await button(page, "Use help").click();
  await expect(advice(page)).toBeVisible();
  await expect(assistedNote(page)).toContainText("a hint");
});

for (const moves of [[], [CHRISTMAS.start]]) {
  const when = moves.length ? "after" : "before";
  test(`a daily copied ${when} its first move stays assisted`, async ({ page }) => {
    await counting.openChristmas(page);
    await mines.open(page, ...moves);
    await action(page, "export").click();
    await stored.copied(page, button(page, "Copy as text"));
    await action(page, "retry").click();
    await page.reload();
    await mines.expectStatus(page, "ready");
    await counting.clearDaily(page, CHRISTMAS);
    await expect(assistedNote(page).first()).toBeVisible();
    expect((await filedGames(page))[0]).toMatchObject({ outcome: "won", assisted: true });
    await expect(page.getByText("Streak: 0")).toBeVisible();
  });
}

test("the calendar tells a win with help from one without, at a glance", async ({ page }) => {
  const backup = JSON.parse(stored.inEnglish(stored.fixture("backup-v1.json")));
  const [alone] = backup.history;
  backup.history = [alone, { ...alone, id: "b6", date: "2026-12-24", assisted: true }];
  await stored.openRecords(page);
  await stored.importBackup(page, JSON.stringify(backup), 2);
  await counting.openChristmas(page);
  await button(page, "Calendar").click();
  const signs = () =>
    page
      .locator('.calendar [data-outcome="won"]')
      .evaluateAll((days) => days.map((day) => getComputedStyle(day, "::after").content));
  await expect.poll(signs).toEqual([expect.stringContaining("◇"), expect.stringContaining("✓")]);
});

test("a replay that used help is marked, and so is its time to beat", async ({ page, context }) => {
  await page.addInitScript(() => delete Navigator.prototype.share);
  const rows = await stored.deal(page);
  await action(page, "hint").click();
  await expect(advice(page)).toBeVisible();
  await mines.clear(page, rows);
  const link = await stored.copied(page, action(page, "share"));
  const friend = await context.newPage();
  await friend.goto(link);
  await expect(assistedNote(friend)).toHaveText("Assisted: a hint");
  await friend.getByRole("link", { name: "Beat this time (assisted)" }).click();
  await expect(friend.getByText(/Time to beat: .* set with help \(a hint\)/)).toBeVisible();
});

test("a game given up can't be restored once its review has shown the mines", async ({ page }) => {
  await stored.deal(page);
  await action(page, "new").click();
  await expect(action(page, "restore")).toBeVisible();
  await stored.openRecords(page);
  await stored.historyRows(page).click();
  await expect(page.getByText("Move 1 of 1")).toBeVisible();
  await mines.openGame(page, stored.SMALL);
  await expect(action(page, "restore")).toHaveCount(0);
});
