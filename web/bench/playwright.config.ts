import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig({
  ...tests,
  projects: tests.projects?.filter(({ name }) => name === "chromium"),
  testDir: ".",
  testMatch: ["frames.ts", "site.ts"],
  workers: 1,
  timeout: 300_000,
});
