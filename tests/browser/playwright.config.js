import { defineConfig } from "@playwright/test";

import { LAUNCH, TABLET } from "./support/browser.js";

export default defineConfig({
  testMatch: "*.spec.js",
  outputDir: "test-results",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { ...TABLET, launchOptions: LAUNCH, serviceWorkers: "block", actionTimeout: 20_000 },
});
