// How the colony's jobs and fields are named to the user.

import type { FieldKey, UnitReport } from "#wasm/engine.ts";
import { capitalised } from "#wasm/format.ts";

export const teamName = (team: number): string => `Team ${team + 1}`;
export function fieldName({ purpose, kind, site }: FieldKey): string {
  const names: Record<FieldKey["purpose"], string> = {
    goal: "Goals",
    flee: "Away from goals",
    resource: capitalised(kind),
    forbidden: "The way out",
    guard: "Guard area",
    clear: "Clear area",
    building: `Building ${site + 1}`,
    flag: `Flag ${site + 1}`,
    "round-trip": `${capitalised(kind)} for building ${site + 1}`,
  };
  return names[purpose];
}

/** Equal for equal keys, whatever the order of their members. */
export function fieldId({ purpose, swim, group, team, kind, site }: FieldKey): string {
  return [purpose, swim, group, team, kind, site].join();
}

export function describeJob({ task, kind, load, site = 0 }: UnitReport): string {
  const jobs: Record<UnitReport["task"], string> = {
    none: "No job",
    march: "Marching to a goal",
    fetch: `Fetching ${kind} for building ${site + 1}`,
    deliver: `Carrying ${load} to building ${site + 1}`,
    "clear-area": "Clearing a painted area",
    "clear-flag": `Clearing round flag ${site + 1}`,
    guard: "Guarding a painted area",
    rally: `Gathering at flag ${site + 1}`,
    chase: "Chasing an enemy, by A*",
    escape: "Leaving forbidden ground",
  };
  return jobs[task];
}

export const WAITS: Record<UnitReport["wait"], string> = {
  none: "It is on its way.",
  room: "It waits for a free cell to start on.",
  traffic: "It waits because others hold every cell that is nearer.",
  route: "It waits because its field does not reach it.",
  work: "It stands still while it works.",
  job: "It waits because nothing that it can reach needs it.",
  field: "It waits for its field to be built.",
  refresh: "It waits because its field is stale, and has led it to a dead end.",
  post: "It is at its post.",
};
