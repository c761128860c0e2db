import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig(tests, {
  testDir: ".",
  testMatch: "frames.ts",
  workers: 1,
  timeout: 300_000,
});
