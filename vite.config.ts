import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vitest/config";

const SERVICE_WORKER = "service-worker.js";

/** Builds the service worker, and tells it which files make up this version of the site. */
const offline: Plugin = {
  name: "offline",
  apply: "build",
  buildStart() {
    this.emitFile({ type: "chunk", id: "web/src/app/service-worker.ts", fileName: SERVICE_WORKER });
  },
  writeBundle({ dir = "dist" }) {
    const paths = readdirSync(dir, { recursive: true, encoding: "utf8" })
      .filter((path) => path !== SERVICE_WORKER && statSync(join(dir, path)).isFile())
      .sort();
    const hash = createHash("sha256");
    for (const path of paths) hash.update(path).update(readFileSync(join(dir, path)));
    const files = paths.map((path) => (path === "index.html" ? "./" : path.replaceAll("\\", "/")));
    const release = JSON.stringify({ version: hash.digest("hex").slice(0, 16), files });
    const worker = join(dir, SERVICE_WORKER);
    writeFileSync(worker, `const RELEASE = ${release};\n${readFileSync(worker, "utf8")}`);
  },
};

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // A figure becomes a PNG by way of an image that the page makes itself.
  "img-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Only the built site has one, since the development server injects styles. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } }],
};

/** For app/tour.ts. Upright versions are left out, since they share a title. */
const exampleIndex = readdirSync("public/examples")
  .filter((name) => !name.includes("-upright"))
  .map((name) => {
    const { title, view } = JSON.parse(readFileSync(join("public/examples", name), "utf8"));
    return { file: name.replace(".wayfield.json", ""), title, view: view?.mode ?? "field" };
  });

export default defineConfig({
  define: { EXAMPLE_INDEX: JSON.stringify(exampleIndex) },
  base: "./",
  envPrefix: "WAYFIELD_PUBLIC_",
  plugins: [contentSecurityPolicy, offline],
  worker: { format: "es" },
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
