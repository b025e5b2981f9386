// `npm run lint`: the formatters and linters on all code, and the type checker on the source.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Build } from "./cmake.ts";
import { announce, inParallel, ROOT, run, runPackage } from "./shell.ts";
import { requireProgram } from "./tools.ts";

function cppFiles(folder: string): string[] {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.[ch]pp$/.test(file))
    .map((file) => join(folder, file));
}

/** As em++ compiles the bindings. */
function embindFlags(wasm: Build): string[] {
  const cache = readFileSync(join(wasm.folder, "CMakeCache.txt"), "utf8");
  const emscripten = /^CMAKE_TOOLCHAIN_FILE:\w+=(.*)\/cmake\/Modules/m.exec(cache)?.[1] ?? "";
  const sysroot = join(emscripten, "cache", "sysroot");
  const folders = ["c++/v1", "compat"].flatMap((folder) => ["-isystem", join(sysroot, "include", folder)]);
  return ["--target=wasm32-unknown-emscripten", `--sysroot=${sysroot}`, ...folders];
}

export async function lint(wasm: Build): Promise<void> {
  announce("Biome and tsc");
  await runPackage("biome", ["ci", "--error-on-warnings"]);
  await runPackage("tsc", ["--noEmit"]);

  const files = [...cppFiles("core"), ...cppFiles(join("wasm", "bindings"))];
  announce("clang-format");
  await run(requireProgram("clang-format-14"), ["--dry-run", "--Werror", ...files]);

  announce("clang-tidy");
  const [tidy, newerTidy] = [requireProgram("clang-tidy-14"), requireProgram("clang-tidy-19")];
  const flags = ["--", "-std=c++20", "-Icore/include", "-Icore/tests"];
  const sources = files.filter((file) => file.endsWith(".cpp"));
  const check = (file: string): Promise<void> =>
    // Emscripten's headers need a recent Clang. The core is checked by the oldest Clang that it supports.
    file.startsWith("wasm")
      ? run(newerTidy, ["--quiet", "--header-filter=wasm/bindings/", file, ...flags, ...embindFlags(wasm)], {
          quiet: true,
        })
      : run(tidy, ["--quiet", file, ...flags], { quiet: true });
  await inParallel(sources.map((file) => () => check(file)));
}
