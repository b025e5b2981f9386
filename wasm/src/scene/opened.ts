// The scene that a file opens as.
import type { Engine, ImportedMap, Point } from "../engine.ts";
import { LIMITS } from "../limits.ts";
import { makeScene } from "./gate.ts";
import type { Scene, SceneContents } from "./schema.ts";
import { contentsOfPlan } from "./world.ts";

export interface Opened {
  scene: Scene;
  /** Whether the file held only a map, not a whole scene. */
  imported: boolean;
  notices: string[];
  /** The names of a level file's levels, and of the layers in the one that was opened. */
  levels?: string[];
  layers?: string[];
}

export function titleOfFile(name: string): string {
  return name.replace(/(\.([a-z]{1,4}|ldtkl))+$/i, "").slice(0, LIMITS.title);
}

/** A walker at each start. */
export function contentsOfMarkers(starts: Point[], goals: Point[]): SceneContents {
  return {
    goals: goals.map((at) => ({ at })),
    squads: starts.map((at, id) => ({ id, name: "Walkers", at, size: 1, speeds: { walk: 16, swim: 0 } })),
    search: { start: starts[0] },
  };
}

export function sceneOfMap(
  engine: Engine,
  { map, rules, starts, goals, notices, plan, name }: ImportedMap,
  fileName: string,
): Opened {
  const title = name.slice(0, LIMITS.title) || titleOfFile(fileName);
  const contents: SceneContents = plan
    ? { ...contentsOfPlan(plan), view: { mode: "colony" } }
    : contentsOfMarkers(starts, goals);
  return { scene: makeScene(engine, map, { ...contents, title, rules }), imported: true, notices };
}
