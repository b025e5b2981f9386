// Cuts the site's engine in two with Binaryen's wasm-split, so that a first visit starts on the smaller part.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { type Env, ROOT, run, runPackage, withPath } from "./shell.ts";

const ENGINE = "wasm/dist/engine.wasm";
const FOLDER = "build/split";
const FEATURES = ["simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int", "mutable-globals"];

/** `env` is Emscripten's, which brings the tool. */
export async function splitEngine(env: Env): Promise<void> {
  const binaryen = execFileSync("em-config", ["BINARYEN_ROOT"], { env, encoding: "utf8" }).trim();
  const wasmSplit = (...args: string[]): Promise<void> =>
    run("wasm-split", [ENGINE, ...FEATURES.map((name) => `--enable-${name}`), ...args], {
      env: withPath(env, join(binaryen, "bin")),
    });
  const [instrumented, profile] = [`${FOLDER}/instrumented.wasm`, `${FOLDER}/profile`];

  mkdirSync(join(ROOT, FOLDER), { recursive: true });
  await wasmSplit("--instrument", "-o", instrumented);
  await runPackage("tsx", ["web/tooling/profile-engine.ts", instrumented, profile]);
  await wasmSplit(
    `--profile=${profile}`,
    "--export-prefix=%",
    "-o1",
    `${FOLDER}/first.wasm`,
    "-o2",
    `${FOLDER}/rest.wasm`,
  );
}
