import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { gameIndex, games } from "./web/tooling/games.ts";
import { contentSecurityPolicy, linkPreview } from "./web/tooling/head.ts";
import { manual } from "./web/tooling/manual.ts";
import { offline } from "./web/tooling/offline.ts";

/** For app/tour.ts. Upright versions are left out, since they share a title. */
const exampleIndex = readdirSync("public/examples")
  .filter((name) => !name.includes("-upright"))
  .map((name) => {
    const { title, view } = JSON.parse(readFileSync(join("public/examples", name), "utf8"));
    return { file: name.replace(".wayfield.json", ""), title, view: view?.mode ?? "field" };
  });

export default defineConfig({
  define: { EXAMPLE_INDEX: JSON.stringify(exampleIndex), GAME_INDEX: JSON.stringify(gameIndex) },
  base: "./",
  envPrefix: "WAYFIELD_PUBLIC_",
  plugins: [contentSecurityPolicy, linkPreview, manual, games, offline],
  worker: {
    format: "es",
    // WebKit runs a worker's entry a second time if a lazy part imports it. So what they share goes in another file.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "worker", test: /^(?!.*worker\/main\.ts)/, tags: ["$initial"] }] } },
    },
  },
  build: {
    target: "es2023",
    // Nothing is inlined as a data: URL, which the policy forbids.
    assetsInlineLimit: 0,
    // What the page starts with stays in one file, however many lazy parts share it. Dozens compress far worse.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "app", test: /^(?!.*service-worker)/, tags: ["$initial"] }] } },
    },
  },
  test: {
    testTimeout: 60_000,
    maxWorkers: "100%",
    projects: ["wasm", "web"].map((name) => ({ extends: true, test: { name, include: [`${name}/**/*.test.ts`] } })),
  },
});
