// `npm test`: every layer's tests, or with `-- LAYER [FILTER]` one layer's.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { buildAll, buildEngine } from "./build.ts";
import { nativeBuild } from "./cmake.ts";
import { run, runPackage, stage, TaskError } from "./shell.ts";
import { findBrowser } from "./tools.ts";

export async function testCore([filter]: string[], { sanitize = false } = {}): Promise<void> {
  const build = await nativeBuild({ sanitize });
  const target = filter ? "wayfield_tests" : "all";
  await stage("Compiling the C++ tests", () => (sanitize ? build.makeJoined(target) : build.make(target)));
  await stage("Running the C++ tests", async () => {
    if (!filter) return build.test();
    const program = join(build.folder, "core", "tests", "wayfield_tests");
    const only = `--gtest_filter=*${filter}*`;
    // GoogleTest passes when no test matches.
    if (!/^ {2}\S/m.test(execFileSync(program, [only, "--gtest_list_tests"], { encoding: "utf8" })))
      throw new TaskError(`No C++ test has "${filter}" in its name.`);
    await run(program, [only]);
  });
}

/** The tests of the engine and of the site compare their checksums with a native program's. */
async function buildWithChecksums(): Promise<void> {
  const build = await nativeBuild();
  await stage("Compiling the native checksum program", () => build.make("print_checksums"));
  await buildAll();
}

function vitest(args: string[]): Promise<void> {
  return stage("Running Vitest", () => runPackage("vitest", ["run", ...args]));
}

function playwright(browser: string, args: string[]): Promise<void> {
  const env = { ...process.env, WAYFIELD_BROWSER: browser };
  return stage("Testing the site in a browser", () =>
    runPackage("playwright", ["test", "--config", "web/tests", ...args], { env }),
  );
}

/** Each builds only what it needs. */
const LAYERS: Record<string, (args: string[]) => Promise<void>> = {
  core: testCore,

  async wasm(args) {
    await buildWithChecksums();
    await vitest(["--project", "wasm", ...args]);
  },

  async web(args) {
    await buildEngine();
    await vitest(["--project", "web", ...args]);
  },

  async browser(args) {
    const browser = await findBrowser(process.env);
    await buildWithChecksums();
    await playwright(browser, args);
  },
};

export async function test([name, ...args]: string[]): Promise<void> {
  if (name !== undefined) {
    if (!Object.hasOwn(LAYERS, name))
      throw new TaskError(`Usage: npm test -- [${Object.keys(LAYERS).join("|")}] [FILTER]`);
    return LAYERS[name]?.(args);
  }
  const browser = await findBrowser(process.env);
  await testCore([]);
  await buildAll();
  await vitest([]);
  await playwright(browser, []);
}
