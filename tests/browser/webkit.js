// Plays the main flows in WebKitGTK, which shares Safari's engine. It needs a display:
// `scripts/test-browsers webkit` installs one, and the browser.

import { FLOWS } from "./flows/flows.js";
import { playFlows } from "./flows/play.js";

await playFlows(FLOWS, {
  driver: "WebKitWebDriver",
  capabilities: {
    browserName: "MiniBrowser",
    "webkitgtk:browserOptions": {
      args: ["--automation"],
    },
  },
  skip: {
    "a tap and a long press": "WebKitWebDriver sends a touch as a mouse event",
    "a flag by the right button, and a two-button chord":
      "WebKitWebDriver releases the left button when asked to release the right",
  },
});
