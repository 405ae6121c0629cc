// What an earlier release stored opens whole in this one.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as mines from "./support/minesweeper.js";
import { firstVisit, test, update } from "./support/releases.js";
import { EARLIER, TODAY, play, storageOf } from "./support/returning-player.js";
import { layoutOf } from "./support/replay.js";
import * as stored from "./support/stored.js";
import { action, alertWith, expect } from "./support/test.js";
import * as noughts from "./support/tictactoe.js";

const { card, figure, historyRows } = stored;
const RELEASES =
  process.env.NINESQUARE_RELEASES ||
  fileURLToPath(new URL("../../../shared/releases", import.meta.url));

test.beforeEach(({ page }) => page.clock.install({ time: `${TODAY.date}T09:00:00Z` }));

/** A backup must hold every stored field. A later release may add its own. */
async function expectBackup(page, { localStorage, indexedDB }) {
  const values = (kind) =>
    localStorage
      .filter(({ name }) => name.startsWith(`ninesquare:${kind}`))
      .map(({ value }) => JSON.parse(value));
  const games = indexedDB[0].stores.find(({ name }) => name === "games").records;
  const backup = await stored.exportBackup(page);
  expect(backup.settings).toMatchObject(values("settings")[0]);
  expect(backup.unreadable ?? []).toEqual([]);
  backup.tallies = backup.tallies.filter(({ won, drawn, lost }) => won + drawn + lost > 0);
  for (const [part, expected] of Object.entries({
    saves: values("save:"),
    tic_tac_toe: values("tic-tac-toe:"),
    tallies: values("tally:"),
    history: games.map(({ value }) => JSON.parse(value.record)),
  })) {
    expect(expected, part).not.toEqual([]);
    expect(backup[part], part).toHaveLength(expected.length);
    for (const value of expected)
      expect(backup[part]).toContainEqual(expect.objectContaining(value));
  }
}

async function expectRecords(page) {
  await expect(historyRows(page)).toHaveText([
    /Lost.*(Avoidable|Forced guess)/,
    /Daily.*Won in/,
    /Won in .* Assisted/,
    /Won in/,
    /Abandoned/,
  ]);
  const small = card(page, "4 × 3, 9 mines · Classic");
  await expect(figure(small, "Win rate")).toHaveText("33% (1/3)");
  await expect(figure(small, "Best streak")).toHaveText("1");
  await expect(small.locator(".ranked a")).toHaveCount(1);
  await expect(figure(card(page, "Daily board"), "Streak")).toHaveText("1");
  await expect(figure(page, "Perfect")).toHaveText("0 won, 0 drawn, 1 lost");
  await historyRows(page).first().click();
  await expect(page.getByText("Move 2 of 2")).toBeVisible();
}

const allSix = (page) => page.getByRole("button", { name: "All games in progress (6)" });

/** Takes up each from the menu. */
async function expectGamesInProgress(page, pictures) {
  const resume = async (name) => {
    await page.goto("");
    await allSix(page).click();
    await page.getByRole("dialog").getByRole("link", { name }).click();
  };
  await resume("Two players");
  await noughts.expectMarks(page, "o...x...x");
  await expect(figure(page, "X")).toHaveText("1");
  await resume("Perfect");
  await noughts.expectMarks(page, "x...o....");
  for (const [place, name] of ["Expert", EARLIER.date, "Fixed board", "4 × 3"].entries()) {
    await resume(name);
    await mines.expectStatus(page, "paused");
    await action(page, "pause").click();
    await mines.expectPicture(page, pictures[place]);
  }
}

async function expectWhole(page, { storage, pictures }) {
  await stored.openRecords(page);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expectBackup(page, storage);
  await expect(alertWith(page)).toHaveCount(0);
  await expectRecords(page);
  await expectGamesInProgress(page, pictures);

  // The retry is still assisted, and joins the old records.
  const { game } = Object.values(await stored.storedTexts(page, "save:"))
    .map((text) => JSON.parse(text))
    .find(({ source }) => source === "4x3x9/classic");
  await mines.clear(page, layoutOf(game));
  await stored.openRecords(page);
  await expect(historyRows(page)).toHaveCount(6);
  await expect(historyRows(page).first()).toHaveText(/Won in .* Assisted/);
  await expect(figure(card(page, "4 × 3, 9 mines · Classic"), "Win rate")).toHaveText("33% (1/3)");

  // This player has Classic games, and so keeps that board type.
  await page.goto("minesweeper?level=wide");
  await expect(page).toHaveTitle(/^Wide · Classic/);
}

test.describe("from a copy of the first release's storage", () => {
  // It holds what `play` left in that release, and the pictures that it returned.
  const left = JSON.parse(stored.fixture("browser-storage-v1.json"));
  test.use({
    storageState: ({ host }, use) =>
      use({ cookies: [], origins: [{ origin: new URL(host.url).origin, ...left.storage }] }),
  });

  test("settings, games in progress and records open whole", ({ page }) => expectWhole(page, left));

  test("the database's copy brings back what a killed browser lost", async ({ page, faults }) => {
    faults.allow(/favicon\.ico/);
    // A page of the origin without the app.
    await page.goto("icon.svg");
    await page.evaluate(() => localStorage.clear());
    await stored.storeTexts(page, { mirror: '{"version":1,"number":1}' });
    await page.goto("", { waitUntil: "commit" });
    await expect(allSix(page)).toBeVisible();
    await stored.openRecords(page);
    await expectBackup(page, left.storage);
  });
});

test("a player of the first release with nothing but finished Classic games keeps Classic", async ({
  page,
  faults,
}) => {
  faults.allow(/favicon\.ico/);
  await stored.lose(page, await stored.deal(page));
  await expect.poll(() => stored.inDatabase(page, "games", "count")).toBe(1);
  await page.goto("icon.svg");
  // That release stored nothing else for such a player.
  await page.evaluate(() => localStorage.clear());
  await stored.inDatabase(page, "mirror", "clear");
  await stored.storeTexts(page, { mirror: '{"version":1,"number":1}' });
  await page.goto("minesweeper?level=wide");
  await expect(page).toHaveTitle(/^Wide · Classic/);
});

for (const commit of ["5fdf23a", "7af7d6e"])
  test.describe(`from release ${commit} itself`, () => {
    const archive = join(RELEASES, `${commit}.tar.gz`);
    const missing = !existsSync(archive);
    test.skip(missing);
    test.use({ archive });

    const title = "all opens whole after its service worker takes the update";
    test(missing ? `skipped: there is no ${archive}` : title, async ({ page, host }) => {
      test.slow();
      await firstVisit(page);
      const left = { pictures: await play(page), storage: await storageOf(page.context()) };
      host.deploy();
      // The page's mark tells the releases apart even when the site under test is the first.
      host.release();
      await expect
        .poll(() => update(page).then(() => page.evaluate(() => caches.keys())))
        .toHaveLength(2);
      await expect.poll(() => update(page)).toBe("none");
      await host.close();
      // The page that was left open still runs its own release, and goes on to another of its pages.
      await page.getByRole("link", { name: "Records" }).click();
      await expect(historyRows(page)).toHaveCount(5);
      await expect(page.locator('meta[name="next-release"]')).toHaveCount(0);
      await page.reload();
      await expect(page.locator('meta[name="next-release"]')).toHaveCount(1);
      await expectWhole(page, left);
    });
  });
