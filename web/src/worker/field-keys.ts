import type { Engine, FieldKey, FieldView, Plan, Simulation, Squad, Timeline } from "#wasm/engine.ts";
import type { RunRequest } from "./frames.ts";

/** Whether the fields at the tick shown are free. Classic ones count steps under any rule. */
export const isFree = (engine: Engine, timeline: Timeline, { routing }: Plan): boolean =>
  !routing.classicFields && engine.rulesAtTick(timeline).moves === "free";

export function moverOfSquad(engine: Engine, { type, speeds }: Squad): number {
  return type ?? engine.swimClassOf(speeds.walk, speeds.swim);
}

/** With goals but no marchers, the field is that of a unit that cannot swim. */
export function keyOf(engine: Engine, field: RunRequest["field"], { goals, squads }: Plan): FieldKey | null {
  if (!field || !("squad" in field)) return field;
  if (!goals[0]) return null;
  const squad = squads.find(({ id }) => id === field.squad);
  const swim = squad ? moverOfSquad(engine, squad) : 0;
  return {
    purpose: squad?.flees ? "flee" : "goal",
    swim,
    group: (squad ?? goals[0]).group,
    team: 0,
    kind: "none",
    site: 0,
  };
}

export function readField<T>(sim: Simulation, key: FieldKey, read: (view: FieldView) => T): T {
  const view = sim.look(key);
  const result = read(view);
  view.delete();
  return result;
}
