// Four kinds of routing on one scene, over five seeds.
import { signal } from "@preact/signals";
import { proxy, type Remote } from "comlink";
import type { CsvValue } from "#wasm/csv.ts";
import { gameRulesOf } from "#wasm/scene/rules.ts";
import type { Drawing } from "../../../worker/protocol.ts";
import { withBench } from "../bench.ts";
import { Experiment, type Trial } from "../experiment.ts";
import type { Bench } from "../measuring/main.ts";
import type { RoutingRun } from "../measuring/routing.ts";
import { sum } from "../statistics.ts";

export const SEEDS = [1, 2, 3, 4, 5];
export const VARIANTS = [
  { name: "Classic", classicFields: true, diagonalTiming: false, roundTrips: false },
  { name: "Classic with diagonal timing", classicFields: true, diagonalTiming: true, roundTrips: false },
  { name: "Weighted", classicFields: false, diagonalTiming: true, roundTrips: false },
  { name: "Weighted with round trips", classicFields: false, diagonalTiming: true, roundTrips: true },
];
type Variant = (typeof VARIANTS)[number];
type Score = "deliveries" | "arrivals";

export interface RoutingResults {
  score: Score;
  ticks: number;
  runs: (RoutingRun & { variant: Variant; seed: number })[];
}

export const ticks = signal(1500);

/** What there is to count on a scene, if anything. */
export function scoreOf({ squads, buildings, goals }: Drawing): Score | null {
  const supplied = (team: number): boolean =>
    buildings.some((building) => building.team === team && building.wants.length > 0 && building.hires > 0);
  if (squads.some(({ role, team }) => role === "worker" && supplied(team))) return "deliveries";
  const marching = squads.some(({ role, group }) => role === "marcher" && goals.some((goal) => goal.group === group));
  return marching ? "arrivals" : null;
}

function varied(scene: Drawing, { classicFields, diagonalTiming, roundTrips }: Variant, seed: number): Drawing {
  const routing = { ...scene.routing, classicFields, roundTrips };
  return { ...scene, seed, routing, traffic: { ...scene.traffic, diagonalTiming } };
}

async function compare({ scene, abort, publish }: Trial<RoutingResults>): Promise<void> {
  let results: RoutingResults = { score: scoreOf(scene) ?? "deliveries", ticks: ticks.value, runs: [] };
  // Seed by seed, so that every variant shows early and meets the same load. The slow classic ones go last.
  const jobs = SEEDS.flatMap((seed) => VARIANTS.toReversed().map((variant) => ({ variant, seed, ticksRun: 0 })));
  const queue = jobs.values();
  const progress = (): number => sum(jobs.map(({ ticksRun }) => ticksRun)) / (jobs.length * results.ticks);

  const work = async (bench: Remote<Bench>): Promise<void> => {
    for (const job of queue) {
      const { variant, seed } = job;
      const report = (tick: number): void => {
        job.ticksRun = tick;
        publish(progress());
      };
      const run = await bench.routing(varied(scene, variant, seed), results.ticks, proxy(report));
      job.ticksRun = results.ticks;
      results = { ...results, runs: [...results.runs, { ...run, variant, seed }] };
      publish(progress(), results);
    }
  };
  await Promise.all(Array.from({ length: navigator.hardwareConcurrency > 1 ? 2 : 1 }, () => withBench(work, abort)));
}

export const routing = new Experiment(
  ({ rules, goals, squads, buildings, flags, traffic, routing, ...scene }) => [
    [rules, gameRulesOf(scene), goals, squads, buildings, flags],
    [traffic.trades, routing.fieldBudget],
  ],
  compare,
);

export function runsOf({ runs }: RoutingResults, variant: Variant): RoutingResults["runs"] {
  return runs.filter((run) => run.variant === variant).sort((a, b) => a.seed - b.seed);
}

export function scoresOf(results: RoutingResults, variant: Variant): number[] {
  return runsOf(results, variant).map(({ samples }) => samples.at(-1)?.[results.score] ?? 0);
}

/** A run too short for the clock counts as one step of it. */
export const speedOf = ({ ms }: RoutingRun, length: number): number => (1000 * length) / Math.max(ms, 0.1);

export function routingRecords(results: RoutingResults): Record<string, CsvValue>[] {
  return VARIANTS.flatMap((variant) => runsOf(results, variant)).map((run) => ({
    routing: run.variant.name,
    seed: run.seed,
    ticks: results.ticks,
    deliveries: run.samples.at(-1)?.deliveries ?? 0,
    arrivals: run.samples.at(-1)?.arrivals ?? 0,
    ticks_per_second: Math.round(speedOf(run, results.ticks)),
    peak_field_bytes: run.peakBytes,
  }));
}
