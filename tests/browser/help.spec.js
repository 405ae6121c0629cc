import { expect, test } from "./support/test.js";

test("Help is the reference alone, and leads to the course", async ({ page }) => {
  await page.goto("help");
  await expect(page.getByText("Your first click is safe.")).toBeVisible();
  await expect(page.getByRole("grid")).toHaveCount(0);
  await page.getByRole("link", { name: "Learn the patterns in the course" }).click();
  await expect(page.getByRole("listitem")).toHaveCount(12);
});
