// Where a board's cells are on the screen, and whether any was played.

import { expect, painted } from "./test.js";

export const phone = (width = 390, height = 720) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});

export const cellSize = async (page) =>
  (await page.getByRole("gridcell").first().boundingBox()).width;

/** The grid's box, which gives the place of every cell. */
export async function boardBox(page) {
  await painted(page);
  return page.getByRole("grid").boundingBox();
}

export const view = (page) => page.locator(".viewport");

export const scrolled = (page) => view(page).evaluate((it) => it.scrollLeft + it.scrollTop);

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The index of the cell in the middle of the view. */
export async function middleCell(page) {
  await painted(page);
  const at = ({ x, y }) => Number(document.elementFromPoint(x, y).dataset.index);
  return page.evaluate(at, await middleOf(view(page)));
}

export async function expectUntouched(page) {
  await painted(page);
  const touched = page.locator('[data-cell]:not([data-cell="covered"]), [data-pressed]');
  await expect(touched).toHaveCount(0);
}
