// Timing one kind of search, query by query.
import type { GridQuery, Point } from "#wasm/engine.ts";
import { timeCall, timeSpan, WARM_UP_MS } from "./timing.ts";

const OFF_THE_MAP = { x: -1, y: -1 };

export function plainQuery(start: Point, goals: Point[], exact: boolean): GridQuery {
  return { start, goals, exact, closest: false, costLimit: undefined, nodeBudget: undefined, turnCost: 0 };
}

/** Gives a query's milliseconds. `sample` warms the code up, and has as many goals as the queries to come. */
export function searchTimer<Query extends { start: Point }>(
  search: (query: Query) => unknown,
  sample: Query,
): (query: Query) => number {
  timeSpan(() => search(sample), WARM_UP_MS);
  // What crossing the bindings costs is the time of a query that is blocked at once.
  const blocked = { ...sample, start: OFF_THE_MAP };
  const callMs = Math.min(...Array.from({ length: 20 }, () => timeCall(() => search(blocked))));
  return (query) => Math.max(0, timeCall(() => search(query)) - callMs);
}
