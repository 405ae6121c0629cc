// The analysis board.

import { WALL, advice, expectCellsWith } from "./support/coach.js";
import * as mines from "./support/minesweeper.js";
import { phone } from "./support/places.js";
import { button, deal, fixture, pick } from "./support/stored.js";
import { action, alertWith, expect, statusWith, test } from "./support/test.js";

const { cell, expectPicture } = mines;
const total = (page) => page.getByRole("textbox", { name: "Mines", exact: true });
const expectRisk = (page, index, risk) =>
  expect(cell(page, index)).toHaveAttribute("data-risk", risk.toFixed(6));
const expectPosition = (page, position) =>
  expect.poll(() => new URL(page.url()).searchParams.get("position")).toBe(position);

async function openPosition(page, position) {
  await page.goto(`minesweeper/analysis?position=${position}`);
  await expect(advice(page)).toBeVisible();
}

const paste = (page, text) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    const options = { clipboardData, bubbles: true, cancelable: true };
    document.body.dispatchEvent(new ClipboardEvent("paste", options));
  }, text);

test("a link's position shows its odds and its explained hint from the start", async ({ page }) => {
  await openPosition(page, "5x4x3-0000011211cccccccccc");
  await expectRisk(page, 11, 1);
  await expectRisk(page, 15, 0.2);
  await expect(advice(page)).toContainText("1-2-1");
  await expectCellsWith(page, 'data-hint="mine"', [11, 13]);
  await action(page, "hint").click();
  await expectCellsWith(page, "data-hint", []);
});

test("clicks and keys edit it, and the address and the odds follow", async ({ page }) => {
  await openPosition(page, "3x2x1-cccccc");
  await mines.open(page, 0, 1, 1);
  await mines.mark(page, 2);
  await expectPosition(page, "3x2x1-01fccc");
  await expectRisk(page, 5, 0.5);

  await page.getByRole("radio", { name: "1", exact: true }).check();
  await mines.open(page, 4);
  await cell(page, 3).focus();
  await page.keyboard.press("0");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Delete");
  await expectPosition(page, "3x2x1-c1f01c");
  await action(page, "undo").click();
  await expectPosition(page, "3x2x1-01f01c");
  await page.reload();
  await expectPicture(page, ["01F", "01."]);
});

test("typing a 0 leaves the zoom as it is", async ({ page }) => {
  await openPosition(page, "3x2x1-cccccc");
  await button(page, "Zoom in").click();
  await cell(page, 0).press("0");
  await expectPosition(page, "3x2x1-0ccccc");
  await expect(page.locator(".arena")).toHaveAttribute("style", /--zoom/);
});

test("the address catches up with a burst of edits", async ({ page }) => {
  await openPosition(page, "3x2x1-cccccc");
  await cell(page, 0).focus();
  await page.keyboard.type(`${"12".repeat(120)}0`);
  await expectPosition(page, "3x2x1-0ccccc");
});

test("the mine total changes the odds, and a bad one is refused", async ({ page }) => {
  await openPosition(page, "4x1x1-cccc");
  await total(page).fill("３");
  await expectRisk(page, 0, 0.75);
  await total(page).fill("5");
  await total(page).blur();
  await expect(alertWith(page, "from 0 to 4")).toBeVisible();
  await expect(total(page)).toHaveValue("3");
});

test("an impossible position rings the numbers that clash", async ({ page }) => {
  await openPosition(page, "7x1x2-0c2cc1c");
  await expect(alertWith(page, "can't all be right")).toBeVisible();
  await expectCellsWith(page, 'data-tone="clue"', [0, 2]);
  await expectCellsWith(page, "data-risk", []);
});

test("a new size keeps the cells, and can be undone", async ({ page }) => {
  await openPosition(page, "3x2x1-01c01c");
  await button(page, "Board").click();
  await page.getByLabel("Width").fill("101");
  await page.keyboard.press("Enter");
  await expect(alertWith(page, "from 1 to 100")).toBeVisible();
  await page.getByLabel("Width").fill("2");
  await page.getByLabel("Height").fill("3");
  await page.keyboard.press("Enter");
  await expectPicture(page, ["01", "01", ".."]);
  await action(page, "undo").click();
  await expectPicture(page, ["01.", "01."]);
});

test("a paste is set up, with a question where a dot could be either", async ({ page }) => {
  await openPosition(page, "2x2x1-cccc");
  await paste(page, "2 mines\r\n0 1 # #\r\n0 1 F #\r\n");
  await expectPosition(page, "4x2x2-01cc01fc");
  await paste(page, ".1?\n.1?");
  await expect(alertWith(page, "more than one way")).toBeVisible();
  await expect(button(page, "“.” is covered")).toBeVisible();
  await button(page, "“.” is open").click();
  await expectPosition(page, "3x2-01c01c");
  await expect(statusWith(page, "mine total is unknown")).toBeVisible();
  await total(page).fill("1");
  await expect(statusWith(page, "mine total is unknown")).toHaveCount(0);
});

test("with no total, risks are estimates for a density that can be changed", async ({ page }) => {
  await openPosition(page, "4x1x1-c1cc");
  await expectRisk(page, 3, 0);
  await total(page).fill("");
  await expectRisk(page, 3, 0.2);
  await expectCellsWith(page, 'data-hint="safe"', []);
  await page.getByRole("slider", { name: "Mine density" }).fill("35");
  await expect(page).toHaveURL(/position=4x1-c1cc&density=35$/);
  await page.reload();
  await expectRisk(page, 3, 0.35);
  await expect(statusWith(page, "estimate, for mines in 35% of cells")).toBeVisible();
});

test("a press on a side makes the board go on there", async ({ page }) => {
  await openPosition(page, "3x1x1-1cc");
  await expectRisk(page, 1, 1);
  await button(page, "The board goes on at the left").click();
  await expectRisk(page, 1, 0.5);
  await expect(page).toHaveURL(/&cut=l$/);
});

test("a number that needs cells beyond a wall suggests that the board goes on", async ({
  page,
}) => {
  await page.goto("minesweeper/analysis?position=3x3-100100100");
  await expect(alertWith(page, "Does the board go on?")).toBeVisible();
  await button(page, "Let the board go on").click();
  await expect(page).toHaveURL(/&cut=l$/);
  await expect(alertWith(page)).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(phone(360, 640));

  test("the hint's cell is brought into view, and stays one press away", async ({ page }) => {
    await openPosition(page, `30x16-${"c".repeat(446)}1111${"c".repeat(26)}1000`);
    const safe = page.locator('[data-hint="safe"]').first();
    await expect(safe).toBeInViewport();
    await page.locator(".viewport").evaluate((it) => it.scrollTo(0, 0));
    await button(page, "Show me").tap();
    await expect(safe).toBeInViewport();
  });

  test("a small position lies as it was written, with its suggestion in view", async ({ page }) => {
    await openPosition(page, "5x3-ccccc2121100000");
    await expect(button(page, "Let the board go on")).toBeInViewport({ ratio: 1 });
    const [first, second] = [await cell(page, 0).boundingBox(), await cell(page, 1).boundingBox()];
    expect(second.y).toBe(first.y);
  });
});

test("pencil marks give way to Hint and to a paste, and Undo brings them back", async ({
  page,
}) => {
  await openPosition(page, "5x2x2-11211ccccc");
  await action(page, "pencil").click();
  await cell(page, 7).click();
  await expect(advice(page)).toContainText("So a pencil mark is wrong.");
  await action(page, "hint").click();
  await expect(page.locator('[data-hint="safe"]').first()).toBeVisible();
  await expectCellsWith(page, "data-pencil", [7]);

  await paste(page, "[[0,1,1,1,0],[-1,-1,-1,-1,-1]]\n1 mine");
  await expectPosition(page, "5x2x1-01110ccccc");
  await expectCellsWith(page, "data-pencil", []);
  await action(page, "undo").click();
  await expectCellsWith(page, "data-pencil", [7]);
});

test("a reason says which of its cells are beyond the edge", async ({ page }) => {
  await openPosition(page, "2x3-1c1ccc&cut=l");
  await expectCellsWith(page, 'data-hint="safe"', [4, 5]);
  await expect(advice(page)).toContainText("beyond the edge");
});

test("a bad paste names its line and leaves the board, and a .mine file opens", async ({
  page,
}) => {
  await openPosition(page, "2x2x1-cccc");
  await paste(page, "01??\n01?\n01??");
  await expect(alertWith(page, "Line 2")).toBeVisible();
  await expectPosition(page, "2x2x1-cccc");
  await pick(page, "position.mine", fixture("position.mine"));
  await expectPosition(page, String(fixture("position-link.txt")).trim());
});

test("a bad link says what is wrong with its position", async ({ page }) => {
  await page.goto("minesweeper/analysis?position=3x2x1-01c");
  await expect(alertWith(page, "needs 6 characters")).toBeVisible();
});

test("a review's position opens here, and Back returns to its move", async ({ page }) => {
  await mines.openLayout(page, WALL);
  await mines.open(page, 0, 12, 13);
  await action(page, "review").click();
  await button(page, "Previous move").click();
  await button(page, "Analyse").click();
  await expectPosition(page, "5x4x3-0000011211cc2ccccccc");
  await page.goBack();
  await expect(page.getByText("Move 2 of 3")).toBeVisible();
});

test("one's own game in progress becomes assisted", async ({ page }) => {
  await deal(page);
  const seen = (await mines.picture(page)).join("").replaceAll(".", "c");
  await openPosition(page, `4x3x9-${seen}`);
  await expect(statusWith(page, "now counts as assisted")).toBeVisible();
  await page.goBack();
  await expect(page.getByText("this game sets no record")).toBeVisible();
});
