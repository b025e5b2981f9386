// The WebAssembly core. Its types are generated from the bindings.
import createEngine, { type MainModule, type Rules, type Stroke } from "../dist/engine.js";
import { InputError } from "./errors.ts";

export type * from "../dist/engine.js";
export type Engine = MainModule;
export type Moves = Rules["moves"];
export type Terrain = Stroke["terrain"];

/** In a browser the module fetches its own bytes. */
export function loadEngine(wasmBinary?: Uint8Array): Promise<Engine> {
  return createEngine({ wasmBinary });
}

/** The core returns its errors as values. */
export function unwrap<T>(result: T | Error): T {
  if (result instanceof Error) throw new InputError(result.message);
  return result;
}
