import { expose, type ProxyMarked, proxy } from "comlink";
import { loadEngine } from "#wasm/engine.ts";
import { Session } from "./session.ts";

async function start(): Promise<Session & ProxyMarked> {
  const engine = await loadEngine();
  // For the worker's console, and for tests of memory use.
  Object.assign(globalThis, { engineBytes: (): number => engine.memoryBytes() });
  return proxy(new Session(engine));
}

export type StartSession = typeof start;

expose(start);
