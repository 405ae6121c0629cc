import { expect, test } from "./support/test.js";
import { VIEWS } from "./support/views.js";

const SCREENS = [
  [320, 568],
  [768, 1024],
  [2160, 3840],
].flatMap(([short, long]) => [
  [short, long],
  [long, short],
]);

test.use({ reducedMotion: "reduce", hasTouch: true });

/** Runs in the page. Only a board may scroll sideways, and nothing may be cut off or overlap. */
async function misfits() {
  // A control that arrives meanwhile begins an animation of its own, during which it takes no press.
  const running = () => document.getAnimations().filter((it) => it.playState === "running");
  while (running().length) await Promise.allSettled(running().map(({ finished }) => finished));
  const root = document.documentElement;
  const name = (element) =>
    `${element.localName}.${element.classList[0] ?? ""} "${element.textContent.trim().slice(0, 20)}"`;
  const found = [];
  if (root.scrollWidth > root.clientWidth) found.push(`the page is ${root.scrollWidth} px wide`);
  const top = document.querySelector("dialog[open]") ?? document.body;
  const shown = [
    top,
    ...top.querySelectorAll(":not(.viewport, .viewport *, .unseen, svg *)"),
  ].filter((element) => element.checkVisibility());
  for (const element of shown) {
    const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowX);
    if (scrolls && element.scrollWidth > element.clientWidth + 1)
      found.push(`${name(element)} scrolls sideways`);
  }
  for (const control of shown.filter((element) =>
    element.matches("a, button, label, .digits, [data-mark]"),
  )) {
    control.scrollIntoView({ block: "center" });
    const { left, right, y, height } = control.getBoundingClientRect();
    const over = document.elementFromPoint((left + right) / 2, y + height / 2);
    if (left < -1 || right > root.clientWidth + 1) found.push(`${name(control)} is cut off`);
    else if (control.scrollWidth > control.clientWidth + 1) found.push(`${name(control)} spills`);
    else if (!control.contains(over)) found.push(`${name(control)} is under ${over && name(over)}`);
  }
  return found.slice(0, 3);
}

for (const [name, show] of Object.entries(VIEWS)) {
  test(`${name} fits from 320 px to 4K, both ways up, and at 200% text`, async ({ page }) => {
    await show(page);
    const session = await page.context().newCDPSession(page);
    const found = [];
    for (const standard of [16, 32]) {
      await session.send("Page.setFontSizes", { fontSizes: { standard } });
      for (const [width, height] of SCREENS) {
        await page.setViewportSize({ width, height });
        if (width === 320)
          await expect(page.locator("html")).toHaveCSS("font-size", `${standard}px`);
        const place = `${width} × ${height}, ${standard} px text`;
        found.push(...(await page.evaluate(misfits)).map((misfit) => `${place}: ${misfit}`));
      }
    }
    expect(found).toEqual([]);
  });
}
