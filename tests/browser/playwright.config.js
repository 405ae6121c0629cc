import { defineConfig } from "@playwright/test";
import { headlessShell, launchOptions } from "../../scripts/lib/chromium.js";

const UNUSED_FEATURES = [
  // Each window would load two pages for its address bar, which doubles the cost of a short test.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup",
  // This list replaces Playwright's own, so it repeats those that call out or change navigation.
  "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints",
  "PreconnectToSearch,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding",
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,ThirdPartyStoragePartitioning",
];

export const WHOLE_BROWSER = {
  ...launchOptions,
  args: [...launchOptions.args, "--disable-gpu", `--disable-features=${UNUSED_FEATURES}`],
};

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Tests wait for conditions, so a long limit costs time only when one fails.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: { ...WHOLE_BROWSER, ...(headlessShell && { executablePath: headlessShell }) },
    actionTimeout: 15_000,
    locale: "en-GB",
    timezoneId: "UTC",
    viewport: { width: 1280, height: 800 },
    // It would store the whole site in every test, and hide requests from `page.route`.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
