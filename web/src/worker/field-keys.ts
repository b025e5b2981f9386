import type { Engine, FieldKey, FieldView, Plan, Simulation } from "#wasm/engine.ts";
import type { RunRequest } from "./frames.ts";

/** With goals but no marchers, the field is that of a unit that cannot swim. */
export function keyOf(engine: Engine, field: RunRequest["field"], { goals, squads }: Plan): FieldKey | null {
  if (!field || !("squad" in field)) return field;
  if (!goals[0]) return null;
  const squad = squads.find(({ id }) => id === field.squad);
  const swim = squad ? engine.swimClassOf(squad.speeds.walk, squad.speeds.swim) : 0;
  return { purpose: "goal", swim, group: (squad ?? goals[0]).group, team: 0, kind: "none", site: 0 };
}

export function readField<T>(sim: Simulation, key: FieldKey, read: (view: FieldView) => T): T {
  const view = sim.look(key);
  const result = read(view);
  view.delete();
  return result;
}
