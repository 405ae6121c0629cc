// The baseline: the app's markup and styles as a static page, whose only script copies the changes
// that it is handed. It has no rules, no state and no storage.

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {Record<string, string>[]} Snapshot For each element, its attributes and its text. */
/** @typedef {[place: number, name: string, value: string | null]} Change */

const ELEMENTS = ".table *";

/** Runs in the baseline page. @param {string} selector */
function script(selector) {
  const elements = [...document.querySelectorAll(selector)];
  const apply = () => {
    /** @type {Change[]} */
    const changes = Reflect.get(globalThis, "changes");
    for (const [place, name, value] of changes) {
      if (name === "#text") elements[place].textContent = value;
      else if (value === null) elements[place].removeAttribute(name);
      else elements[place].setAttribute(name, value);
    }
  };
  addEventListener("pointerdown", apply);
  addEventListener("pointerup", apply);
}

/** @type {(app: Page, baseline: Page) => Promise<void>} */
export async function copyPage(app, baseline) {
  const html = (await app.content()).replace(/<script.*?<\/script>|<link[^>]*>/gs, "");
  await baseline.route("**/baseline", (route) =>
    route.fulfill({ contentType: "text/html", body: html }),
  );
  await baseline.goto("baseline");
  await baseline.evaluate(script, ELEMENTS);
}

/** @type {(page: Page) => Promise<Snapshot>} */
export async function snapshot(page) {
  const json = await page.evaluate((selector) => {
    const read = (/** @type {Element} */ element) => ({
      ...Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
      ...(element.matches(".digits") && { "#text": element.textContent }),
    });
    return JSON.stringify([...document.querySelectorAll(selector)].map(read));
  }, ELEMENTS);
  return JSON.parse(json);
}

/** Makes the baseline's next input turn `before` into `after`.
 * @type {(baseline: Page, before: Snapshot, after: Snapshot) => Promise<void>} */
export async function prepare(baseline, before, after) {
  const changes = after.flatMap((now, place) =>
    Object.keys({ ...before[place], ...now })
      .filter((name) => before[place][name] !== now[name])
      .map((name) => [place, name, now[name] ?? null]),
  );
  await baseline.evaluate(
    (json) => void Object.assign(globalThis, { changes: JSON.parse(json) }),
    JSON.stringify(changes),
  );
}
