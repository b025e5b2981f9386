import { expose } from "comlink";
import { loadEngine } from "#wasm/engine.ts";
import { Session } from "./session.ts";
import { loadFirstPart, loadRest } from "./split-engine.ts";

/** Calls wait in the port until the engine has loaded. If `split`, most of it is left for loadRest(). */
async function start(port: MessagePort, split: boolean): Promise<void> {
  const engine = await (split ? loadFirstPart() : loadEngine());
  // For the worker's console, and for tests of memory use.
  Object.assign(globalThis, { engineBytes: (): number => engine.memoryBytes() });
  expose(new Session(engine), port);
}

const loader = { start, loadRest };
export type Loader = typeof loader;

expose(loader);
