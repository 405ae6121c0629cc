// scripts/build puts this in the page; under `trunk serve` there is no service worker.
{
  const started = Promise.all(
    ["load", "TrunkApplicationStarted"].map(
      (type) => new Promise((resolve) => addEventListener(type, resolve)),
    ),
  );
  // Storing the release waits for the page and the app, so that it slows neither.
  started
    .then(() => navigator.serviceWorker.register("sw.js"))
    .catch((error) => console.info("Ninesquare will not work offline:", error));

  // A browser looks for an update only when a page loads, and an installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    navigator.serviceWorker?.ready.then((it) => it.update()).catch(() => undefined);
  });
  let controller = navigator.serviceWorker?.controller;
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    // The first one is this page's own release.
    if (controller) started.then(() => dispatchEvent(new Event("ninesquare-update")));
    controller = navigator.serviceWorker.controller;
  });

  navigator.serviceWorker?.addEventListener("message", ({ data }) => {
    if (data === "moved") started.then(showMoved);
  });

  const showMoved = () => {
    const [title, advice, go, stay] = document.documentElement.lang.startsWith("zh")
      ? [
          "九宫已迁至新网址",
          "这里不会再更新。你的对局仍保存在这里：请在“记录”页导出备份，再到新网址导入。",
          "打开新网址",
          "留在这里",
        ]
      : [
          "Ninesquare has moved",
          "This copy gets no more updates. Your games are still here: export a backup from Records, and import it at the new address.",
          "Open the new address",
          "Stay here",
        ];
    const address = new URL(location.href);
    address.searchParams.set("moved", "");
    const dialog = document.body.appendChild(document.createElement("dialog"));
    dialog.ariaLabel = title;
    dialog.innerHTML = `<h2>${title}</h2><p>${advice}</p><p><a target="_blank">${go}</a></p>
      <form method="dialog"><button class="button">${stay}</button></form>`;
    dialog.querySelector("a")?.setAttribute("href", address.href);
    // The app's router would keep the link within this copy.
    dialog.addEventListener("click", (event) => event.stopPropagation());
    dialog.showModal();
  };
}
