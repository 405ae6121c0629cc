import {
  WALL,
  advice,
  askForAnswer,
  expectCellsWith,
  expectFigures,
  stopClock,
} from "./support/coach.js";
import {
  cell,
  clear,
  expectPicture,
  expectStatus,
  mark,
  open,
  openLayout,
} from "./support/minesweeper.js";
import { action, expect, painted, statusWith, test } from "./support/test.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const scrubber = (page) => page.getByRole("slider", { name: "Move" });
const expectMove = (page, made) => expect(scrubber(page)).toHaveValue(String(made));

/** Moves the page's clock on. */
let wait;

// Five moves: a forced guess at 0 s, a certain cell at 8 s, a flag at 14 s, a needless guess after
// a pause at 48 s, and a blunder at 60 s.
test.beforeEach(async ({ page }) => {
  wait = await stopClock(page);
  await openLayout(page, WALL);
  await open(page, 0);
  for (const [ms, click, index] of [
    [8_000, open, 12],
    [6_000, mark, 11],
    [34_000, open, 19],
    [12_000, open, 13],
  ]) {
    await wait(ms);
    await click(page, index);
  }
  await action(page, "review").click();
  await expectMove(page, 5);
});

test("each opening move has its grade, and steps go both ways", async ({ page }) => {
  await expectFigures(page, {
    Certain: "1",
    "Good guess": "1",
    "Needless guess": "1",
    Blunder: "1",
  });
  for (const told of [
    /Blunder/,
    /Needless guess.*risk was 50%/,
    /Flag at row 3, column 2.*Unneeded flag/,
    /Certain/,
    /Good guess.*risk was 15%/,
  ]) {
    await expect(statusWith(page, told)).toBeVisible();
    await button(page, "Previous move").click();
  }
  await expectPicture(page, Array(4).fill("....."));
  await expect(button(page, "Previous move")).toBeDisabled();
  await button(page, "Next move").click();
  await expectPicture(page, ["00000", "11211", ".....", "....."]);
});

test("the scrubber goes to any move, and the board takes none", async ({ page }) => {
  await scrubber(page).fill("3");
  await open(page, 10);
  await expectPicture(page, ["00000", "11211", ".F2..", "....."]);
  await expect(page.getByRole("timer")).toHaveAttribute("data-seconds", "14");
});

test("it plays in the game's own time, at the chosen speed, until it is paused", async ({
  page,
}) => {
  await button(page, "Play").click();
  await wait(8_500);
  await expectMove(page, 2);
  await page.getByRole("radio", { name: "4×" }).check();
  await wait(10_000);
  await expectMove(page, 4);
  await expect(page.getByRole("timer")).toHaveAttribute("data-seconds", "48");

  await button(page, "Pause").click();
  await wait(60_000);
  await painted(page);
  await button(page, "Play").click();
  await wait(1_000);
  await expect(page.getByRole("timer")).toHaveAttribute("data-seconds", "52");
  await wait(2_000);
  await expectMove(page, 5);
  await expect(button(page, "Play")).toBeVisible();
});

test("the summary has the clicks, the luck and more figures", async ({ page }) => {
  await expect(statusWith(page, "Lost after 60.00 s")).toBeVisible();
  await expectFigures(page, { Clicks: "5", ZiNi: "6", Left: "4", Right: "1", Wasted: "1" });
  // 85% for the first click, and half of that for the needless guess.
  await expect(
    page.getByText("You made 2 guesses. The chance of surviving them all was 43%"),
  ).toBeVisible();
  await expect(page.getByText("Correctness", { exact: true })).toBeHidden();
  await page.getByText("More figures").click();
  await expect(page.getByText("Correctness", { exact: true })).toBeVisible();
  await expectFigures(page, { IOE: "0.60", Correctness: "0.80", Throughput: "0.75" });
});

test("a key moment lands just before its move, and Back returns there", async ({ page }) => {
  await expect(page.locator(".moments button")).toHaveText([
    "Blunder at 60.00 s",
    "Needless guess at 48.00 s",
    "Pause of 34.00 s at 14.00 s",
    "Good guess at 0.00 s",
  ]);
  await button(page, "Blunder at 60.00 s").click();
  await expectMove(page, 4);
  await expect(statusWith(page, /Next: Open at row 3, column 4.*Blunder/)).toBeVisible();
  await askForAnswer(page);
  await button(page, "Play from here").click();
  await expect(scrubber(page)).toHaveCount(0);
  await page.goBack();
  await expectMove(page, 4);
  await page.reload();
  await expectMove(page, 4);
});

test("a pause shows what there was to see", async ({ page }) => {
  await page.getByRole("button", { name: "Pause of" }).click();
  await expect(statusWith(page, "34.00 s, at a usual pace of 8.00 s")).toBeVisible();
  await expect(advice(page)).toContainText("One number");
  await expectCellsWith(page, 'data-hint="safe"', [14]);
});

test("the board can show where the time went, and the wasted clicks", async ({ page }) => {
  await button(page, "Time map").click();
  await expect(page.locator(".heat").last()).toHaveAttribute("d", "M64 48h16v16h-16z");
  await button(page, "Wasted clicks").click();
  await expect(page.locator(".heat[d]")).toHaveCount(0);
  await expect(page.locator(".wasted")).toHaveAttribute("d", /^M48 32[^M]*$/);
  await expect(page.locator(".unneeded")).toHaveAttribute("d", /^M16 32[^M]*$/);
});

test("the chart has axes and marks, and a click jumps there", async ({ page }) => {
  const chart = page.locator(".chart");
  await expect(chart.locator(".across").last()).toHaveText("60 s");
  await chart.getByTitle("Needless guess").click();
  await expectMove(page, 3);
  await chart.getByTitle("Good guess").click();
  await expectMove(page, 0);

  // Nine tenths of the way along is 54 s.
  const { width } = await chart.locator(".plot").boundingBox();
  await chart.locator(".plot").click({ position: { x: width * 0.9, y: 4 } });
  await expectMove(page, 4);
});

test("any position has its hint and its odds, and the last its verdict", async ({ page }) => {
  await expect(advice(page)).toContainText("Avoidable");
  await scrubber(page).fill("1");
  await askForAnswer(page);
  await expectCellsWith(page, 'data-hint="safe"', [12]);
  await action(page, "probabilities").click();
  await expect(cell(page, 15)).toHaveAttribute("data-risk", /^0\.2000/);
  await button(page, "Next move").click();
  await expect(cell(page, 15)).toHaveAttribute("data-risk", /^0\.5000/);
});

test("Play from here goes on from the position, as an assisted game", async ({ page }) => {
  await scrubber(page).fill("3");
  await button(page, "Play from here").click();
  await expect(scrubber(page)).toHaveCount(0);
  await expectStatus(page, "playing");
  await expectPicture(page, ["00000", "11211", ".F2..", "....."]);
  await clear(page, WALL);
  await expect(page.getByText("Assisted")).toBeVisible();
});

test("a run of long shots is said to be under 1% likely", async ({ page }) => {
  await openLayout(page, [".***.", "*****", "*****", "*****", ".****"]);
  await open(page, 0, 4, 20);
  await action(page, "review").click();
  await expect(page.locator(".luck")).toContainText(
    "3 guesses. The chance of surviving was under 1%",
  );
});
