// Scenes to and from files.
import { type Engine, type ImportedMap, unwrap } from "../engine.ts";
import { InputError, messageOf } from "../errors.ts";
import { type Bytes, gunzip, isGzip } from "../gzip.ts";
import { checkSize, LIMITS } from "../limits.ts";
import { admitScene, makeScene } from "./gate.ts";
import { SCENE_VERSION, type Scene, type SceneContents, type SceneFile } from "./schema.ts";
import { mapToRows } from "./world.ts";

export interface Opened {
  scene: Scene;
  /** Whether the file held only a map, not a whole scene. */
  imported: boolean;
  notices: string[];
}

export function sceneToJson(engine: Engine, scene: Scene, indent = 0): string {
  const { map, ...contents } = scene;
  const file: SceneFile = { format: "wayfield", version: SCENE_VERSION, ...contents, map: mapToRows(engine, map) };
  return JSON.stringify(file, null, indent);
}

export function sceneFromJson(engine: Engine, json: string): Scene {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    const cause = messageOf(error).replace(/\s+/g, " ");
    const position = /at position (\d+)/.exec(cause)?.[1];
    const line = position ? `Line ${json.slice(0, Number(position)).split(/\r\n?|\n/).length}: the` : "The";
    throw new InputError(`${line} scene is not valid JSON (${cause}).`);
  }
  return admitScene(engine, data);
}

/** The JSON of a scene file, with any title lines above it blanked so that line numbers hold. */
function sceneJsonIn(text: string): string | undefined {
  const start = text.search(/^[ \t]*\{\s*["}]/m);
  return start < 0 ? undefined : text.slice(0, start).replace(/[^\r\n]/g, "") + text.slice(start);
}

function sceneOfMap(
  engine: Engine,
  { map, rules, starts, goals, notices, plan, name }: ImportedMap,
  fileName: string,
): Opened {
  const title = (name || fileName.replace(/(\.[a-z]{1,4})+$/i, "")).slice(0, LIMITS.title);
  const typed: SceneContents = {
    goals: goals.map((at) => ({ at })),
    squads: starts.map((at, id) => ({ id, name: "Walkers", at, size: 1, speeds: { walk: 16, swim: 0 } })),
    search: { start: starts[0] },
  };
  const buildings = plan?.buildings.map((building) => ({
    ...building,
    wants: building.wants.filter((kind) => kind !== "none"),
  }));
  const contents: SceneContents = plan ? { ...plan, buildings, view: { mode: "colony" } } : typed;
  return { scene: makeScene(engine, map, { ...contents, title, rules }), imported: true, notices };
}

/** Checks a file's size, and unpacks it if it is a gzip. */
export async function unpack(bytes: Bytes): Promise<Bytes> {
  checkSize(bytes.length, "The file");
  return isGzip(bytes) ? gunzip(bytes, "The gzip file") : bytes;
}

/** Opens a scene or any map, told apart by content. `name` only gives a map its title. */
export async function openFile(engine: Engine, file: Bytes, name = ""): Promise<Opened> {
  const bytes = await unpack(file);
  const json = sceneJsonIn(engine.decodeText(bytes));
  if (json !== undefined) return { scene: sceneFromJson(engine, json), imported: false, notices: [] };
  return sceneOfMap(engine, unwrap(engine.importMap(bytes)), name);
}
