import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./tests/support/chromium";

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    launchOptions: { executablePath: chromiumPath() },
  },
});
