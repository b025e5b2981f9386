import { expose } from "comlink";
import { loadEngine } from "#wasm/engine.ts";
import { Session } from "./session.ts";

/** Calls wait in the port until the engine has loaded. */
async function start(port: MessagePort): Promise<void> {
  const engine = await loadEngine();
  // For the worker's console, and for tests of memory use.
  Object.assign(globalThis, { engineBytes: (): number => engine.memoryBytes() });
  expose(new Session(engine), port);
}

export type StartSession = typeof start;

expose(start);
