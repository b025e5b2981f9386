import { type Remote, wrap } from "comlink";

/** Ends the worker once the job is done. An abort ends it at once, wherever it is, and rejects. */
export async function forOneJob<Api, Result>(
  worker: Worker,
  job: (api: Remote<Api>) => Promise<Result>,
  abort?: AbortSignal,
): Promise<Result> {
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener("error", (event) => reject(new Error(event.message || "The worker did not load.")));
    abort?.addEventListener("abort", () => reject(abort.reason));
  });
  try {
    return await Promise.race([job(wrap<Api>(worker)), failure]);
  } finally {
    worker.terminate();
  }
}
