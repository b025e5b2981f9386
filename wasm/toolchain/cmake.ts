// The three builds of the C++: WebAssembly, native, and native with sanitizers.
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { announce, type Env, findProgram, ROOT, type RunOptions, run, TaskError, withPath } from "./shell.ts";
import { installGoogleTest, requireCompiler, withCMake, withEmscripten } from "./tools.ts";

export class Build {
  readonly folder: string;
  readonly env: Env;

  constructor(name: string, env: Env) {
    this.folder = join(ROOT, "build", name);
    this.env = env;
  }

  get configured(): boolean {
    return ["build.ninja", "Makefile"].some((file) => existsSync(join(this.folder, file)));
  }

  /** The arguments of the CMake call that sets the folder up. */
  configuration(...options: string[]): string[] {
    const generator = findProgram(["ninja"], this.env) ? "Ninja" : "Unix Makefiles";
    return ["-S", ROOT, "-B", this.folder, "-G", generator, ...options];
  }

  make(target = "all", options: RunOptions = {}): Promise<void> {
    const args = ["--build", this.folder, "--target", target, "--parallel", String(availableParallelism())];
    return run("cmake", args, { env: this.env, ...options });
  }

  test(): Promise<void> {
    const args = ["--test-dir", this.folder, "--output-on-failure", "--no-tests=error"];
    return run("ctest", args, { env: this.env });
  }
}

export async function wasmBuild(): Promise<Build> {
  const tools = await withEmscripten(await withCMake(process.env));
  // Emscripten runs tsc to write the engine's types.
  const build = new Build("wasm", withPath(tools, join(ROOT, "node_modules", ".bin")));
  if (!build.configured) {
    announce("Setting up the WebAssembly build. A new Emscripten first builds its own libraries, for a minute or two");
    await run("emcmake", ["cmake", ...build.configuration("-DCMAKE_BUILD_TYPE=Release")], { env: build.env });
  }
  return build;
}

export async function nativeBuild({ sanitize = false } = {}): Promise<Build> {
  const build = new Build(sanitize ? "sanitize" : "native", await withCMake(process.env));
  if (build.configured) return build;

  requireCompiler(build.env);
  const args = build.configuration(sanitize ? "-DWAYFIELD_SANITIZE=ON" : "-DCMAKE_BUILD_TYPE=Release");
  try {
    await run("cmake", args, { env: build.env, quiet: true });
  } catch (error) {
    if (!(error instanceof TaskError && error.message.includes("Could NOT find GTest"))) throw error;
    await run("cmake", [...args, `-DCMAKE_PREFIX_PATH=${await installGoogleTest(build.env)}`], { env: build.env });
  }
  return build;
}
