// The player's settings.

/** Starts every page of this test with these settings, by their stored names. */
export const presetSettings = (page, settings) =>
  page.addInitScript(
    (text) => localStorage.setItem("ninesquare:settings", text),
    JSON.stringify({ version: 1, ...settings }),
  );

/** Picks one of the options under a legend. */
export async function choose(page, legend, option) {
  await page.getByRole("group", { name: legend }).getByRole("radio", { name: option }).click();
}
