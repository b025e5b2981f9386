// A map's scene, as the options of simulate(), link() and toScene() change it.
import type * as v from "valibot";
import { faultIn, parse } from "../checks.ts";
import { LIMITS } from "../limits.ts";
import { makeScene } from "../scene/gate.ts";
import type { Scene, SceneContents } from "../scene/schema.ts";
import type { MapArguments } from "./arguments.ts";
import type { MapState } from "./map-state.ts";
import type { SceneOptions, SimulationOptions } from "./types.ts";

type Given = v.InferOutput<MapArguments["scene"]>;

function planParts(old: Scene, { goals, squads, seed, trades, avoidJams }: Partial<Given>) {
  return {
    goals: goals?.map(({ group, ...at }) => ({ at, group })) ?? old.goals,
    squads: squads?.map((squad, index) => ({ ...squad, id: squad.id ?? index })) ?? old.squads,
    seed: seed ?? old.seed,
    traffic: { ...old.traffic, trades: trades ?? old.traffic.trades, avoidJams: avoidJams ?? old.traffic.avoidJams },
  };
}

/** The scene opens on the search, whose goals get a group that none of `goals` has. */
function searchParts(subject: string, search: NonNullable<Given["search"]>, goals: Scene["goals"]): SceneContents {
  const { from, to, algorithm, heuristic, weight, tieBreak, reopen, ...query } = search;
  const taken = new Set(goals.map(({ group }) => group));
  let group = 0;
  while (taken.has(group)) group++;
  if (group === LIMITS.groups) throw faultIn(subject, "goals", "must leave one group for the goals of the search");
  return {
    goals: [...goals, ...[to].flat().map((at) => ({ at, group }))],
    search: { ...query, start: from, group, panes: [{ algorithm, heuristic, weight, tieBreak, reopen }] },
    view: { mode: "search" },
    challenge: null,
  };
}

/** Its cells are as they were read, since a run copies the world. */
export function sceneToRun(map: MapState, options: SimulationOptions): Scene {
  map.world.check();
  const { map: cells, ...old } = map.scene;
  const given = parse("the options of simulate()", map.schemas.simulation, options);
  return makeScene(map.engine, cells, { ...old, ...planParts(map.scene, given) });
}

export function sceneToSave(map: MapState, subject: string, options: SceneOptions): Scene {
  const world = map.world.live;
  const { map: _cells, ...old } = map.scene;
  const { title = old.title, search, ...given } = parse(subject, map.schemas.scene, options);
  const plan = planParts(map.scene, given);
  const shown = search && searchParts(subject, search, given.goals ? plan.goals : []);
  return makeScene(map.engine, world.data(), { ...old, ...plan, ...shown, title });
}
