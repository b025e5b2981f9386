import { defineConfig } from "vitest/config";

export default defineConfig(({ isSsrBuild }) => ({
  base: "./",
  envPrefix: "WAYFIELD_PUBLIC_",
  worker: { format: "es" },
  // `--ssr` bundles the command line beside the engine; otherwise this builds the site.
  build: isSsrBuild
    ? {
        outDir: "wasm/dist",
        emptyOutDir: false,
        copyPublicDir: false,
        rolldownOptions: { input: { cli: "wasm/cli/main.ts" } },
      }
    : { target: "es2023" },
  test: { include: ["{wasm,web}/tests/**/*.test.ts"], testTimeout: 60_000 },
}));
