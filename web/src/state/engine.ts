// The one bridge to the worker. Calls reach it in the order in which they are made.
import { signal } from "@preact/signals";
import { type Remote, wrap } from "comlink";
import type { StartSession } from "../worker/main.ts";
import type { Facts, Session } from "../worker/session.ts";

/** Both are set by startEngine(), before anything else runs. */
export let engine: Remote<Session>;
export let facts: Facts;

/** Rises whenever the engine has something new to show. */
export const revision = signal(0);

export async function startEngine(): Promise<void> {
  const worker = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener("error", (event) => reject(new Error(event.message || "The worker did not load.")));
  });
  engine = await Promise.race([wrap<StartSession>(worker)(), failure]);
  facts = await engine.facts();
}

export function touch(): void {
  revision.value = revision.peek() + 1;
}
