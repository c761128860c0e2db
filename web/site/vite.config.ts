import { resolve } from "node:path";
import { defineConfig } from "vite";
import served from "../vite.config.ts";

/** Where `scripts/site` has put the engine. */
const engine = process.env.RIDOTTO_ENGINE ?? "";
const here = (path: string) => resolve(import.meta.dirname, path);

export default defineConfig({
  ...served,
  base: "./",
  resolve: {
    alias: {
      "ridotto-engine/wasm?url": resolve(engine, "engine_bg.wasm?url"),
      "ridotto-engine": resolve(engine, "engine.js"),
    },
  },
  build: {
    ...served.build,
    outDir: here("../../target/site"),
    emptyOutDir: true,
    license: { fileName: "notices/pages.md" },
    rolldownOptions: {
      checks: { pluginTimings: false },
      input: { index: here("index.html"), service: here("../src/site/service.ts") },
      // A service worker's place is what it serves, and its name must not change.
      output: {
        entryFileNames: ({ name }) =>
          name === "service" ? "service.js" : "assets/[name]-[hash].js",
      },
    },
  },
});
