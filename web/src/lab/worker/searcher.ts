// One algorithm on one map, timed query by query. It expands in the order that Search shows.
import type { Engine, GridQuery, Point, SearchResult, SearchRun, SearchSettings, World } from "#wasm/engine.ts";
import { timeCall, timeSpan, WARM_UP_MS } from "./timing.ts";

const TO_THE_END = 0xffff_ffff;
const OFF_THE_MAP = { x: -1, y: -1 };

export function plainQuery(start: Point, goals: Point[], exact: boolean): GridQuery {
  return { start, goals, exact, closest: false, costLimit: undefined, nodeBudget: undefined };
}

export class Searcher {
  readonly #run: SearchRun;
  readonly #search: (query: GridQuery) => unknown;
  /** What crossing the bindings costs: the time of a query that is blocked at once. */
  readonly #callMs: number;

  /** `sample` warms the code up. It has as many goals as the queries to come. */
  constructor(engine: Engine, world: World, swim: number, settings: SearchSettings, sample: GridQuery) {
    const run = new engine.SearchRun();
    this.#run = run;
    this.#search = (query) => {
      run.beginOnGrid(world, swim, query, settings, false);
      return run.advance(TO_THE_END);
    };
    const blocked = { ...sample, start: OFF_THE_MAP };
    timeSpan(() => this.#search(sample), WARM_UP_MS);
    this.#callMs = Math.min(...Array.from({ length: 20 }, () => timeCall(() => this.#search(blocked))));
  }

  dispose(): void {
    this.#run.delete();
  }

  time(query: GridQuery): SearchResult & { ms: number } {
    const ms = Math.max(0, timeCall(() => this.#search(query)) - this.#callMs);
    return { ...this.#run.result(), ms };
  }
}
