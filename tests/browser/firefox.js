// Plays the main flows in a stock Firefox. `scripts/test-browsers firefox` installs what it needs.

import { FLOWS } from "./flows/flows.js";
import { playFlows } from "./flows/play.js";

await playFlows(FLOWS, {
  driver: "geckodriver",
  capabilities: {
    browserName: "firefox",
    "moz:firefoxOptions": {
      binary: process.env.FIREFOX || "/usr/bin/firefox-esr",
      args: ["--headless"],
      prefs: { "intl.accept_languages": "en-GB" },
    },
  },
});
