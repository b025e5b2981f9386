// The page's connection to the worker. Calls reach it in the order in which they are made.
import { signal } from "@preact/signals";
import { type Remote, releaseProxy, transfer, wrap } from "comlink";
import type { Scene } from "#wasm/scene/schema.ts";
import type { Loader, Session } from "../worker/protocol.ts";
import { forOneJob } from "./one-job.ts";

const LARGE_CELLS = 1024 * 1024;

interface Connection {
  loader: Remote<Loader>;
  /** It can be called at once. */
  session: Remote<Session>;
  /** Fails if the engine cannot be loaded. */
  started: Promise<void>;
}

const newWorker = (): Worker => new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });

/** Only a visit that waits for the network gains from an engine in two parts. The development server has none. */
const splitsEngine = (): boolean => import.meta.env.PROD && !navigator.serviceWorker?.controller;

function connect(loader: Remote<Loader>): Connection {
  const { port1, port2 } = new MessageChannel();
  return { loader, session: wrap<Session>(port1), started: loader.start(transfer(port2, [port2]), splitsEngine()) };
}

/** Its worker starts on first use. */
export class EngineClient {
  /** Rises whenever the engine has something new to show. */
  readonly revision = signal(0);
  /** Set when the worker fails outside any call. */
  readonly crash = signal<Error | null>(null);
  /** Calls that a dead worker would leave waiting for ever. */
  readonly #waiting = new Set<(error: Error) => void>();
  #open: (Connection & { worker: Worker }) | undefined;

  get session(): Remote<Session> {
    return (this.#open ?? this.#startWorker()).session;
  }

  get files(): Remote<Session>["files"] {
    return this.session.files;
  }

  get editor(): Remote<Session>["editor"] {
    return this.session.editor;
  }

  /** Replaces the worker, if there is one, with an empty one. */
  restart(): Promise<void> {
    this.#open?.worker.terminate();
    this.#abandonCalls(new Error("The engine was restarted."));
    return this.rejectOnCrash(this.#startWorker().started);
  }

  /** Fetches what the first frame did not need, before a call has to wait for it. */
  loadRest(): void {
    void this.#open?.loader.loadRest();
  }

  /** Asks for a new frame. */
  invalidate(): void {
    this.revision.value = this.revision.peek() + 1;
  }

  /** Fails if the worker dies or is replaced before it answers. */
  rejectOnCrash<T>(call: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      call.then(resolve, reject).finally(() => this.#waiting.delete(reject));
    });
  }

  #startWorker(): Connection {
    const worker = newWorker();
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      const error = new Error(event.message || "The worker did not load.");
      this.#abandonCalls(error);
      this.crash.value = error;
    });
    this.#open = { worker, ...connect(wrap<Loader>(worker)) };
    return this.#open;
  }

  #abandonCalls(error: Error): void {
    for (const reject of this.#waiting) reject(error);
  }
}

export const engine = new EngineClient();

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
  if (scene.map.terrain.length < LARGE_CELLS) return engine.rejectOnCrash(engine.files.writeLink(scene, base));
  return withSpareEngine((spare) => spare.files.writeLink(scene, base));
}
