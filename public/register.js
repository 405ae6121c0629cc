// scripts/build puts this in the page; under `trunk serve` there is no service worker. It waits for
// the page and the app, so that storing the release does not slow either.
Promise.all(
  ["load", "TrunkApplicationStarted"].map(
    (type) => new Promise((resolve) => addEventListener(type, resolve)),
  ),
)
  .then(() => navigator.serviceWorker.register("sw.js"))
  .catch((error) => console.info("Ninesquare will not work offline:", error));
