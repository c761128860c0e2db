import { defineConfig } from "@playwright/test";
import { chromiumPath, firefoxPath } from "./tests/support/browsers";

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
  },
  projects: [
    { name: "chromium", use: { launchOptions: { executablePath: chromiumPath() } } },
    {
      name: "firefox",
      // None may await a download or read a request's body, which this driver does not pass on.
      grep: /@journey/,
      // A stock Firefox, by WebDriver BiDi. Playwright is held at 1.64, since later ones open every
      // page with `emulation.setMediaFeaturesOverride`, which Firefox ESR 153 refuses.
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { executablePath: firefoxPath() },
      },
    },
  ],
});
