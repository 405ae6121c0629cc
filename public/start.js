// Starts the split app. scripts/build puts this in the page, with the name of the app's folder.
{
  const folder = new URL("APP_FOLDER/", document.baseURI);
  // The app would ask for its words only once it has started.
  const [language] = document.documentElement.lang.split("-");
  const href = `${folder}split_words_${language}.wasm`;
  const preload = { rel: "preload", as: "fetch", crossOrigin: "", href };
  document.head.append(Object.assign(document.createElement("link"), preload));

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  Promise.all([import(`${folder}ninesquare.js`), parsed])
    .then(([app]) => app.default())
    .then(() => dispatchEvent(new Event("TrunkApplicationStarted")));
}
