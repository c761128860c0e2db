import { defineConfig } from "@playwright/test";
import { chromiumPath, firefoxPath } from "./tests/support/browsers";

const chromium = { launchOptions: { executablePath: chromiumPath() } };
// A stock Firefox, by WebDriver BiDi. Playwright is held at 1.64, since later ones open every
// page with `emulation.setMediaFeaturesOverride`, which Firefox ESR 153 refuses.
const firefox = {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: { executablePath: firefoxPath() },
} as const;

const isAll = !!process.env.RIDOTTO_TEST_ALL;

const onTheServer = [
  { name: "chromium", testIgnore: "site.spec.ts", use: chromium },
  {
    name: "firefox",
    // None may await a download or read a request's body, which this driver does not pass on.
    grep: /@journey/,
    testMatch: isAll ? "*.spec.ts" : ["journey.spec.ts", "play-matches.spec.ts"],
    testIgnore: "site.spec.ts",
    use: firefox,
  },
];

/** These need what `scripts/site` builds. */
const onTheSite = [
  {
    name: "site",
    grep: /@journey|@both-ways|site\.spec/,
    // The site's own first test goes the same way as these two.
    testIgnore: ["play-*", ...(isAll ? [] : ["building.spec.ts", "options.spec.ts"])],
    use: { ...chromium, isSite: true },
  },
  {
    name: "site-firefox",
    testMatch: "site.spec.ts",
    grep: /@journey/,
    use: { ...firefox, isSite: true },
  },
];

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
  projects: process.env.RIDOTTO_TEST_SITE ? onTheSite : onTheServer,
});
