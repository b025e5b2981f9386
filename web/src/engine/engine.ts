// The engine, apart from the open scene. That is asked about and edited through document/current.ts.
import { type Remote, releaseProxy } from "comlink";
import type { Scene } from "#wasm/scene/schema.ts";
import type { Loader, Session } from "../worker/protocol.ts";
import { connect, connection, newWorker } from "./connection.ts";
import { forOneJob } from "./one-job.ts";

/** From here on, packing or unpacking a map would hold up the open scene. */
export const LARGE_CELLS = 1024 * 1024;

export const engine: Omit<typeof connection, "queries" | "editor" | "load" | "close"> = connection;

/** Runs a long job on an engine of its own, so that the open scene keeps moving. */
export function withSpareEngine<T>(job: (spare: Remote<Session>) => Promise<T>, abort?: AbortSignal): Promise<T> {
  const run = async (loader: Remote<Loader>): Promise<T> => {
    const { session, started } = connect(loader);
    await started;
    // Held until then, or the collector would close its port with the answer still to come.
    return job(session).finally(() => session[releaseProxy]());
  };
  return forOneJob(newWorker(), run, abort);
}

export function writeLink(scene: Scene, base = ""): Promise<string> {
  if (scene.map.terrain.length < LARGE_CELLS) return engine.files.writeLink(scene, base);
  return withSpareEngine((spare) => spare.files.writeLink(scene, base));
}
