// The page's connection to the worker. Calls reach it in the order in which they are made.
// It can edit the worker's copy of the scene, so the linter keeps it from every folder above document/.
import { signal } from "@preact/signals";
import { type ProxyMarked, type Remote, transfer, wrap } from "comlink";
import type { Drawing, Editor, Files, Loader, Session } from "../worker/protocol.ts";

/** The methods of something in the worker, as the page calls them. */
export type Calls<Api> = {
  [Name in Exclude<keyof Api, keyof ProxyMarked>]: Api[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** What can be asked about the open map without changing it. */
export type Queries = Calls<Omit<Session, "load" | "editor" | "files">>;

/** Calls the methods of `target()`, and passes each reply through `wait`. */
export function forward<Api>(target: () => object, wait: (reply: Promise<unknown>) => Promise<unknown>): Api {
  const method =
    (name: string | symbol) =>
    (...args: unknown[]) =>
      wait(Reflect.get(target(), name)(...args));
  return new Proxy({}, { get: (_, name) => method(name) }) as Api;
}

/** Settles as `promise` does, unless the signal aborts first. */
export function unlessAborted<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

export const newWorker = (): Worker => new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });

/** Only a visit that waits for the network gains from an engine in two parts. The development server has none. */
const splitsEngine = (): boolean => import.meta.env.PROD && !navigator.serviceWorker?.controller;

/** The session can be called at once. `started` fails if the engine cannot be loaded. */
export function connect(loader: Remote<Loader>): { session: Remote<Session>; started: Promise<void> } {
  const { port1, port2 } = new MessageChannel();
  return { session: wrap<Session>(port1), started: loader.start(transfer(port2, [port2]), splitsEngine()) };
}

/** Calls that a dead worker would leave waiting for ever are aborted. */
export class Connection {
  /** Rises whenever the engine has something new to show. */
  readonly revision = signal(0);
  /** Set when the worker fails outside any call. */
  readonly crash = signal<Error | null>(null);
  #open: { loader: Remote<Loader>; session: Remote<Session>; life: AbortController } | undefined;

  readonly files = this.#calls<Calls<Files>>(({ files }) => files);
  readonly queries = this.#calls<Queries>((session) => session);
  readonly editor = this.#calls<Calls<Editor>>(({ editor }) => editor);
  /** Gives the worker a new copy of the scene, and so a new run. */
  readonly load = this.#calls<{ load(drawing: Drawing): Promise<void> }>((session) => session).load;

  /** Replaces the worker, if there is one, with an empty one. */
  restart(): Promise<void> {
    this.close();
    const [worker, life] = [newWorker(), new AbortController()];
    const loader = wrap<Loader>(worker);
    const { session, started } = connect(loader);
    this.#open = { loader, session, life };
    life.signal.addEventListener("abort", () => worker.terminate());
    return new Promise((resolve, reject) => {
      started.then(resolve, reject);
      worker.addEventListener("error", (event) => {
        event.preventDefault();
        life.abort();
        this.crash.value = new Error(event.message || "The worker did not load.");
        reject(this.crash.value);
      });
    });
  }

  /** Ends the worker. */
  close(): void {
    this.#open?.life.abort();
  }

  /** Fetches what the first frame did not need, before a call has to wait for it. */
  loadRest(): void {
    void this.#open?.loader.loadRest();
  }

  /** Asks for a new frame. */
  invalidate(): void {
    this.revision.value = this.revision.peek() + 1;
  }

  #calls<Api>(part: (session: Remote<Session>) => object): Api {
    const open = () => {
      if (!this.#open) throw new Error("The engine has not been started.");
      return this.#open;
    };
    return forward(
      () => part(open().session),
      (reply) => unlessAborted(reply, open().life.signal),
    );
  }
}

export const connection = new Connection();
