// The one gate that everything loaded passes, from a file or a link.
import * as v from "valibot";
import { parse } from "../checks.ts";
import type { Engine, MapData } from "../engine.ts";
import { InputError } from "../errors.ts";
import type { Bytes } from "../gzip.ts";
import { checkRules } from "./check-rules.ts";
import { checkColonyLayers, checkContents, fault, type Size, SUBJECT } from "./check-scene.ts";
import { checkHexagons } from "./hex-rules.ts";
import { withMaps } from "./lesson.ts";
import { planOf } from "./rules.ts";
import {
  contentsSchema,
  type LessonStep,
  linkSchema,
  type MapRows,
  SCENE_VERSION,
  type Scene,
  type SceneContents,
  sceneFileSchema,
} from "./schema.ts";
import { mapFromRows } from "./world.ts";

function checkWhole(engine: Engine, scene: Omit<Scene, "map">, map: Size): void {
  checkContents(scene, map);
  const planFault = engine.planFault(planOf(scene), map.width, map.height);
  if (planFault) throw new InputError(planFault);
  if ((scene.view.lessonStep ?? -1) >= scene.lesson.length)
    throw fault("view.lessonStep", "is past the end of the lesson");
  checkSteps(engine, scene.lesson);
  if (engine.boardState(scene.search.board) === undefined) throw fault("search.board", "must have each of 0 to 8 once");
}

function checkSteps(engine: Engine, steps: LessonStep[]): void {
  for (const [index, { setup, map }] of withMaps(steps).entries()) {
    try {
      if (map) admitRows(engine, { ...setup, title: "", note: "", lesson: [], challenge: null }, map);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`Step ${index + 1} of the lesson: ${error.message}`) : error;
    }
  }
}

function checkVersion(data: unknown): void {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(SCENE_VERSION)) }), data)) {
    throw new InputError(`This scene was made by a newer Wayfield (format ${data.version}). Update to open it.`);
  }
}

/** Whatever `contents` leaves out takes its default. */
export function makeScene(engine: Engine, map: MapData, contents: SceneContents = {}): Scene {
  const parsed = parse(SUBJECT, contentsSchema, contents);
  checkWhole(engine, parsed, map);
  return { ...parsed, map };
}

function undamaged<T>(result: T | Error): T {
  if (result instanceof Error) throw new InputError(`The link is damaged: ${result.message}`);
  return result;
}

/** `data` is a link's parsed JSON. */
export function admitLink(
  engine: Engine,
  data: unknown,
  packedMap: Bytes,
  onProgress = (_done: number): void => {},
): Scene {
  checkVersion(data);
  const { version: _version, ...contents } = parse(SUBJECT, linkSchema, data);
  checkWhole(engine, contents, undamaged(engine.packedBounds(packedMap)));
  const scene = { ...contents, map: undamaged(engine.unpackMap(packedMap, contents.terrains.length, onProgress)) };
  checkHexagons(scene);
  return scene;
}

/** `data` is a scene file's parsed JSON. */
export function admitScene(engine: Engine, data: unknown): Scene {
  if (!v.is(v.object({ format: v.literal("wayfield") }), data)) {
    throw new InputError('This JSON is not a Wayfield scene: it lacks "format": "wayfield".');
  }
  checkVersion(data);
  const { format: _format, version: _version, map, ...contents } = parse(SUBJECT, sceneFileSchema, data);
  return admitRows(engine, contents, map);
}

function admitRows(engine: Engine, contents: Omit<Scene, "map">, map: MapRows): Scene {
  checkColonyLayers(map, (layer) => !!map[layer]?.length);
  // The rules say what the rows' symbols mean.
  checkRules(contents, map);
  const cells = mapFromRows(engine, map, contents);
  checkWhole(engine, contents, cells);
  return { ...contents, map: cells };
}
