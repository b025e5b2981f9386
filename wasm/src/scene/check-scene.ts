// The part of scene validation that needs no engine, so that the page can check each edit as it is made.
import { faultIn, parse } from "../checks.ts";
import type { MapData, Point } from "../engine.ts";
import { InputError } from "../errors.ts";
import { stateOf, tripOf } from "../graph/graph.ts";
import { LIMITS } from "../limits.ts";
import { COLONY_LAYERS } from "../names.ts";
import { checkRules, checkStepping, hasColony } from "./check-rules.ts";
import { checkHexagons } from "./hex-rules.ts";
import { questionFault, sizeFault, withMaps } from "./lesson.ts";
import { contentsSchema, type LessonStep, type Scene } from "./schema.ts";

export const SUBJECT = "the scene";

export const fault = (path: string, problem: string): InputError => faultIn(SUBJECT, path, problem);

export type Size = Pick<MapData, "width" | "height">;
type Drawing = Omit<Scene, "view">;
type Contents = Omit<Drawing, "map">;

export function countUnits({ squads }: Pick<Scene, "squads">): number {
  return squads.reduce((total, squad) => total + squad.size, 0);
}

const fitsColony = ({ width, height }: Size): boolean => Math.max(width, height) <= LIMITS.colonySide;

/** `inUse` says whether a layer has anything in it. */
export function checkColonyLayers(map: Size, inUse: (layer: (typeof COLONY_LAYERS)[number]) => boolean): void {
  if (!fitsColony(map) && COLONY_LAYERS.some(inUse))
    throw fault("map", "has resources or areas, for which the limit is 1,024 cells a side");
}

function checkPlaces(scene: Contents, map: Size): void {
  const check = (points: (Point | null)[], pathOf: (index: number) => string): void => {
    const index = points.findIndex((point) => point && (point.x >= map.width || point.y >= map.height));
    const point = points[index];
    if (point) throw fault(pathOf(index), `is ${point.x}, ${point.y}, outside the ${map.width} x ${map.height} map`);
  };
  for (const part of ["goals", "squads", "flags", "labels"] as const) {
    const points = scene[part].map(({ at }) => at);
    check(points, (index) => `${part}.${index}.at`);
  }
  const areas = scene.buildings.map(({ area }) => area);
  check(areas, (index) => `buildings.${index}.area`);
  const tooLarge = areas.findIndex(({ width, height }) => width > map.width || height > map.height);
  if (tooLarge >= 0) throw fault(`buildings.${tooLarge}.area`, "is larger than the map");
  check(scene.challenge?.placed ?? [], (index) => `challenge.placed.${index}`);
  check([scene.search.start], () => "search.start");
}

function checkIds(scene: Contents): void {
  for (const part of ["squads", "buildings", "flags"] as const) {
    const ids = new Set<number>();
    for (const [index, { id }] of scene[part].entries()) {
      if (ids.has(id)) throw fault(`${part}.${index}.id`, "is used twice");
      ids.add(id);
    }
  }
}

function checkLesson(steps: LessonStep[]): void {
  const tooLarge = sizeFault(steps);
  if (tooLarge) throw fault("lesson", tooLarge);
  for (const [index, step] of withMaps(steps).entries()) {
    if (!step.map) throw fault(`lesson.${index}.map`, "is missing");
    const unfit = questionFault(step, step.question);
    if (unfit) throw fault(`lesson.${index}.question`, unfit);
  }
}

function checkChallenge({ challenge, lesson, squads }: Contents): void {
  if (!challenge) return;
  if (lesson.length > 0) throw fault("challenge", "cannot be part of a lesson");
  if (squads.some(({ flees }) => flees)) throw fault("challenge", "cannot have a squad that flees");
  if (challenge.placed.length > challenge.walls)
    throw fault("challenge.placed", `has more than the ${challenge.walls} walls that it gives`);
}

function checkTrip({ search }: Contents): void {
  const { graph } = tripOf(search);
  for (const end of ["from", "to", "otherGoals"] as const) {
    if ([search[end]].flat().some((name) => stateOf(graph, name) < 0))
      throw fault(`search.${end}`, search.graph ? "is not a node of the graph" : "is not a city on the road map");
  }
}

/** What the schema cannot see, since it depends on other parts. It checks cells only if `map` has them. */
export function checkContents(scene: Contents, map: Size): void {
  checkPlaces(scene, map);
  checkIds(scene);
  if (countUnits(scene) > LIMITS.units) throw fault("squads", "have more than the limit of 50,000 units in all");
  checkRules(scene, map);
  checkStepping(scene);
  checkHexagons({ ...scene, map });
  if (hasColony(scene) && !fitsColony(map)) throw new InputError("A map with a colony has at most 1,024 cells a side.");
  checkLesson(scene.lesson);
  checkChallenge(scene);
  checkTrip(scene);
}

/** Throws if a valid drawing, with `parts` replaced, would be refused when it was opened again. */
export function checkEdit(drawing: Drawing, parts: Partial<Drawing>): void {
  const { map = drawing.map, ...contents } = parts;
  parse(SUBJECT, contentsSchema, contents);
  checkContents({ ...drawing, ...contents }, map);
  checkColonyLayers(map, (layer) => map[layer].some(Boolean));
}
