// The one gate that everything loaded passes, from a file or a link.
import * as v from "valibot";
import type { Engine, MapData, Point } from "../engine.ts";
import { InputError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { LAYERS } from "../names.ts";
import { contentsSchema, SCENE_VERSION, type Scene, type SceneContents, sceneFileSchema } from "./schema.ts";
import { mapFromRows } from "./world.ts";

function describe(issue: v.BaseIssue<unknown>): string {
  if (issue.type === "strict_object" && issue.expected === "never") return "is not part of a scene";
  if (issue.input === undefined) return "is missing";
  if (!issue.message.startsWith("Invalid")) return issue.message;
  return `should be ${issue.expected?.replaceAll(" | ", " or ")}, not ${issue.received.slice(0, 40)}`;
}

function fault(path: string, problem: string): InputError {
  return new InputError(`In the scene, ${path.slice(0, 80)} ${problem}.`.replace(/\s+/g, " "));
}

function parse<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw fault(v.getDotPath(result.issues[0]) ?? "the top level", describe(result.issues[0]));
}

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

/** Whatever `contents` leaves out takes its default. */
export function makeScene(engine: Engine, map: MapData, contents: SceneContents = {}): Scene {
  return checkWhole(engine, { ...parse(contentsSchema, contents), map });
}

/** `data` is a scene file's parsed JSON. */
export function admitScene(engine: Engine, data: unknown): Scene {
  if (!v.is(v.object({ format: v.literal("wayfield") }), data)) {
    throw new InputError('This JSON is not a Wayfield scene: it lacks "format": "wayfield".');
  }
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(SCENE_VERSION)) }), data)) {
    throw new InputError(`This scene was made by a newer Wayfield (format ${data.version}). Update to open it.`);
  }
  const { format: _format, version: _version, map, ...contents } = parse(sceneFileSchema, data);
  if (Math.max(map.width, map.height) > LIMITS.colonySide && LAYERS.slice(1).some((layer) => map[layer]?.length)) {
    throw fault("map", "has resources or areas, for which the limit is 1,024 cells a side");
  }
  return checkWhole(engine, { ...contents, map: mapFromRows(engine, map) });
}
