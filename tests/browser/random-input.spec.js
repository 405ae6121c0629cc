// Random inputs over every scene. The seed fixes the inputs; the deals are still random.

import { SCENES } from "./support/scenes.js";
import { expect, test } from "./support/test.js";

const STEPS = Number(process.env.NINESQUARE_STEPS || 300);
const SEED = Number(process.env.NINESQUARE_SEED || 1);

const ADDRESSES = [
  ...SCENES.map(({ address }) => address || "./"),
  "minesweeper?level=beginner&deal=no-guess",
  "minesweeper?width=4&height=3&mines=2",
  "minesweeper?width=100&height=100&mines=1500&deal=no-guess",
  "minesweeper?board=3x3-AQE&start=2&lang=zh",
  "minesweeper?width=0",
];
const KEYS = [
  ..."fahjoupnr+-,.?",
  ..."Tab Tab Shift+Tab Enter Enter Space Escape F2 F3 Home End PageUp PageDown".split(" "),
  ..."ArrowLeft ArrowRight ArrowUp ArrowDown".split(" "),
];
const TEXTS = ["", "0", "7", "１２", "100", "15%", "-1", "雷", "*..\n...\n..*"];
const SCREENS = [
  [320, 568],
  [640, 360],
  [768, 1024],
  [1280, 800],
];
const CONTROLS = "a, button, label, input[type=range], .chart";

/** Numbers from 0 up to 1, by a linear congruential generator. */
function generator(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

/** Each kind of input, with how often it comes. */
function inputs(page, random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const place = (selector) =>
    page.evaluate(
      ([wanted, share]) => {
        const top = document.querySelector("dialog[open]") ?? document;
        const all = [...top.querySelectorAll(wanted)].filter((it) => it.checkVisibility());
        const element = all[Math.floor(share * all.length)];
        element?.scrollIntoView({ block: "nearest", inline: "nearest" });
        const box = element?.getBoundingClientRect();
        return box && [box.x + box.width / 2, box.y + box.height / 2];
      },
      [selector, random()],
    );
  const at = (selector, act) => async () => {
    const point = (await place(selector)) ?? (await place(CONTROLS));
    if (point) await act(...point);
  };
  const click = (x, y) => page.mouse.click(x, y);
  const CELL = '[role="gridcell"]';
  return [
    ["open a cell", 20, at(CELL, click)],
    ["mark a cell", 5, at(CELL, (x, y) => page.mouse.click(x, y, { button: "right" }))],
    ["tap a cell", 5, at(CELL, (x, y) => page.touchscreen.tap(x, y))],
    [
      "use a game's control",
      12,
      at('button[data-action], [data-action="review"], .next > *', click),
    ],
    ["use any control", 16, at(CONTROLS, click)],
    ["press a key", 25, () => page.keyboard.press(pick(KEYS))],
    [
      "drag",
      3,
      at(CELL, async (x, y) => {
        await page.mouse.move(x, y);
        await page.mouse.down();
        await page.keyboard.press(pick(KEYS));
        await page.mouse.move(x + random() * 90, y + random() * 90);
        await page.mouse.up();
      }),
    ],
    ["scroll", 2, () => page.mouse.wheel(random() * 800 - 400, random() * 800 - 400)],
    [
      "type",
      2,
      at("input[type=text], textarea", async (x, y) => {
        await page.mouse.click(x, y, { clickCount: 3 });
        await page.keyboard.insertText(pick(TEXTS));
      }),
    ],
    [
      "resize",
      2,
      () => {
        const [width, height] = pick(SCREENS);
        return page.setViewportSize({ width, height });
      },
    ],
    ["go back", 3, () => page.goBack()],
    ["go forward", 1, () => page.goForward()],
    ["reload", 1, () => page.reload()],
    ["load an address", 3, () => page.goto(pick(ADDRESSES))],
  ].flatMap(([name, weight, act]) => Array(weight).fill({ name, act }));
}

test.use({ hasTouch: true, permissions: ["clipboard-write"] });

test(`${STEPS} random inputs from seed ${SEED} cause no error`, async ({ page, faults }) => {
  expect([STEPS, SEED].every(Number.isInteger), "the steps and the seed are whole numbers").toBe(
    true,
  );
  test.setTimeout(120_000 + STEPS * 1_000);
  // With a listener, no picker opens.
  page.on("filechooser", () => {});
  const random = generator(SEED);
  const all = inputs(page, random);
  const trail = [];
  try {
    for (let step = 0; step < STEPS; step++) {
      // The first steps are shared out among the scenes, so that a short run meets them all.
      const due = step % 20 === 0 && ADDRESSES[step / 20];
      if (due || page.url() === "about:blank") await page.goto(due || "./");
      await page.locator("h1").waitFor({ state: "attached" });
      const { name, act } = all[Math.floor(random() * all.length)];
      trail.push(`${step}: ${name} on ${page.url().slice(0, 120)}`);
      await act();
      faults.check();
    }
  } catch (error) {
    console.log(`The last inputs:\n${trail.slice(-15).join("\n")}`);
    throw error;
  }
});
