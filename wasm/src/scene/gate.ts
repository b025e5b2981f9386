// The one gate that everything loaded passes, from a file or a link.
import * as v from "valibot";
import { faultIn, parse } from "../checks.ts";
import type { Engine, MapData, Point } from "../engine.ts";
import { InputError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { LAYERS } from "../names.ts";
import {
  contentsSchema,
  linkSchema,
  SCENE_VERSION,
  type Scene,
  type SceneContents,
  sceneFileSchema,
} from "./schema.ts";
import { mapFromRows } from "./world.ts";

const SUBJECT = "the scene";

const fault = (path: string, problem: string): InputError => faultIn(SUBJECT, path, problem);

/** What the schema cannot see, since it depends on other parts of the scene. */
function checkWhole(engine: Engine, scene: Scene): Scene {
  const { map, goals, squads, search } = scene;
  const checkPoint = (path: string, point: Point | null): void => {
    if (!point || (point.x < map.width && point.y < map.height)) return;
    throw fault(path, `is ${point.x}, ${point.y}, outside the ${map.width} x ${map.height} map`);
  };
  for (const [index, goal] of goals.entries()) checkPoint(`goals.${index}.at`, goal.at);
  for (const [index, squad] of squads.entries()) {
    checkPoint(`squads.${index}.at`, squad.at);
    if (squads.findIndex(({ id }) => id === squad.id) !== index) throw fault(`squads.${index}.id`, "is used twice");
  }
  if (countUnits(scene) > LIMITS.units) throw fault("squads", "have more than the limit of 50,000 units in all");
  const planFault = engine.planFault(scene, map.width, map.height);
  if (planFault) throw new InputError(planFault);

  checkPoint("search.start", search.start);
  for (const end of ["from", "to"] as const) {
    if (engine.cityState(search[end]) === undefined) throw fault(`search.${end}`, "is not a city on the road map");
  }
  if (engine.boardState(search.board) === undefined) throw fault("search.board", "must have each of 0 to 8 once");
  return scene;
}

export function countUnits({ squads }: Pick<Scene, "squads">): number {
  return squads.reduce((total, squad) => total + squad.size, 0);
}

function checkVersion(data: unknown): void {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(SCENE_VERSION)) }), data)) {
    throw new InputError(`This scene was made by a newer Wayfield (format ${data.version}). Update to open it.`);
  }
}

/** Whatever `contents` leaves out takes its default. */
export function makeScene(engine: Engine, map: MapData, contents: SceneContents = {}): Scene {
  return checkWhole(engine, { ...parse(SUBJECT, contentsSchema, contents), map });
}

/** `data` is a link's parsed JSON. The engine has checked `map` in unpacking it. */
export function admitLink(engine: Engine, data: unknown, map: MapData): Scene {
  checkVersion(data);
  const { version: _version, ...contents } = parse(SUBJECT, linkSchema, data);
  return checkWhole(engine, { ...contents, map });
}

/** `data` is a scene file's parsed JSON. */
export function admitScene(engine: Engine, data: unknown): Scene {
  if (!v.is(v.object({ format: v.literal("wayfield") }), data)) {
    throw new InputError('This JSON is not a Wayfield scene: it lacks "format": "wayfield".');
  }
  checkVersion(data);
  const { format: _format, version: _version, map, ...contents } = parse(SUBJECT, sceneFileSchema, data);
  if (Math.max(map.width, map.height) > LIMITS.colonySide && LAYERS.slice(1).some((layer) => map[layer]?.length)) {
    throw fault("map", "has resources or areas, for which the limit is 1,024 cells a side");
  }
  return checkWhole(engine, { ...contents, map: mapFromRows(engine, map) });
}
