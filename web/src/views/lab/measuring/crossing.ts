// The time of one field, and of one A* from each of many starts, to the same goals.
import type { Engine, Field, GridQuery, Point } from "#wasm/engine.ts";
import { InputError } from "#wasm/errors.ts";
import { NO_ROUTE } from "#wasm/names.ts";
import { moverOf } from "#wasm/scene/rules.ts";
import { DEFAULT_PANE, pointOf, searchGoals, settingsOf } from "#wasm/scene/search.ts";
import { worldOf } from "#wasm/scene/world.ts";
import type { Drawing } from "../../../worker/protocol.ts";
import { median } from "../statistics.ts";
import { plainQuery, searchTimer } from "./searcher.ts";
import { type Report, reportInBatches, timeCall, timeSpan, WARM_UP_MS } from "./timing.ts";

const FIELD_TIMINGS = 7;
const TO_THE_END = 0xffff_ffff;

export interface CrossingNews {
  fieldMs: number;
  reached: number;
  /** One for each unit since the last report. */
  searchMs: number[];
}

/** Draws cells until enough of them can reach a goal. The field reaches at least one. */
export function drawStarts(field: Field, { map, seed }: Pick<Drawing, "map" | "seed">, count: number): Point[] {
  const values = field.costs();
  const starts: Point[] = [];
  for (let state = seed; starts.length < count; ) {
    // This generator passes through every 32-bit number, so it misses no cell.
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    const cell = Math.floor((state / 2 ** 32) * values.length);
    if (values[cell] !== NO_ROUTE) starts.push(pointOf(cell, map));
  }
  return starts;
}

function* searchTimes(search: (query: GridQuery) => unknown, queries: GridQuery[]): Generator<number> {
  let time: ((query: GridQuery) => number) | undefined;
  for (const query of queries) {
    time ??= searchTimer(search, query);
    yield time(query);
  }
}

export async function measureCrossing(
  engine: Engine,
  scene: Drawing,
  units: number,
  report: Report<CrossingNews>,
): Promise<void> {
  const mover = moverOf(scene, scene.search);
  const goals = searchGoals(scene);
  const seeds = goals.map((at) => ({ at, cost: 0 }));
  const world = worldOf(engine, scene);
  const field = new engine.Field(world, mover, seeds, undefined, "auto");
  const run = new engine.SearchRun();
  const settings = settingsOf(DEFAULT_PANE);
  const search = (query: GridQuery): void => {
    run.beginOnGrid(world, mover, query, settings, false);
    run.advance(TO_THE_END);
  };
  try {
    const build = (): void => field.rebuild();
    timeSpan(build, WARM_UP_MS);
    const { reached } = field.summary();
    if (reached === 0) throw new InputError("This unit cannot stand on any goal. Choose another, or move a goal.");

    const fieldMs = median(Array.from({ length: FIELD_TIMINGS }, () => timeCall(build)));
    const queries = drawStarts(field, scene, units).map((start) => plainQuery(start, goals, false));
    await reportInBatches(searchTimes(search, queries), (searchMs) => report({ fieldMs, reached, searchMs }));
  } finally {
    for (const handle of [run, field, world]) handle.delete();
  }
}
