// Runs before the wasm: it puts the loading screen in the player's theme and language, and says so
// if the app can't start. It also reloads after a panic, when the wasm can no longer be called.
{
  /** @type {{ theme?: unknown, lang?: unknown }} */
  let settings = {};
  try {
    settings = JSON.parse(localStorage.getItem("ninesquare:settings") ?? "{}") ?? {};
  } catch {
    // The app itself reports storage that is blocked or damaged.
  }
  const asked = location.href.match(/[?&#]lang=([^&#]*)/)?.[1];
  const tag = [asked, settings.lang, ...navigator.languages].find((it) =>
    /^(en|zh)/i.test(`${it}`),
  );
  document.documentElement.lang = /^zh/i.test(`${tag}`) ? "zh-Hans" : "en";
  document.documentElement.dataset.theme = `${settings.theme}`;

  const fail = () => document.getElementById("loading")?.classList.add("failed");
  addEventListener("error", fail, true);
  addEventListener("unhandledrejection", fail);
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("#crashed button")) location.reload();
  });
}
