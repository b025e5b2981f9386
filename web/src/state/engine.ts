// The one bridge to the worker. Calls reach it in the order in which they are made.
import { signal } from "@preact/signals";
import { type Remote, releaseProxy, wrap } from "comlink";
import type { Scene } from "#wasm/scene/schema.ts";
import type { StartSession } from "../worker/main.ts";
import type { Facts, Session } from "../worker/session.ts";
import { forOneJob } from "./one-job.ts";

const LARGE_CELLS = 1024 * 1024;

/** Both are set by startEngine(), before anything else runs. */
export let engine: Remote<Session>;
export let facts: Facts;

/** Rises whenever the engine has something new to show. */
export const revision = signal(0);

let worker: Worker | undefined;
/** Calls that a dead worker would leave waiting for ever. */
const waiting = new Set<(error: Error) => void>();

/** Set when the worker fails outside any call. */
export const death = signal<Error | null>(null);

function abandonCalls(error: Error): void {
  for (const reject of waiting) reject(error);
}

/** Fails if the worker dies or is replaced before it answers. */
export function orDeath<T>(call: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    waiting.add(reject);
    call.then(resolve, reject).finally(() => waiting.delete(reject));
  });
}

const newWorker = (): Worker => new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });

/** Runs a long job on an engine of its own, so that the open scene keeps moving. */
export function withSpareEngine<T>(job: (spare: Remote<Session>) => Promise<T>, abort?: AbortSignal): Promise<T> {
  const run = async (start: Remote<StartSession>): Promise<T> => {
    const spare = await start();
    // Held until then, or the collector would close its port with the answer still to come.
    return job(spare).finally(() => spare[releaseProxy]());
  };
  return forOneJob(newWorker(), run, abort);
}

export function writeLink(scene: Scene, base = ""): Promise<string> {
  if (scene.map.terrain.length < LARGE_CELLS) return orDeath(engine.files.writeLink(scene, base));
  return withSpareEngine((spare) => spare.files.writeLink(scene, base));
}

/** Replaces the worker, if there is one, with an empty one. */
export async function startEngine(): Promise<void> {
  worker?.terminate();
  worker = newWorker();
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    const error = new Error(event.message || "The worker did not load.");
    abandonCalls(error);
    death.value = error;
  });
  engine = await orDeath(wrap<StartSession>(worker)());
  abandonCalls(new Error("The engine was restarted."));
  facts = await engine.facts();
}

export function touch(): void {
  revision.value = revision.peek() + 1;
}
