// One door: whatever is pasted, dropped or picked opens, or has its cause named.

import * as mines from "./support/minesweeper.js";
import * as stored from "./support/stored.js";
import { action, alertWith, expect, test } from "./support/test.js";

const CORNERS = /minesweeper\/?\?board=3x3-AQE$/;

test.use(stored.CLIPBOARD);

const DOORS = {
  async pasted(page, text) {
    await page.evaluate((value) => navigator.clipboard.writeText(value), text);
    await page.keyboard.press("ControlOrMeta+V");
  },
  async typed(page, text) {
    await page.getByRole("textbox", { name: "Board as text" }).fill(text);
    await stored.button(page, "Play this text").click();
  },
  picked: (page, text) => stored.pick(page, "download", text),
};

async function openForm(page) {
  await page.goto("minesweeper/custom");
  await expect(action(page, "import")).toBeVisible();
}

for (const [door, give] of Object.entries(DOORS)) {
  test(`links and boards of every kind open when ${door}`, async ({ page, baseURL }) => {
    await openForm(page);
    for (const [text, address] of [
      ["minesweeper?board=3x3-AQE.", CORNERS],
      [`试试这个：${baseURL}minesweeper?board=3x3-AQE。很难！`, CORNERS],
      [
        `Ninesquare daily 2026-12-25\n🚩 Won in 61.20 s\nStreak: 3\n${baseURL}minesweeper/daily?date=2026-12-25`,
        /daily\?date=2026-12-25$/,
      ],
      ["03 03 00 02 00 00 02 02", CORNERS],
      ["https://example.com/game?b=33&m=g2", CORNERS],
      ["||💣||1️⃣0️⃣\n1️⃣2️⃣1️⃣\n0️⃣1️⃣||💣||", CORNERS],
      [
        "2 * 5 * 2\n2 * * * 2\n1 2 3 2 1",
        new RegExp(`${mines.boardCode([".*.*.", ".***.", "....."])}$`),
      ],
    ]) {
      await give(page, text);
      await expect(page, text).toHaveURL(address);
      await mines.expectStatus(page, "ready");
      await page.goBack();
      await expect(action(page, "import")).toBeVisible();
    }
    await give(page, "Hello there");
    await expect(alertWith(page, "no link, board, replay or backup")).toBeVisible();
  });

  test(`a backup that is ${door} offers the import`, async ({ page }) => {
    await openForm(page);
    await give(page, stored.inEnglish(stored.fixture("backup-v1.json")));
    await page
      .getByRole("dialog")
      .getByRole("button", { name: /^Import/ })
      .click();
    await expect(page.getByText("New games: 5.")).toBeVisible();
  });
}

test("a replay opens in the review, and a position on the analysis board", async ({ page }) => {
  for (const [name, address] of [
    ["game.evf", /minesweeper\/review/],
    ["position.mine", /analysis\?position=/],
  ]) {
    await openForm(page);
    await DOORS.picked(page, stored.fixture(name));
    await expect(page).toHaveURL(address);
    await expect(mines.board(page)).toBeVisible();
  }
  await openForm(page);
  await DOORS.pasted(page, "https://example.com/?b=33&m=g");
  await expect(alertWith(page, "should have 2 characters, and has 1")).toBeVisible();
});

test("a position with two readings is asked about, wherever it is pasted", async ({ page }) => {
  await openForm(page);
  await DOORS.pasted(page, "2 mines\n-1x?\n-1x?");
  await expect(alertWith(page, "Which is your board?")).toBeVisible();
});

test("a board that is given to Import opens", async ({ page }) => {
  await stored.openRecords(page);
  await stored.pick(page, "board.json", "*..\n...\n..*");
  await expect(page).toHaveURL(CORNERS);
});

test("an address with closing punctuation opens", async ({ page, faults }) => {
  // A host has no file for a path with a full stop, and answers with the app as its 404 page.
  faults.allow(/404/);
  const replay = `${stored.fixture("game-v1.txt")}`.trim();
  for (const end of [".", ")", "。", "），快来"]) {
    await page.goto(`minesweeper?board=3x3-AQE${end}`);
    await mines.expectStatus(page, "ready");
    await page.goto(`minesweeper/review#${replay}${end}`);
    await expect(mines.board(page)).toBeVisible();
    await page.goto(`settings${end}`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Settings");
  }
});

test("a shared link ends in a letter or a digit", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.share);
  await mines.openGame(page, "board=6x4-AAA_");
  const link = await stored.copied(page, action(page, "share"));
  expect(link).toMatch(/[a-z\d]$/i);
  expect(new URL(link).searchParams.get("board")).toBe("6x4-AAA_");
  await page.goto(link);
  await mines.expectCounter(page, 6);
});

test("a saved board has a type, so a phone keeps its name", async ({ page }) => {
  await page.addInitScript(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => ((window.savedType = blob.type), create(blob));
  });
  await mines.openGame(page, "board=3x3-AQE");
  await action(page, "export").click();
  await stored.download(page, stored.button(page, "Save as .mbf"));
  expect(await page.evaluate(() => window.savedType)).toBe("application/octet-stream");
});
