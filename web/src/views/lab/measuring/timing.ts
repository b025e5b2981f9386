// Timing with a browser's clock, which moves in steps of 0.1 to 1 ms.

/** It crosses to the page. Awaiting it keeps reports in order, and ahead of the job's end. */
export type Report<News> = (news: News) => unknown;

export const REPORT_MS = 200;
/** Long enough for the browser to optimise the code that is about to be timed. */
export const WARM_UP_MS = 60;
/** Work that takes longer is timed once. An interruption, or memory that grows, adds far less. */
const LONG_MS = 250;

/** Milliseconds a call, over as many calls as fill `spanMs`. It starts as the clock moves, so as to lose no step. */
export function timeSpan(work: () => unknown, spanMs: number): number {
  const before = performance.now();
  let start = before;
  while (start === before) start = performance.now();
  let [calls, elapsed] = [0, 0];
  do {
    work();
    calls++;
    elapsed = performance.now() - start;
  } while (elapsed < spanMs);
  return elapsed / calls;
}

/** The better of two spans, since an interruption only ever adds time. */
export function timeCall(work: () => unknown): number {
  const first = timeSpan(work, 1);
  return first > LONG_MS ? first : Math.min(first, timeSpan(work, 1));
}

/** Gathers items, and reports them a few times a second. */
export async function reportInBatches<Item>(items: Iterable<Item>, report: Report<Item[]>): Promise<void> {
  const batch: Item[] = [];
  let due = performance.now() + REPORT_MS;
  for (const item of items) {
    batch.push(item);
    if (performance.now() < due) continue;
    await report(batch.splice(0));
    due = performance.now() + REPORT_MS;
  }
  if (batch.length > 0) await report(batch);
}
