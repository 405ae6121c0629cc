// Boards and replays as links.

import * as mines from "./support/minesweeper.js";
import { layoutOf, writeReplay } from "./support/replay.js";
import * as stored from "./support/stored.js";
import { action, alertWith, expect, statusWith, test } from "./support/test.js";

const { SAMPLE, copied } = stored;
const CORNERS = ["*..", "...", "..*"];
const WIN = [
  ["open", 2, 0],
  ["open", 6, 3_600_000],
];

test.use(stored.CLIPBOARD);

/** Gives the page a share sheet that ends with the error of this name, or none at all. */
const setShareSheet = (page, ending) =>
  page.addInitScript((name) => {
    const share = async ({ url }) => {
      window.sharedLink = url;
      if (name !== "shared") throw new DOMException("", name);
    };
    Object.defineProperty(navigator, "share", { value: name && share, configurable: true });
  }, ending);

test.beforeEach(({ page }) => setShareSheet(page, undefined));

test("a game in progress is shared as its board", async ({ page, baseURL }) => {
  const rows = await stored.deal(page, "level=expert&deal=classic");
  await action(page, "share").click();
  const link = await copied(page, page.getByRole("button", { name: "Share anyway" }));
  expect(link).toBe(`${baseURL}minesweeper?board=${mines.boardCode(rows)}&start=0`);
  await expect(page.getByText("this game sets no record")).toBeVisible();
  await page.goto(link);
  await mines.expectStatus(page, "ready");
  await expect(page.locator("[data-start]")).toHaveAttribute("data-index", "0");
});

test("a finished game is shared as a replay that no server sees", async ({ page, context }) => {
  await mines.openLayout(page, CORNERS);
  await mines.open(page, 2, 6);
  await mines.expectStatus(page, "won");
  const link = await copied(page, action(page, "share"));
  const { search, hash } = new URL(link);
  expect(layoutOf(hash.slice(1))).toEqual(CORNERS);
  expect(search).not.toContain("board");

  const friend = await context.newPage();
  await friend.goto(link);
  await expect(friend.getByText("Move 0 of 2")).toBeVisible();
  for (let move = 0; move < 2; move++) await stored.button(friend, "Next move").click();
  await mines.expectPicture(friend, await mines.picture(page));
});

test("a replay offers its time to beat, on its board", async ({ page }) => {
  await page.goto(`minesweeper/review#${writeReplay(CORNERS, WIN)}`);
  await page.getByRole("link", { name: "Beat this time" }).click();
  await expect(page.getByText("Time to beat: 3600.00 s")).toBeVisible();
  await mines.clear(page, CORNERS);
  await expect(statusWith(page, "You beat 3600.00 s")).toBeVisible();
  await expect(page.getByRole("link", { name: "Challenge a friend" })).toBeVisible();
});

for (const [ending, copies] of Object.entries({
  shared: false,
  AbortError: false,
  NotAllowedError: true,
})) {
  const outcome = copies ? "falls back to" : "leaves alone";
  test(`a share sheet that ends in ${ending} ${outcome} the clipboard`, async ({ page }) => {
    await setShareSheet(page, ending);
    await mines.openLayout(page, CORNERS);
    await page.evaluate(() => {
      navigator.clipboard.writeText = async (text) => (window.copiedLink = text);
    });
    await action(page, "share").click();
    const link = expect.stringMatching(/minesweeper\?board=3x3-AQE$/);
    await expect
      .poll(() => page.evaluate(() => [window.sharedLink, window.copiedLink]))
      .toEqual([link, copies ? link : undefined]);
  });
}

test("with no clipboard, the link is shown to copy by hand", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await mines.openLayout(page, CORNERS);
  await action(page, "share").click();
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/board=3x3-AQE$/);
});

const sound = writeReplay(CORNERS, WIN);
const replay = (text) => `minesweeper/review#${text}`;
const withSteps = (...steps) => replay(writeReplay(CORNERS, steps));
const BAD_LINKS = {
  "a replay that is cut short": [replay(sound.slice(0, -3)), "cut short"],
  "a replay that is missing": ["minesweeper/review", "cut short"],
  "a changed replay": [replay(`${sound.slice(0, 14)}_${sound.slice(15)}`), "damaged"],
  "a newer replay": [replay(writeReplay(CORNERS, WIN, 2)), "newer version"],
  "a move off the board": [withSteps(WIN[0], ["open", 9, 1]), /Move 2 .* off the board/],
  "a move after the end": [withSteps(...WIN, ["flag", 0, 1]), /Move 3 .* had ended/],
  "a replay of too many moves": [withSteps(...Array(100_001).fill(["flag", 0, 0])), "100000 moves"],
  "a replay of a megabyte": [replay("A".repeat(1 << 20)), "too long"],
  "a board that is cut short": ["minesweeper?board=9x9-AQE", "cut short"],
  "a board of 101 columns": [`minesweeper?board=101x2-${"B".repeat(35)}`, "from 2 to 100"],
  "a game of another device": ["minesweeper/review?game=0-0", "not in this browser's history"],
};

for (const [name, [address, cause]] of Object.entries(BAD_LINKS)) {
  test(`${name} is refused with its cause, and nothing changes`, async ({ page }) => {
    await mines.openLayout(page, SAMPLE);
    await mines.open(page, 1);
    await action(page, "pause").click();
    const saves = await stored.storedTexts(page, "save:");
    await page.goto(address);
    await expect(alertWith(page, cause)).toBeVisible();
    await page.getByRole("link", { name: "Back to menu" }).click();
    await expect(stored.continueLinks(page)).toHaveCount(1);
    expect(await stored.storedTexts(page, "save:")).toEqual(saves);
  });
}
