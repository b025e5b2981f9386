// Scenes to and from files.
import { type Engine, type ImportedMap, type Sketch, unwrap } from "../engine.ts";
import { type Bytes, gunzip, isGzip } from "../gzip.ts";
import { checkSize, LIMITS } from "../limits.ts";
import { admitScene, makeScene } from "./gate.ts";
import { parseJson } from "./json.ts";
import { sceneFromLink, startsWithLink } from "./link.ts";
import { SCENE_VERSION, type Scene, type SceneContents, type SceneFile } from "./schema.ts";
import { mapToRows } from "./world.ts";

/** A scene starts this near the top of its file, so a large map need not be decoded to tell that it is none. */
const SCENE_WITHIN_BYTES = 64 * 1024;

export interface Opened {
  scene: Scene;
  /** Whether the file held only a map, not a whole scene. */
  imported: boolean;
  notices: string[];
  /** Of a matrix, whose scene is only a first guess at what its values mean. */
  sketch?: Sketch;
}

export function sceneToJson(engine: Engine, scene: Scene, indent = 0): string {
  const { map, ...contents } = scene;
  const file: SceneFile = { format: "wayfield", version: SCENE_VERSION, ...contents, map: mapToRows(engine, map) };
  // A point takes one line, without which the largest scene would not fit in the largest file.
  return JSON.stringify(file, null, indent).replace(/\{\n +("x": \d+,)\n +("y": \d+)\n +\}/g, "{ $1 $2 }");
}

/** A scene file's JSON, with the title lines above it blanked so that line numbers hold, and no code fence below. */
function sceneJsonIn(engine: Engine, bytes: Bytes, head: string): string | undefined {
  const start = head.search(/^[ \t]*\{\s*["}]/m);
  if (start < 0) return undefined;
  const json = engine.decodeText(bytes).slice(start).trimEnd();
  return head.slice(0, start).replace(/[^\r\n]/g, "") + (json.endsWith("```") ? json.slice(0, -3) : json);
}

export function titleOfFile(name: string): string {
  return name.replace(/(\.[a-z]{1,4})+$/i, "").slice(0, LIMITS.title);
}

function sceneOfMap(
  engine: Engine,
  { map, rules, starts, goals, notices, plan, name, sketch }: ImportedMap,
  fileName: string,
): Opened {
  const title = name.slice(0, LIMITS.title) || titleOfFile(fileName);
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
  return { scene: makeScene(engine, map, { ...contents, title, rules }), imported: true, notices, sketch };
}

/** Checks a file's size, and unpacks it if it is a gzip. */
export async function unpack(bytes: Bytes): Promise<Bytes> {
  checkSize(bytes.length, "The file");
  return isGzip(bytes) ? gunzip(bytes, "The gzip file") : bytes;
}

/** Opens a scene, a saved link or any map, told apart by content. `name` only gives a map its title. */
export async function openFile(engine: Engine, file: Bytes, name = ""): Promise<Opened> {
  const bytes = await unpack(file);
  const head = engine.decodeText(bytes.subarray(0, SCENE_WITHIN_BYTES));
  const whole = (scene: Scene): Opened => ({ scene, imported: false, notices: [] });
  const json = sceneJsonIn(engine, bytes, head);
  // A link above a scene's JSON is only one of its title lines.
  if (startsWithLink(head) && (json === undefined || json.startsWith('{"url"')))
    return whole(await sceneFromLink(engine, engine.decodeText(bytes)));
  if (json !== undefined) return whole(admitScene(engine, await parseJson(json)));
  return sceneOfMap(engine, unwrap(engine.importMap(bytes)), name);
}
