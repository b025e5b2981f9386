// Bundles the package's entries and the command line, beside the engine.
import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    outDir: "wasm/dist",
    emptyOutDir: false,
    rolldownOptions: {
      input: { cli: "wasm/cli/main.ts", index: "wasm/src/api/index.ts", node: "wasm/src/api/node.ts" },
      // The engine stays a file of its own, so that a user's bundler finds the .wasm beside it.
      external: ["../dist/engine.js"],
      makeAbsoluteExternalsRelative: false,
      output: { chunkFileNames: "shared-[name].js" },
    },
  },
});
