// Which format a scene is written in. One that uses nothing of version 2 is written as version 1, which any release opens.
import { WATER_COSTS } from "../names.ts";
import { SCENE_VERSION, type Scene } from "./schema.ts";

function needsVersion2({ terrains, unitTypes, portals, map, search, view }: Scene): boolean {
  return (
    terrains.length + unitTypes.length + portals.length > 0 ||
    map.oneWay.some(Boolean) ||
    search.turnCost > 0 ||
    search.smooth ||
    search.panes.some(({ algorithm, heuristic }) => algorithm === "dfs" || heuristic === "landmarks") ||
    view.range !== null ||
    (view.field?.swim ?? 0) >= WATER_COSTS.length
  );
}

function teaches({ lesson, labels, view }: Scene): boolean {
  return lesson.length + labels.length > 0 || view.diagram || view.predict || (view.tick ?? view.build) !== undefined;
}

/** All but the map, with the keys that its version has. */
export function storedContents(scene: Scene): { version: 1 | typeof SCENE_VERSION } & Record<string, unknown> {
  const { map: _map, ...contents } = scene;
  if (needsVersion2(scene) || teaches(scene)) return { version: SCENE_VERSION, ...contents };
  const {
    terrains: _terrains,
    unitTypes: _unitTypes,
    portals: _portals,
    lesson: _lesson,
    labels: _labels,
    ...older
  } = contents;
  const { unit: _unit, turnCost: _turnCost, smooth: _smooth, ...search } = scene.search;
  const { range: _range, diagram: _diagram, predict: _predict, lessonStep: _lessonStep, ...view } = scene.view;
  return { version: 1, ...older, squads: scene.squads.map(({ unit: _type, ...squad }) => squad), search, view };
}
