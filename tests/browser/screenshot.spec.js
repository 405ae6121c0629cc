// From a screenshot to an explained move.

import AxeBuilder from "@axe-core/playwright";
import { advice } from "./support/coach.js";
import * as mines from "./support/minesweeper.js";
import { STUCK, drawBoard, pickPicture } from "./support/pictures.js";
import { phone } from "./support/places.js";
import { button } from "./support/stored.js";
import { action, alertWith, expect, statusWith, test } from "./support/test.js";

const CLEAR = STUCK.map((row) => row.replace("~", "2"));

test.describe("on a phone", () => {
  test.use(phone());

  test("a picked picture gives a question, and then a safe cell with its reason", async ({
    page,
  }) => {
    await page.goto("minesweeper/analysis");
    await pickPicture(page, await drawBoard(page, STUCK, "008"));
    await expect(statusWith(page, "What is in the framed cell?")).toBeInViewport();
    await expect(mines.cell(page, 32)).toHaveAttribute("data-cell", "question");
    await expect(page).toHaveURL(/position=9x9-[\dcf]{32}u/);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    await button(page, "Other…").tap();
    await button(page, "2").tap();
    await mines.expectPicture(page, CLEAR);
    await expect(advice(page)).toContainText(/needs no more, so the green cell.* is safe/);
    await expect(advice(page)).toBeInViewport();
    const safe = page.locator('[data-hint="safe"]').first();
    await expect(safe).toHaveAttribute("data-risk", "0.000000");
    await expect(page.getByRole("img", { name: "The board in your picture" })).toBeVisible();

    const total = page.getByRole("textbox", { name: "Mines", exact: true });
    await expect(total).toHaveValue("");
    await button(page, "Use 10 as the total").tap();
    await expect(total).toHaveValue("10");
    await action(page, "undo").tap();
    await action(page, "undo").tap();
    await expect(statusWith(page, "What is in the framed cell?")).toBeVisible();
  });
});

test("an open doubt leaves room for Why?, and is still there after Back", async ({ page }) => {
  await page.goto("minesweeper/analysis");
  await pickPicture(page, await drawBoard(page, STUCK, "008"));
  await expect(page).toHaveURL(/position=9x9-[\dcf]{32}u/);
  await action(page, "why").click();
  await mines.cell(page, 33).click();
  await expect(advice(page)).toContainText("Could be either");
  await page.getByRole("link", { name: "Menu" }).click();
  await expect(page.getByRole("grid")).toHaveCount(0);
  await page.goBack();
  await expect(statusWith(page, "What is in the framed cell?")).toBeVisible();
});

for (const kind of ["paste", "drop"]) {
  test(`a picture opens by a ${kind} on any page`, async ({ page }) => {
    await page.goto("tic-tac-toe/two-player");
    await expect(page.getByRole("grid")).toBeVisible();
    await page.evaluate(
      ({ type, bytes }) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "image", { type: "image/png" }));
        data.setData("text/plain", "https://example.com/image");
        const options = { clipboardData: data, dataTransfer: data, bubbles: true };
        document.body.dispatchEvent(
          new (type === "drop" ? DragEvent : ClipboardEvent)(type, options),
        );
      },
      { type: kind, bytes: [...(await drawBoard(page, CLEAR))] },
    );
    await expect(page).toHaveURL(/analysis\?position=9x9-/);
    await mines.expectPicture(page, CLEAR);
  });
}

test("a crop and a size mend the grid, and half a size is refused", async ({ page }) => {
  await page.goto("minesweeper/analysis");
  await pickPicture(page, await drawBoard(page, CLEAR));
  await button(page, "Wrong rows or columns?").click();
  const picture = page.getByRole("img", { name: "Your picture", exact: true });
  await expect(picture).toBeVisible();
  const { x, y, width } = await picture.boundingBox();
  const scale = width / 460;
  await page.mouse.move(x + 60 * scale, y + 90 * scale);
  await page.mouse.down();
  await page.mouse.move(x + 384 * scale, y + 270 * scale);
  await page.mouse.up();
  await page.getByRole("textbox", { name: "Columns" }).fill("9");
  await button(page, "Read").click();
  await expect(alertWith(page, "both the columns and the rows")).toBeVisible();
  await page.getByRole("textbox", { name: "Rows" }).fill("５");
  await button(page, "Read").click();
  await mines.expectPicture(page, CLEAR.slice(0, 5));
});

test("a picture that is damaged, too large or of no board is told so", async ({ page }) => {
  await page.goto("minesweeper/analysis?position=3x2x1-01c01c");
  const empty = await drawBoard(page, []);
  await pickPicture(page, empty.subarray(0, 40));
  await expect(alertWith(page, "damaged")).toBeVisible();
  // Only its first bytes are there, so it can't have been decoded.
  await pickPicture(page, Buffer.from("GIF89a\x10\x27\x10\x27\0\0\0", "latin1"));
  await expect(alertWith(page, "10000 × 10000")).toBeVisible();
  await pickPicture(page, empty);
  await expect(alertWith(page, "No Minesweeper board")).toBeVisible();
  await button(page, "Close").click();
  await mines.expectPicture(page, ["01.", "01."]);
});

test("a screenshot of one's own game in progress counts as help", async ({ page }) => {
  const layout = [
    "*...*....",
    ".*.....*.",
    "....*....",
    "*.......*",
    ...Array(5).fill("........."),
  ];
  await mines.openLayout(page, layout);
  await mines.open(page, 80);
  await mines.expectStatus(page, "playing");
  const picture = await page.screenshot();
  await page.goto("minesweeper/analysis");
  await pickPicture(page, picture);
  await expect(statusWith(page, "now counts as assisted")).toBeVisible();
});
