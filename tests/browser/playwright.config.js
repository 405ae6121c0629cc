import { defineConfig } from "@playwright/test";
import { launchOptions } from "../../scripts/lib/chromium.js";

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
    launchOptions,
    actionTimeout: 15_000,
    locale: "en-GB",
    timezoneId: "UTC",
    viewport: { width: 1280, height: 800 },
    // It would store the whole site in every test, and hide requests from `page.route`.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
