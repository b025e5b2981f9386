// One field against one A* for each unit.
import { signal } from "@preact/signals";
import { proxy } from "comlink";
import type { CsvValue } from "#wasm/csv.ts";
import { gameRulesOf, moverOf } from "#wasm/scene/rules.ts";
import { searchGoals } from "#wasm/scene/search.ts";
import { withBench } from "../bench.ts";
import { Experiment, type Trial } from "../experiment.ts";
import type { CrossingNews } from "../measuring/crossing.ts";
import { crowdTimes } from "./crowds.ts";

/** With the times of every unit so far. */
export type CrossingResults = CrossingNews;

export const mostUnits = signal(256);

function measure({ scene, abort, publish }: Trial<CrossingResults>): Promise<void> {
  const units = mostUnits.value;
  let searchMs: number[] = [];
  const report = (news: CrossingNews): void => {
    searchMs = searchMs.concat(news.searchMs);
    publish(searchMs.length / units, { ...news, searchMs });
  };
  return withBench((bench) => bench.crossing(scene, units, proxy(report)), abort);
}

export const crossing = new Experiment(
  (scene) => [
    scene.rules,
    gameRulesOf(scene),
    scene.buildings,
    scene.seed,
    moverOf(scene, scene.search),
    searchGoals(scene),
  ],
  measure,
);

export function crossingRecords({ fieldMs, searchMs }: CrossingResults): Record<string, CsvValue>[] {
  return crowdTimes(searchMs).map(({ units, meanMs, leastMs, mostMs }) => ({
    units,
    field_ms: fieldMs,
    astar_ms: meanMs,
    astar_least_ms: leastMs,
    astar_most_ms: mostMs,
  }));
}
