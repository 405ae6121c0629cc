// Boards in and out, as `.mbf` files and as text.

import * as mines from "./support/minesweeper.js";
import * as stored from "./support/stored.js";
import { action, alertWith, expect, test } from "./support/test.js";

const { SAMPLE, button, fixture } = stored;
const MBF = fixture("board.mbf");
const UNTIDY = "\ufeffMy board\r\n\r\nx, 1, 0, o, .\r\n1,1,1,1,1\r\n0\t0\t1\tX\t2\r\n. . . . *\r\n";

test.use(stored.CLIPBOARD);

async function drop(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, base64]) => {
      const transfer = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      transfer.items.add(new File([bytes], fileName));
      return transfer;
    },
    [name, Buffer.from(content).toString("base64")],
  );
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
}

async function paste(page, text) {
  await page.evaluate((value) => navigator.clipboard.writeText(value), text);
  await page.keyboard.press("ControlOrMeta+V");
}

async function openPage(page, route) {
  await page.goto(route);
  await expect(page.locator("main")).toBeVisible();
}

async function expectSample(page) {
  await expect(page).toHaveURL(new RegExp(`board=${mines.boardCode(SAMPLE)}$`));
  await mines.expectStatus(page, "ready");
  await mines.clear(page, SAMPLE);
}

for (const [name, content] of Object.entries({
  "board.mbf": MBF,
  "untidy.txt": UNTIDY,
  "utf-16.txt": Buffer.from(UNTIDY, "utf16le"),
  "misnamed.txt": MBF,
})) {
  test(`${name} opens by the picker`, async ({ page }) => {
    await openPage(page, "minesweeper/custom");
    await stored.pick(page, name, content);
    await expectSample(page);
  });

  test(`${name} opens by a drop`, async ({ page }) => {
    await openPage(page, "");
    await drop(page, name, content);
    await expectSample(page);
  });
}

test("a board pasted over a game opens, and the game is kept", async ({ page }) => {
  await stored.deal(page, "level=expert&deal=classic");
  await paste(page, UNTIDY);
  await expectSample(page);
  await page.goBack();
  await mines.expectStatus(page, "paused");
});

test("a board is saved as .mbf and copied as text", async ({ page }) => {
  await mines.openLayout(page, SAMPLE);
  await action(page, "export").click();
  const file = await stored.download(page, button(page, "Save as .mbf"));
  expect(file).toEqual({ name: "ninesquare-5x4.mbf", bytes: MBF });
  await action(page, "export").click();
  expect(await stored.copied(page, button(page, "Copy as text"))).toBe(`${fixture("board.txt")}`);
});

test("a file or a text that is no board names its cause, and nothing changes", async ({ page }) => {
  await mines.openLayout(page, SAMPLE);
  await mines.open(page, 1);
  const address = page.url();
  for (const [content, cause] of [
    [MBF.subarray(0, -1), "it should have 10 bytes, and has 9"],
    [[3, 3, 0, 1, 3, 0], "Mine 1 of the .mbf file is off the board"],
    [[3, 3, 0, 2, 1, 1, 1, 1], "Mine 2 of the .mbf file is in the same cell"],
    [[101, 3, 0, 1, 0, 0], "width must be from 2 to 100"],
    ["*.\n".repeat(101), "height must be from 2 to 100"],
    ["*.\n".repeat(400_000), "the limit is 256 KB"],
    ["", "nothing in it"],
  ]) {
    await drop(page, "board.mbf", content);
    await expect(alertWith(page, cause)).toBeVisible();
  }
  for (const [text, cause] of [
    ["Title\n*..\n.?.\n...", "Line 3 has “?”"],
    ["*..\n..\n...", "Line 2 has a different length"],
    ["010\n000", "no mines"],
  ]) {
    await paste(page, text);
    await expect(alertWith(page, cause)).toBeVisible();
  }
  await expect(page).toHaveURL(address);
  await mines.expectPicture(page, [".1...", ".....", ".....", "....."]);
});
