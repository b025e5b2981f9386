// Flow against the width of a door.
import { signal } from "@preact/signals";
import { proxy } from "comlink";
import type { CsvValue } from "#wasm/csv.ts";
import { withBench } from "../bench.ts";
import { Experiment, type Trial } from "../experiment.ts";
import type { DoorNews, DoorRun } from "../measuring/doors.ts";

export const people = signal(300);
export const walkingSpeed = signal(1.34);

function measure({ abort, publish }: Trial<DoorRun[]>): Promise<void> {
  const settings = { people: people.value, speed: walkingSpeed.value };
  const report = ({ progress, runs }: DoorNews): void => publish(progress, runs);
  return withBench((bench) => bench.doors(settings, proxy(report)), abort);
}

export const doors = new Experiment(null, measure);

export function doorRecords(runs: DoorRun[]): Record<string, CsvValue>[] {
  return runs.map((run) => ({
    door_metres: run.metres,
    people: run.people,
    speed: run.speed,
    seed: run.seed,
    people_per_second: run.flow,
    seconds: run.seconds,
  }));
}
