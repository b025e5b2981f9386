// The bridge to the Lab's workers. Each has an engine of its own, and lives for one job.
import { type Remote, wrap } from "comlink";
import type { Bench } from "./worker/main.ts";

/** An abort ends the worker at once, wherever it is, and rejects. */
export async function withBench<Result>(
  job: (bench: Remote<Bench>) => Promise<Result>,
  abort?: AbortSignal,
): Promise<Result> {
  abort?.throwIfAborted();
  const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener("error", (event) => reject(new Error(event.message || "The worker did not load.")));
    abort?.addEventListener("abort", () => reject(abort.reason));
  });
  try {
    return await Promise.race([job(wrap<Bench>(worker)), failure]);
  } finally {
    worker.terminate();
  }
}
