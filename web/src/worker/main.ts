import { expose, proxy } from "comlink";
import { loadEngine } from "#wasm/engine.ts";
import { Session } from "./session.ts";

const start = async () => proxy(new Session(await loadEngine()));

export type StartSession = typeof start;

expose(start);
