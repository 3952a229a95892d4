import { defineConfig } from "@playwright/test";
import { IS_RELEASE } from "./tests/browser/build.js";

export default defineConfig({
  testDir: "tests/browser",
  // A development build has no parts and no service worker.
  testIgnore: IS_RELEASE ? [] : /(hosts|offline|parts)\.spec/,
  grepInvert: IS_RELEASE ? [] : /@release/,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "line",
  use: {
    viewport: { width: 360, height: 740 },
    deviceScaleFactor: 2,
    hasTouch: true,
    actionTimeout: 15_000,
    launchOptions: { executablePath: process.env.CHROMIUM || undefined },
  },
});
