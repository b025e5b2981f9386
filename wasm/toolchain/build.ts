// `npm run build`, in three steps. Each includes the one before it.
import { type Build, wasmBuild } from "./cmake.ts";
import { runPackage, stage } from "./shell.ts";
import { splitEngine } from "./split.ts";

export async function buildEngine(): Promise<Build> {
  const build = await wasmBuild();
  await stage("Compiling the engine to WebAssembly", () => build.make("engine"));
  return build;
}

export async function buildPackage(): Promise<Build> {
  const build = await buildEngine();
  await stage("Bundling the package and the command line", async () => {
    await runPackage("vite", ["build", "--config", "wasm/vite.config.ts", "--logLevel", "warn"]);
    await runPackage("tsc", ["--project", "wasm/tsconfig.types.json"]);
  });
  return build;
}

export async function buildAll(): Promise<void> {
  const { env } = await buildPackage();
  await stage("Splitting the site's engine in two", () => splitEngine(env));
  await stage("Bundling the site into dist/", () => runPackage("vite", ["build"]));
}
