import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [svelte({ configFile: false, compilerOptions: { runes: true } })],
  build: {
    // The pages' content security policy allows no inlined files.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    // Writes .vite/license.md, the notices of the bundled packages, for scripts/package.
    license: true,
    rolldownOptions: { input: ["index.html", "play.html"] },
  },
});
