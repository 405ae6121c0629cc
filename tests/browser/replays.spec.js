// Other programs' replays: one into the review, many into the history, and any game out as EVF.

import { existsSync, readFileSync } from "node:fs";
import { WALL, expectFigures } from "./support/coach.js";
import * as mines from "./support/minesweeper.js";
import { writeRawvf } from "./support/rawvf.js";
import * as stored from "./support/stored.js";
import { action, alertWith, expect, statusWith, test } from "./support/test.js";

const { button, card, figure, file, historyRows, openRecords } = stored;
const DATA = process.env.NINESQUARE_DATA ?? `${import.meta.dirname}/../../../shared/data`;

/** A win that takes `ms`, with a click a second until its last. */
function win(ms, headers = { Timestamp: "2018-04-17T19:45:57" }) {
  const cells = [0, 12, 10, 14, 16, 17, 18];
  return writeRawvf(WALL, [...cells.map((cell, at) => [cell, at * 1000]), [19, ms]], headers);
}

const importReplays = (page, files, control = "Import replays") =>
  stored.pickFiles(page, control, files);

const expectReport = (page, added, known, refused) =>
  expect(alertWith(page, "Replays added")).toContainText(
    `Replays added: ${added}. Already here: ${known}. Refused: ${refused}.`,
  );

async function openReplay(page, name, content) {
  await openRecords(page);
  await importReplays(page, [file(name, content)], "Review a replay");
}

test("one replay opens under its file's name, and joins the history only if asked", async ({
  page,
}) => {
  await openReplay(page, "<b>高级.dat", win(7_250));
  for (const reloads of [true, false]) {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>高级.dat");
    await expect(statusWith(page, "Won in 7.25 s")).toBeVisible();
    if (reloads) await page.reload();
  }
  expect((await stored.inDatabase(page, "games", "count")) ?? 0).toBe(0);
  await button(page, "Add to history").click();
  await openRecords(page);
  await expect(historyRows(page)).toHaveText([/Imported · Won in 7\.25 s · <b>高级\.dat/]);
});

test("a replay that another tab has added meanwhile can't be added again", async ({
  page,
  context,
}) => {
  await openReplay(page, "game.rawvf", win(7_250));
  await expect(button(page, "Add to history")).toBeEnabled();
  const other = await context.newPage();
  await openReplay(other, "copy.rawvf", win(7_250));
  await button(other, "Add to history").click();
  await expect(button(page, "Add to history")).toBeDisabled();
});

test("the pointer moves with the replay, and leaves a trail", async ({ page }) => {
  await openReplay(page, "game.rawvf", win(7_250));
  await page.getByRole("slider", { name: "Move" }).fill("3");
  await expect(page.locator(".trail")).toHaveAttribute("d", "M40 40L8 40");
  const [pointer, cell] = await Promise.all(
    [page.locator(".pointer"), mines.cell(page, 10)].map((it) => it.boundingBox()),
  );
  expect(Math.abs(pointer.x - (cell.x + cell.width / 2))).toBeLessThan(cell.width / 4);
  expect(Math.abs(pointer.y - (cell.y + cell.height / 2))).toBeLessThan(cell.width / 4);
});

test("many go into the history once, apart from records set here", async ({ page }) => {
  await openRecords(page);
  const files = [
    file("a.rawvf", win(9_000)),
    file("b.rawvf", win(8_000)),
    file("b again.txt", win(8_000, {})),
    file("cut.evf", stored.fixture("game.evf").subarray(0, 70)),
    file("lives.rawvf", win(7_000, { Lives: 3 })),
    file("board.mbf", stored.fixture("board.mbf")),
    file("huge.avf", Buffer.alloc((16 << 20) + 1)),
  ];
  await importReplays(page, files);
  await expectReport(page, 2, 1, 4);
  await expect(page.getByRole("alert").getByRole("listitem")).toHaveText([
    /^cut\.evf: The EVF replay is cut short/,
    /^lives\.rawvf: .* whose rules/,
    /^board\.mbf: This is a board/,
    /^huge\.avf: .* the limit is 16 MB/,
  ]);
  await expect(historyRows(page)).toHaveText([/a\.rawvf.*2018-04-17 19:46/, /b\.rawvf/]);
  await expect(figure(card(page, "5 × 4, 3 mines · Imported"), "Win rate")).toContainText("2/2");
  await expect(card(page, "Fixed board")).toHaveCount(0);

  await importReplays(page, files.slice(0, 2));
  await expectReport(page, 0, 2, 0);
});

test("imports come back whole from a backup", async ({ page }) => {
  await openRecords(page);
  await importReplays(page, [file("a.rawvf", win(9_000))]);
  await expectReport(page, 1, 0, 0);
  const backup = await stored.exportBackup(page);
  await button(page, "Erase all data").click();
  await button(page, "Erase").click();
  await expect(page.getByText("All data erased.")).toBeVisible();
  await stored.importBackup(page, JSON.stringify(backup), 1);
  expect((await stored.exportBackup(page)).history).toEqual(backup.history);
});

test("an import that is cancelled adds nothing", async ({ page }) => {
  await openRecords(page);
  // The worker is held back, so that the import is still under way.
  await page.route("**/worker*.wasm", () => {});
  await importReplays(page, [file("a.rawvf", win(9_000)), file("b.rawvf", win(8_000))]);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByText("Import cancelled.")).toBeVisible();
  expect(await stored.inDatabase(page, "games", "count")).toBe(0);
});

test("a game saved as EVF opens again with the same figures", async ({ page }) => {
  await mines.openLayout(page, WALL);
  await mines.open(page, 0, 12);
  await mines.mark(page, 11);
  await mines.open(page, 13);
  await action(page, "review").click();
  const [picture, result] = [await mines.picture(page), page.locator(".summary .headline")];
  const told = await result.textContent();
  const saved = await stored.download(page, button(page, "Save as EVF"));
  expect(saved.name).toMatch(/\.evf$/);
  await openReplay(page, saved.name, saved.bytes);
  await expect(result).toHaveText(told);
  await expectFigures(page, { Left: "3", Right: "1", Chords: "0" });
  await mines.expectPicture(page, picture);
});

test("every sample replay is imported with its own time and clicks", async ({ page }) => {
  test.skip(!existsSync(`${DATA}/replays.jsonl`), "the reference data is not there");
  const lines = readFileSync(`${DATA}/replays.jsonl`, "utf8").trim().split("\n");
  const games = lines.map((line) => JSON.parse(line)).filter((it) => it.outcome);
  await openRecords(page);
  await importReplays(
    page,
    games.map(({ name }) => `${DATA}/replays/${name}`),
  );
  await expect(alertWith(page, "Refused: 0.")).toBeVisible();
  const { history } = await stored.exportBackup(page);
  for (const record of history) {
    const due = games.find(({ name }) => name === record.import.name);
    expect([record.time_ms, record.clicks]).toEqual([
      due.time_ms,
      due.left + due.right + due.double,
    ]);
  }
  // Some of the files are one game in several formats.
  const distinct = new Set(games.map((it) => `${it.rows} ${Math.floor(it.time_ms / 10)}`));
  expect(history).toHaveLength(distinct.size);
});

test("a replay imported in two time zones is one game", async ({ browser, baseURL }) => {
  let backup;
  for (const [timezoneId, utc] of [
    ["Asia/Tokyo", "2018-04-17T10:46:06Z"],
    ["America/Denver", "2018-04-18T01:46:06Z"],
  ]) {
    const page = await browser.newPage({ baseURL, timezoneId });
    await openRecords(page);
    await importReplays(page, [file("a.rawvf", win(9_000))]);
    await expectReport(page, 1, 0, 0);
    if (backup) await stored.importBackup(page, JSON.stringify(backup), 0, 1);
    backup = await stored.exportBackup(page);
    expect(backup.history).toMatchObject([{ ended_at: Date.parse(utc) }]);
    await page.close();
  }
});

/** Wins a dealt game, and saves it from its review. */
async function saveWin(page, query) {
  await mines.clear(page, await stored.deal(page, query));
  await action(page, "review").click();
  return stored.download(page, button(page, "Save as EVF"));
}

test("a game of mine and its EVF are one game, whichever is there first", async ({ page }) => {
  const saved = await saveWin(page);
  await openRecords(page);
  await importReplays(page, [file(saved.name, saved.bytes)]);
  await expectReport(page, 0, 1, 0);
  const backup = await stored.exportBackup(page);

  await button(page, "Erase all data").click();
  await button(page, "Erase").click();
  await expect(page.getByText("All data erased.")).toBeVisible();
  await importReplays(page, [file(saved.name, saved.bytes)]);
  await expectReport(page, 1, 0, 0);
  await stored.importBackup(page, JSON.stringify(backup), 0, 1);
  expect((await stored.exportBackup(page)).history).toEqual(backup.history);
  const keys = await stored.inDatabase(page, "summaries", "getAllKeys");
  const categories = keys
    .filter((key) => !key.startsWith("path "))
    .map((key) => key.replace("logbook ", ""));
  expect([...new Set(categories)]).toEqual(["4x3x9/classic"]);
});

test("a no-guess win is saved in its mode, as fair and not official", async ({ page }) => {
  const { bytes } = await saveWin(page, "level=beginner&deal=no-guess");
  expect([bytes[1] & 0xe0, bytes.readUInt16BE(8)]).toEqual([128 + 32, 5]);
});

test("a game whose mines moved has records of its own, and is not judged", async ({ page }) => {
  await mines.openLayout(page, WALL);
  await mines.open(page, 0, 11);
  await action(page, "review").click();
  await expect(action(page, "practise")).toBeVisible();
  const { bytes } = await stored.download(page, button(page, "Save as EVF"));
  bytes.writeUInt16BE(6, 8);
  await openRecords(page);
  await button(page, "Erase all data").click();
  await button(page, "Erase").click();
  await expect(page.getByText("All data erased.")).toBeVisible();
  await importReplays(page, [file("strict.evf", bytes)]);
  await expect(card(page, "5 × 4, 3 mines · Imported · Strict no guess")).toBeVisible();
  await historyRows(page).click();
  await expect(page.getByText("no move is graded")).toBeVisible();
  await expect(figure(page, "ZiNi")).toHaveText(/\d/);
  await expect(page.locator(".advice:has(strong), .key, .move .grade")).toHaveCount(0);
  await expect(action(page, "practise")).toHaveCount(0);
});

test("a challenge whose replay was watched is no first try", async ({ page }) => {
  await openReplay(page, "game.rawvf", win(7_250));
  const challenge = await page.locator(".summary a").getAttribute("href");
  await page.getByRole("slider", { name: "Move" }).fill("3");
  await page.goto(challenge);
  await mines.clear(page, WALL);
  await expect(page.locator(".assisted")).toContainText("a board seen before");
});

test("files that are no replays are refused for their true cause", async ({ page }) => {
  await openRecords(page);
  const board = stored.fixture("board.mbf");
  await importReplays(page, [file("a.mbf", board), file("b.mbf", board)], "Review a replay");
  await expect(alertWith(page, "only one can be played at a time")).toBeVisible();

  const mvr = file("best.MVR", [30, 16, 0, 99, 7, 7, 7]);
  await importReplays(page, [mvr, file("backup.json", stored.fixture("backup-v1.json"))]);
  await expect(page.getByRole("alert").getByRole("listitem")).toHaveText([
    /^best\.MVR: Ninesquare does not read Minesweeper X's \.mvr/,
    /^backup\.json: This is a backup/,
  ]);
  await page.goto("minesweeper/custom");
  await stored.pick(page, mvr.name, mvr.buffer);
  await expect(alertWith(page, "does not read Minesweeper X's .mvr")).toBeVisible();
});
