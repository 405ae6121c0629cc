import AxeBuilder from "@axe-core/playwright";
import { cell, openGame } from "./support/minesweeper.js";
import { expect, test } from "./support/test.js";
import { VIEWS } from "./support/views.js";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

// No colour is measured halfway through a fade.
test.use({ reducedMotion: "reduce", hasTouch: true });

const COLOURS = ["color-contrast", "link-in-text-block"];
const SIZES = ["target-size", "scrollable-region-focusable"];

const setTheme = (page, theme) =>
  page.locator("html").evaluate((root, name) => (root.dataset.theme = name), theme);

/** Checks these rules, or else all. */
async function violations(page, theme, rules) {
  await setTheme(page, theme);
  // The legacy mode opens no second page, which only frames from other origins need.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const results = await (rules ? axe.withRules(rules) : axe.withTags(WCAG_22_AA)).analyze();
  return results.violations.map(
    ({ id, nodes: [first, ...others] }) =>
      `${theme}: ${id} at ${first.target} and ${others.length} more. ${first.failureSummary}`,
  );
}

for (const [name, show] of Object.entries(VIEWS)) {
  test(`axe finds nothing in ${name}, in any theme`, async ({ page }) => {
    await show(page);
    // axe can't judge text over a picture, so it gets the page's colour alone.
    await page.addStyleTag({ content: "body::before { content: none !important }" });
    // Themes and screens change only colours and sizes.
    const found = [await violations(page, "light"), await violations(page, "dark", COLOURS)];
    await page.setViewportSize({ width: 360, height: 640 });
    found.push(await violations(page, "classic", [...COLOURS, ...SIZES]));
    expect(found.flat()).toEqual([]);
  });
}

/** WCAG's relative luminance of `rgb(r, g, b)`. */
function luminance(colour) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = colour.match(/\d+/g).map((value) => linear(value / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test("the numbers, which CSS draws and axe can't see, have 4.5 : 1 in every theme", async ({
  page,
}) => {
  await openGame(page, "level=beginner");
  const faint = [];
  for (const theme of ["light", "dark", "classic"]) {
    await setTheme(page, theme);
    for (const number of "12345678") {
      const colours = await cell(page, 0).evaluate((element, face) => {
        element.dataset.cell = face;
        return [
          getComputedStyle(element, "::before").color,
          getComputedStyle(element).backgroundColor,
        ];
      }, number);
      const [darker, lighter] = colours.map(luminance).sort((a, b) => a - b);
      const ratio = (lighter + 0.05) / (darker + 0.05);
      if (ratio < 4.5) faint.push(`${theme} ${number}: ${ratio.toFixed(2)}`);
    }
  }
  expect(faint).toEqual([]);
});
