// A site that gets a custom domain: the old address redirects, and a returning player has its
// service worker.

import * as mines from "./support/minesweeper.js";
import { firstVisit, test } from "./support/releases.js";
import * as stored from "./support/stored.js";
import { expect } from "./support/test.js";

const notice = (page) => page.getByRole("dialog", { name: "Ninesquare has moved" });

test("a returning player is told of a move, and can take the records along", async ({
  page,
  context,
  host,
  site,
  faults,
}) => {
  faults.allow(new RegExp(`^left the origin: ${site.url}|behind a redirect`));
  await firstVisit(page);
  await stored.lose(page, await stored.deal(page));
  await expect(notice(page)).toHaveCount(0);
  host.moveTo(site.url);

  await page.goto("minesweeper?level=expert");
  const [moved] = await Promise.all([
    context.waitForEvent("page"),
    notice(page).getByRole("link", { name: "Open the new address" }).click(),
  ]);
  await expect(mines.board(moved)).toHaveAttribute("aria-colcount", "30");
  expect(moved.url()).toContain(site.url);

  await page.goto("records");
  await notice(page).getByRole("button", { name: "Stay here" }).click();
  const backup = await stored.exportBackup(page);
  await moved.goto(`${site.url}records`);
  await stored.importBackup(moved, JSON.stringify(backup), 1);
  await expect(stored.historyRows(moved)).toHaveText([/Lost/]);
  await expect(notice(moved)).toHaveCount(0);

  await page.goto("help?lang=zh");
  await expect(page.getByRole("dialog", { name: "九宫已迁至新网址" })).toBeVisible();
});
