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

/** Embind's headers, without the C library beside them, so that the bindings parse as native code. */
function embindFlags(wasm: Build): string[] {
  const cache = readFileSync(join(wasm.folder, "CMakeCache.txt"), "utf8");
  const emscripten = /^CMAKE_TOOLCHAIN_FILE:\w+=(.*)\/cmake\/Modules/m.exec(cache)?.[1] ?? "";
  return ["-idirafter", join(emscripten, "cache", "sysroot", "include")];
}

export async function lint(wasm: Build): Promise<void> {
  announce("Biome and tsc");
  await runPackage("biome", ["ci", "--error-on-warnings"]);
  await runPackage("tsc", ["--noEmit"]);

  const files = [...cppFiles("core"), ...cppFiles(join("wasm", "bindings"))];
  announce("clang-format");
  await run(requireProgram("clang-format-14"), ["--dry-run", "--Werror", ...files]);

  announce("clang-tidy");
  const [tidy, newerTidy] = [requireProgram("clang-tidy-14"), requireProgram("clang-tidy-16")];
  const flags = ["--", "-std=c++20", "-Icore/include", "-Icore/tests", ...embindFlags(wasm)];
  const sources = files.filter((file) => file.endsWith(".cpp"));
  const check = (file: string): Promise<void> =>
    // Embind's headers need Clang 16. The core is checked by the oldest Clang that it supports.
    file.startsWith("wasm")
      ? run(newerTidy, ["--quiet", "--header-filter=wasm/bindings/", file, ...flags], { quiet: true })
      : run(tidy, ["--quiet", file, ...flags], { quiet: true });
  await inParallel(sources.map((file) => () => check(file)));
}
