// What each npm script does.
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { buildAll, buildEngine, buildPackage } from "./build.ts";
import { nativeBuild } from "./cmake.ts";
import { serveForDevelopment } from "./dev-server.ts";
import { fuzz } from "./fuzz.ts";
import { lint } from "./lint.ts";
import { run, runPackage, TaskError } from "./shell.ts";
import { test, testCore } from "./test.ts";
import { findBrowser } from "./tools.ts";

/** npm runs scripts in the project's root, but users give paths from where they stand. */
function fromCaller(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}

const tasks: Record<string, (args: string[]) => Promise<void>> = {
  /** bootstrap.mjs has installed the npm packages by now, which is all that this task is for. */
  async install() {},

  async start(args) {
    const { port } = parseArgs({ args, options: { port: { type: "string" } } }).values;
    await serveForDevelopment(await buildPackage(), port === undefined ? undefined : Number(port));
  },

  build: buildAll,
  prepare: buildAll,
  test,

  async "test-package"() {
    const build = await nativeBuild();
    await build.make("wayfield");
    const env = { ...build.env, WAYFIELD_BROWSER: await findBrowser(process.env) };
    await runPackage("playwright", ["test", "--config", "wasm/tests/package"], { env });
  },

  async "bench-browser"() {
    await buildAll();
    await runPackage("tsx", ["web/bench/frames.ts"], {
      env: { ...process.env, WAYFIELD_BROWSER: await findBrowser(process.env) },
    });
  },

  fuzz: ([seconds = "10"]) => fuzz(Number(seconds)),

  sanitize: (args) => testCore(args, { sanitize: true }),

  lint: async (args) => lint(await buildEngine(), args.map(fromCaller)),

  async bench(args) {
    const build = await buildPackage();
    await build.make("wayfield_bench");
    await runPackage("tsx", ["wasm/bench/main.ts", join(build.folder, "core", "bench"), ...args]);
  },

  async conformance([folder, ...options]) {
    if (!folder) throw new TaskError("Usage: npm run conformance -- FOLDER [options of wayfield conformance]");
    await buildPackage();
    await run(process.execPath, ["wasm/cli/wayfield.mjs", "conformance", fromCaller(folder), ...options]);
  },
};

const [name = "", ...args] = process.argv.slice(2);
try {
  const task = tasks[name];
  if (!task) throw new TaskError(`There is no task "${name}".`);
  await task(args);
} catch (error) {
  if (!(error instanceof TaskError)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
