import { readFile } from "node:fs/promises";
import { type Engine, loadEngine } from "./engine.ts";

export async function loadEngineFromDisk(): Promise<Engine> {
  // The path holds both here and in the bundle, which lies in dist/ itself.
  return loadEngine(await readFile(new URL(/* @vite-ignore */ "../dist/engine.wasm", import.meta.url)));
}
