import {
  cellsShowing,
  expectCell,
  expectCounter,
  expectStatus,
  mark,
  open,
  openGame,
  seconds,
} from "./support/minesweeper.js";
import { follow } from "./support/scenes.js";
import { action, alertWith, expect, holdRequests, statusWith, test } from "./support/test.js";

/** The page deals a standard board itself, but leaves one with a level of logic to the worker. */
const EXPERT = "level=expert&logic=patterns";
const HOPELESS = "width=30&height=16&mines=400&deal=no-guess";
const WORKER = /\/worker-\w+\//;

async function expectOpening(page, index) {
  await open(page, index);
  await expectStatus(page, "playing");
  await expectCell(page, index, "0");
}

test("a new player's boards need no guess, and open an area wherever the first click is", async ({
  page,
}) => {
  await page.goto("./");
  for (const [name, index] of [
    ["Intermediate", 0],
    ["Expert", 255],
    ["Wide", 20],
  ]) {
    await page.getByRole("link", { name: new RegExp(`^${name}`) }).click();
    await expect(page).toHaveTitle(new RegExp(`^${name} · No guess`));
    await expectOpening(page, index);
    await page.goBack();
  }
});

test("a slow deal shows progress after 150 ms, takes no move, and costs no time", async ({
  page,
  context,
}) => {
  const release = await holdRequests(context, WORKER);
  await page.clock.install({ time: 0 });
  await openGame(page, EXPERT);
  await page.clock.pauseAt(3_600_000);
  await open(page, 255);
  await expectStatus(page, "dealing");
  await page.clock.runFor(149);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await page.clock.runFor(3_000);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(statusWith(page, "needs no guess")).toHaveCount(1);
  await mark(page, 0);
  await open(page, 479);
  release();
  await expectStatus(page, "playing");
  await expectCell(page, 255, "0");
  await expectCounter(page, 99);
  expect(await seconds(page)).toBe(0);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

for (const name of ["Cancel", "New game"]) {
  test(`${name} stops a deal, and the next one starts from its own cell`, async ({
    page,
    context,
  }) => {
    const release = await holdRequests(context, WORKER);
    await openGame(page, EXPERT);
    await open(page, 0);
    await expect(page.getByRole("progressbar")).toBeVisible();
    await page.getByRole("button", { name }).click();
    await expectStatus(page, "ready");
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    release();
    await expectOpening(page, 479);
  });
}

test("leaving during a long deal frees the worker for the next game", async ({ page }) => {
  await openGame(page, "width=100&height=100&mines=8000&deal=no-guess");
  const worker = page.workers()[0] ?? (await page.waitForEvent("worker"));
  await open(page, 0);
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^[1-9]/);
  await action(page, "menu").click();
  await expect.poll(() => page.workers()).not.toContain(worker);
  await follow(page, `minesweeper?${EXPERT}`);
  await expectOpening(page, 255);
});

test("with too many mines it deals nothing, and offers fewer or an Opening deal", async ({
  page,
}) => {
  await openGame(page, HOPELESS);
  await open(page, 255);
  await expect(alertWith(page, "No board that needs no guess")).toBeVisible({ timeout: 90_000 });
  await expectStatus(page, "ready");
  await expect(cellsShowing(page, "covered")).toHaveCount(480);
  const fewer = await page.getByRole("link", { name: "Fewer mines" }).getAttribute("href");
  await page.getByRole("link", { name: "Opening board" }).click();
  await expect(page).toHaveTitle(/400 mines · Opening/);
  await expectOpening(page, 255);

  await page.goto(fewer);
  await expect(page).toHaveTitle(/No guess/);
  await open(page, 255);
  await expect(alertWith(page).or(cellsShowing(page, "0")).first()).toBeVisible({
    timeout: 90_000,
  });
  await expectStatus(page, "playing");
});

const FAILURES = {
  "its script is unreachable": (context) => context.route(WORKER, (route) => route.abort()),
  "its wasm is unreachable": (context) =>
    context.route(/\/worker-\w+\/.*wasm$/, (route) => route.abort()),
  "the browser has no workers": (context) => context.addInitScript(() => delete window.Worker),
};

for (const [name, breakIt] of Object.entries(FAILURES)) {
  test(`the worker can't start since ${name}: a message, and other deals work`, async ({
    page,
    context,
    faults,
  }) => {
    faults.allow(/Failed to (load|fetch)/);
    await breakIt(context);
    await openGame(page, EXPERT);
    await open(page, 255);
    await expect(alertWith(page, "No board could be made")).toBeVisible();
    await expectStatus(page, "ready");
    await page.getByRole("link", { name: "Opening board" }).click();
    await expectOpening(page, 255);
  });
}

test("a worker that failed is tried again at the next click", async ({ page, context, faults }) => {
  faults.allow(/Failed to load/);
  await context.route(WORKER, (route) => route.abort());
  await openGame(page, EXPERT);
  await open(page, 255);
  await expect(alertWith(page, "No board could be made")).toBeVisible();
  await context.unroute(WORKER);
  await expectOpening(page, 255);
  await expect(alertWith(page)).toHaveCount(0);
});

test("with No guess, the game's page offers a level of logic, which the menu keeps", async ({
  page,
}) => {
  const deep = page.getByRole("link", { name: "Deep" });
  await openGame(page, "level=beginner&deal=classic");
  await expect(deep).toHaveCount(0);
  await page.getByRole("link", { name: "No guess" }).click();
  await deep.click();
  await action(page, "menu").click();
  await page.getByRole("link", { name: /^Expert/ }).click();
  await expect(page).toHaveURL(/deal=no-guess&logic=deep/);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Expert · No guess · Deep");
});
