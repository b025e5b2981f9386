import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { loadEngineFromDisk } from "../src/node.ts";
import { openFile } from "../src/scene/file.ts";

export const engine = await loadEngineFromDisk();

export const open = async (text) => (await openFile(engine, new Uint8Array(Buffer.from(text)))).scene;

export const example = (name) => open(readFileSync(`public/examples/${name}.wayfield.json`));

/** The keys that lead to each value inside another, and to the first 40 below each of those. */
export const pathsIn = (value, path = []) =>
  Object.entries(value).flatMap(([key, inner]) => [
    [...path, key],
    ...(inner && typeof inner === "object" ? pathsIn(inner, [...path, key]).slice(0, 40) : []),
  ]);

/** A copy of `data` with `value` at the end of `path`. */
export function replaced(data, path, value) {
  const copy = JSON.parse(JSON.stringify(data));
  path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value;
  return copy;
}

export const scratch = mkdtempSync(join(tmpdir(), "wayfield-"));
afterAll(() => rmSync(scratch, { recursive: true }));

export function saved(name, contents) {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

export const CLI = "wasm/cli/wayfield.mjs";

export function wayfield(...args) {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: "utf8" });
}

export function wayfieldJson(...args) {
  const { stdout, stderr, status } = wayfield(...args, "--json");
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}
