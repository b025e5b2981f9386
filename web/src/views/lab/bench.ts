// The bridge to the Lab's workers. Each has an engine of its own, and lives for one job.
import type { Remote } from "comlink";
import { forOneJob } from "../../engine/one-job.ts";
import type { Bench } from "./measuring/main.ts";

export async function withBench<Result>(
  job: (bench: Remote<Bench>) => Promise<Result>,
  abort?: AbortSignal,
): Promise<Result> {
  abort?.throwIfAborted();
  return forOneJob(new Worker(new URL("./measuring/main.ts", import.meta.url), { type: "module" }), job, abort);
}
