// Which format a scene is written in. One that uses nothing of version 2 is written as version 1, which any release opens.
import { WATER_COSTS } from "../names.ts";
import { SCENE_VERSION, type Scene } from "./schema.ts";

function needsVersion2({ terrains, unitTypes, portals, map, source, challenge, search, view }: Scene): boolean {
  return (
    terrains.length + unitTypes.length + portals.length > 0 ||
    map.oneWay.some(Boolean) ||
    source !== null ||
    challenge !== null ||
    search.turnCost > 0 ||
    search.smooth ||
    search.graph !== null ||
    search.panes.some(({ heuristic, formula }) => heuristic === "own" || formula !== "") ||
    search.panes.some(({ algorithm, heuristic }) => algorithm === "dfs" || heuristic === "landmarks") ||
    view.range !== null ||
    (view.field?.swim ?? 0) >= WATER_COSTS.length
  );
}

function teaches({ lesson, labels, view }: Scene): boolean {
  return lesson.length + labels.length > 0 || view.diagram || view.predict || (view.tick ?? view.build) !== undefined;
}

function without<T extends object, Key extends keyof T>(value: T, ...keys: Key[]): Omit<T, Key> {
  const copy = { ...value };
  for (const key of keys) delete copy[key];
  return copy;
}

/** All but the map, with the keys that its version has. */
export function storedContents(scene: Scene): { version: 1 | typeof SCENE_VERSION } & Record<string, unknown> {
  const { map: _map, ...contents } = scene;
  if (needsVersion2(scene) || teaches(scene)) return { version: SCENE_VERSION, ...contents };
  const { panes, ...search } = without(scene.search, "unit", "turnCost", "smooth", "graph");
  return {
    version: 1,
    ...without(contents, "terrains", "unitTypes", "portals", "source", "lesson", "labels", "challenge"),
    squads: scene.squads.map((squad) => without(squad, "unit")),
    search: { ...search, panes: panes.map((pane) => without(pane, "formula")) },
    view: without(scene.view, "range", "diagram", "predict", "lessonStep"),
  };
}
