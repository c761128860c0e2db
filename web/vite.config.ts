import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [svelte({ configFile: false, compilerOptions: { runes: true } })],
  // The page's content security policy allows no inlined files.
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 1000 },
});
