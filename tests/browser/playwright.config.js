import { defineConfig } from "@playwright/test";

import { LAUNCH, TABLET } from "./support/browser.js";

/** Otherwise an edge's pixels depend on what else was repainted with it, and twins differ. */
const WHOLE_TILES = "--disable-partial-raster";

export default defineConfig({
  testMatch: "*.spec.js",
  outputDir: "test-results",
  fullyParallel: true,
  // On two cores, a third fills the time that the others spend waiting for frames and timers.
  workers: 3,
  forbidOnly: true,
  // A loaded runner can starve a page. The report lists a test that needed its second try as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { ...TABLET, launchOptions: { ...LAUNCH, args: [...LAUNCH.args, WHOLE_TILES] }, serviceWorkers: "block", actionTimeout: 20_000 },
});
