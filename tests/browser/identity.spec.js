// Each game is itself, whatever other games share its address.

import * as counting from "./support/counting.js";
import * as mines from "./support/minesweeper.js";
import { writeReplay } from "./support/replay.js";
import * as stored from "./support/stored.js";
import { action, expect, test } from "./support/test.js";

const { SAMPLE, SMALL, button, continueLinks } = stored;
const { expectCleanWin, filedGames, resume } = counting;
const REVIEW = `minesweeper/review#${writeReplay(
  ["*..", "...", "..*"],
  [
    ["open", 1, 0],
    ["open", 2, 5_000],
    ["open", 6, 5_000],
  ],
)}`;

test.use(stored.CLIPBOARD);

async function practise(page, moves) {
  await page.goto(REVIEW);
  for (let made = 0; made < moves; made++) await button(page, "Next move").click();
  await button(page, "Play from here").click();
  await expect(action(page, "retry")).toBeVisible();
}

test("a challenge starts covered at 0 s, though its board has a practice game", async ({
  page,
}) => {
  await practise(page, 2);
  await page.goBack();
  await page.getByRole("link", { name: "Beat this time" }).click();
  await mines.expectStatus(page, "ready");
  await mines.expectPicture(page, ["...", "...", "..."]);
  expect(await mines.seconds(page)).toBe(0);
});

test("two practice games on one board can both be continued", async ({ page }) => {
  await practise(page, 1);
  await page.goto("");
  await practise(page, 2);
  const pictures = [];
  for (const place of [1, 1]) {
    await action(page, "menu").click();
    const games = await stored.gamesInProgress(page);
    await expect(games).toHaveCount(2);
    await games.nth(place).click();
    await resume(page);
    pictures.push(await mines.picture(page));
  }
  expect(pictures).toEqual([
    [".1.", "...", "..."],
    [".10", ".21", "..."],
  ]);
});

test("the time to beat is kept with its game", async ({ page }) => {
  await page.goto(REVIEW);
  await page.getByRole("link", { name: "Beat this time" }).click();
  await mines.expectStatus(page, "ready");
  await mines.open(page, 1);
  await action(page, "menu").click();
  await continueLinks(page).click();
  await resume(page);
  await expect(page.getByText("Time to beat: 10.00 s")).toBeVisible();
});

test("a retry outlasts a reload before its first move", async ({ page }) => {
  const rows = await stored.deal(page, "level=expert&deal=classic");
  await action(page, "retry").click();
  await page.reload();
  await mines.expectStatus(page, "ready");
  await mines.open(page, 0);
  expect(await counting.savedLayout(page)).toEqual(rows);
});

test("it does so too where the host redirects the reload", async ({ page }) => {
  await page.goto("");
  await page.getByRole("link", { name: /^Expert/ }).click();
  await mines.open(page, 0);
  await mines.expectStatus(page, "playing");
  const rows = await counting.savedLayout(page);
  await action(page, "retry").click();
  await page.reload();
  await expect(page).toHaveURL(/minesweeper\/\?/);
  await mines.open(page, 0);
  expect(await counting.savedLayout(page)).toEqual(rows);
});

test("Custom with an unfinished game's numbers starts a new board", async ({ page }) => {
  const start = async () => {
    await page.goto("minesweeper/custom");
    await button(page, "Start").click();
    await mines.expectStatus(page, "ready");
    await mines.open(page, 0);
    await mines.expectStatus(page, "playing");
  };
  await start();
  await start();
  expect(await counting.saves(page)).toHaveLength(2);
});

test("the link to a retried no-guess board has its start", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.share);
  await stored.deal(page, "level=expert&deal=no-guess");
  await action(page, "retry").click();
  expect(await stored.copied(page, action(page, "share"))).toMatch(/&start=0$/);
});

test("a board from a file says that it has no safe start", async ({ page }) => {
  await page.goto("minesweeper/custom");
  await stored.pick(page, "board.txt", SAMPLE.join("\n"));
  await expect(page.getByText("This board has no safe start")).toBeVisible();
});

test("a second tab plays the same game, and follows it to its end", async ({ page, context }) => {
  const rows = await stored.deal(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await resume(other);
  await mines.mark(other, mines.indexesOf(rows, "*")[0]);
  await mines.expectCounter(page, 8);
  await expectCleanWin(other, rows);
  await mines.expectStatus(page, "won");
  await action(page, "menu").click();
  await expect(page.getByRole("link", { name: "Records" })).toBeVisible();
  await expect(continueLinks(page)).toHaveCount(0);
  expect(await filedGames(page)).toHaveLength(1);
});

const WAYS_TO_GIVE_UP = {
  R: (page) => page.keyboard.press("r"),
  Retry: (page) => action(page, "retry").click(),
  "the face": (page) => action(page, "new").click(),
};

for (const [name, giveUp] of Object.entries(WAYS_TO_GIVE_UP)) {
  test(`a game given up by ${name} can be restored, and still counts`, async ({ page }) => {
    const rows = await stored.deal(page);
    const picture = await mines.picture(page);
    await giveUp(page);
    await mines.expectStatus(page, "ready");
    await action(page, "restore").click();
    await mines.expectPicture(page, picture);
    await expectCleanWin(page, rows);
  });
}

test("the lit level gives a game up, until the next first move", async ({ page }) => {
  await stored.deal(page, "level=expert&deal=classic");
  await button(page, "Expert").click();
  await page.reload();
  await action(page, "restore").click();
  await mines.expectStatus(page, "playing");
  await button(page, "Expert").click();
  await mines.open(page, 0);
  await expect(action(page, "restore")).toHaveCount(0);
  expect(await filedGames(page)).toMatchObject([{ outcome: "abandoned" }]);
});

test("a game that was exported while given up is never counted twice", async ({ page }) => {
  await stored.deal(page);
  await action(page, "new").click();
  await stored.openRecords(page);
  await stored.pick(page, "backup.json", JSON.stringify(await stored.exportBackup(page)));
  await expect(page.getByText(/^Imported/)).toBeVisible();
  await mines.openGame(page, SMALL);
  expect(await filedGames(page)).toMatchObject([{ outcome: "abandoned" }]);
  await expect(action(page, "restore")).toHaveCount(0);
});

test("of nine games the menu shows a few, and a list names and discards each", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await stored.openRecords(page);
  const save = JSON.parse(stored.fixture("save-v1.json"));
  const texts = Array.from({ length: 9 }, (_, number) => {
    const id = String(number).padStart(16, "0");
    return [`save:${id}`, JSON.stringify({ ...save, id, elapsed_ms: 70_000 + 1_000 * number })];
  });
  await stored.storeTexts(page, Object.fromEntries(texts));
  await page.goto("");
  await expect(continueLinks(page)).toHaveCount(1);
  await button(page, "All games in progress (9)").click();
  const listed = page.getByRole("dialog").getByRole("link");
  await expect(listed).toHaveCount(9);
  await button(page, "Discard Fixed board · 74.00 s").click();
  await expect(listed).toHaveText(
    [78, 77, 76, 75, 73, 72, 71, 70].map((s) => new RegExp(`${s}.00`)),
  );
  await stored.openRecords(page);
  await expect(stored.historyRows(page)).toHaveText([/Abandoned/]);
});
