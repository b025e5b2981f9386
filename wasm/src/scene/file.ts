// Scenes to and from files.
import { type Engine, type ImportedMap, type RawLevel, unwrap } from "../engine.ts";
import { type Bytes, gunzip, isGzip } from "../gzip.ts";
import { checkSize, LIMITS } from "../limits.ts";
import type { Format } from "../names.ts";
import { admitScene, makeScene } from "./gate.ts";
import { parseJson } from "./json.ts";
import { sceneFromLink } from "./link.ts";
import type { Scene, SceneContents } from "./schema.ts";
import { storedContents } from "./stored.ts";
import { contentsOfPlan, mapToRows } from "./world.ts";

export interface Opened {
  scene: Scene;
  /** Whether the file held only a map, not a whole scene. */
  imported: boolean;
  notices: string[];
  /** Of a matrix, whose scene is only a first guess at what its values mean. */
  level?: RawLevel;
}

export function sceneToJson(engine: Engine, scene: Scene, indent = 0): string {
  const file = { format: "wayfield", ...storedContents(scene), map: mapToRows(engine, scene) };
  // A point takes one line, without which the largest scene would not fit in the largest file.
  return JSON.stringify(file, null, indent).replace(/\{\n +("x": \d+,)\n +("y": \d+)\n +\}/g, "{ $1 $2 }");
}

export function titleOfFile(name: string): string {
  return name.replace(/(\.[a-z]{1,4})+$/i, "").slice(0, LIMITS.title);
}

function sceneOfMap(
  engine: Engine,
  { map, rules, starts, goals, notices, plan, name, level }: ImportedMap,
  fileName: string,
): Opened {
  const title = name.slice(0, LIMITS.title) || titleOfFile(fileName);
  const typed: SceneContents = {
    goals: goals.map((at) => ({ at })),
    squads: starts.map((at, id) => ({ id, name: "Walkers", at, size: 1, speeds: { walk: 16, swim: 0 } })),
    search: { start: starts[0] },
  };
  const contents: SceneContents = plan ? { ...contentsOfPlan(plan), view: { mode: "colony" } } : typed;
  return { scene: makeScene(engine, map, { ...contents, title, rules }), imported: true, notices, level };
}

/** Checks a file's size, and unpacks it if it is a gzip. */
export async function unpack(bytes: Bytes): Promise<Bytes> {
  checkSize(bytes.length, "The file");
  return isGzip(bytes) ? gunzip(bytes, "The gzip file") : bytes;
}

/** By the core's table of formats. The bytes are already unpacked. */
export const formatOf = (engine: Engine, bytes: Bytes): Format => engine.formatOf(bytes) as Format;

/** The readers of those formats whose parser is not in the core. */
const SCENE_READERS: Partial<Record<Format, (engine: Engine, bytes: Bytes) => Promise<Scene>>> = {
  link: (engine, bytes) => sceneFromLink(engine, engine.decodeText(bytes)),
  scene: async (engine, bytes) => admitScene(engine, await parseJson(engine.jsonText(bytes))),
};

/** Opens a scene, a saved link or any map. `name` only gives a map its title. */
export async function openFile(engine: Engine, file: Bytes, name = ""): Promise<Opened> {
  const bytes = await unpack(file);
  const readScene = SCENE_READERS[formatOf(engine, bytes)];
  if (readScene) return { scene: await readScene(engine, bytes), imported: false, notices: [] };
  return sceneOfMap(engine, unwrap(engine.importMap(bytes)), name);
}
