// The time of one field, and of one A* from each of many starts, to the same goals.
import type { Engine, Field, Point } from "#wasm/engine.ts";
import { InputError } from "#wasm/errors.ts";
import { DEFAULT_PANE, pointOf, searchGoals, settingsOf } from "#wasm/scene/search.ts";
import { worldOf } from "#wasm/scene/world.ts";
import type { Drawing } from "../../worker/frames.ts";
import { median } from "../statistics.ts";
import { plainQuery, Searcher } from "./searcher.ts";
import { type Report, reportInBatches, timeCall, timeSpan, WARM_UP_MS } from "./timing.ts";

const FIELD_TIMINGS = 7;
/** A field holds 0 for an obstacle and 1 for a cell that is cut off. */
const UNREACHABLE = 1;

export interface CrossingNews {
  fieldMs: number;
  reached: number;
  /** One for each unit since the last report. */
  searchMs: number[];
}

/** Draws cells until enough of them can reach a goal. The field reaches at least one. */
export function drawStarts(field: Field, { map, seed }: Pick<Drawing, "map" | "seed">, count: number): Point[] {
  const values = field.values();
  const starts: Point[] = [];
  for (let state = seed; starts.length < count; ) {
    // This generator passes through every 32-bit number, so it misses no cell.
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    const cell = Math.floor((state / 2 ** 32) * values.length);
    if ((values[cell] ?? 0) > UNREACHABLE) starts.push(pointOf(cell, map));
  }
  return starts;
}

function* searchTimes(searcher: Searcher, starts: Point[], goals: Point[]): Generator<number> {
  for (const start of starts) yield searcher.time(plainQuery(start, goals, false)).ms;
}

export async function measureCrossing(
  engine: Engine,
  scene: Drawing,
  units: number,
  report: Report<CrossingNews>,
): Promise<void> {
  const { swim } = scene.search;
  const goals = searchGoals(scene);
  const seeds = goals.map((at) => ({ at, cost: 0 }));
  const world = worldOf(engine, scene);
  const field = new engine.Field();
  let searcher: Searcher | undefined;
  try {
    const build = (): number => field.build(world, swim, seeds, undefined, "auto");
    timeSpan(build, WARM_UP_MS);
    const { reached } = field.summary();
    const starts = reached > 0 ? drawStarts(field, scene, units) : [];
    if (!starts[0]) throw new InputError("This swim class cannot stand on any goal. Choose another, or move a goal.");

    const fieldMs = median(Array.from({ length: FIELD_TIMINGS }, () => timeCall(build)));
    searcher = new Searcher(engine, world, swim, settingsOf(DEFAULT_PANE), plainQuery(starts[0], goals, false));
    await reportInBatches(searchTimes(searcher, starts, goals), (searchMs) => report({ fieldMs, reached, searchMs }));
  } finally {
    for (const handle of [field, world]) handle.delete();
    searcher?.dispose();
  }
}
