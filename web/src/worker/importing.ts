// Opens what users bring. A level is read once, and then made into a scene for each change in its preview.
import type { Engine } from "#wasm/engine.ts";
import { InputError } from "#wasm/errors.ts";
import { type Built, buildMap, cellsPerUnit } from "#wasm/level/build.ts";
import { carriedOver, type Remembered, remembered } from "#wasm/level/carry-over.ts";
import type { Level } from "#wasm/level/level.ts";
import { AS_BELOW, describeGuess, Mapping, NO_TERRAIN, overruled, settled } from "#wasm/level/mapping.ts";
import { MissingFileError, shortened } from "#wasm/level/names.ts";
import { type AskedQuestion, UnansweredError } from "#wasm/level/question.ts";
import { LIMITS } from "#wasm/limits.ts";
import { canWrap, isHex } from "#wasm/plane.ts";
import { makeScene } from "#wasm/scene/gate.ts";
import { contentsOfMarkers, type Opened, titleOfFile } from "#wasm/scene/opened.ts";
import { terrainNames } from "#wasm/scene/rules.ts";
import type { MappingEntry, Scene, SceneSource, SceneTerrain } from "#wasm/scene/schema.ts";
import { type Batch, mainOf, read, type Settings } from "./batch.ts";
import { type LevelPreview, layerRows, type Obstacle } from "./level-preview.ts";
import { reopened } from "./reopening.ts";

export { belongWith } from "./batch.ts";

/** What the user has said in the preview. */
export interface Choices extends Settings {
  width?: number;
  /** What was chosen for an earlier version of the file, and what since. */
  inherited?: Remembered;
  mapping: MappingEntry[];
  /** The earlier scene's own terrains, and then the new ones. */
  terrains: SceneTerrain[];
}

export interface LevelRequest extends Batch {
  /** Of the file that names the others. */
  name: string;
  choices: Choices;
  /** A scene that was made from an earlier version of the file. */
  earlier: Scene | null;
}

export type Brought = { name: string } & (({ kind: "scene" } & Opened) | { kind: "preview" });

/** What a file gives with the user's choices. */
export type Imported = { questions: AskedQuestion[] } & (
  | { kind: "level"; scene: Scene; preview: LevelPreview }
  | ({ kind: "scene" } & Opened)
  | Obstacle
);

/** A file needs a preview if it is a level, lacks another file, or raised a question. */
export async function readAny(engine: Engine, batch: Batch): Promise<Brought> {
  const { name } = await mainOf(engine, batch.files);
  const { contents, questions } = await read(engine, batch, name, {});
  if (questions.length > 0 || contents instanceof MissingFileError || "origin" in contents)
    return { kind: "preview", name };
  if (contents instanceof InputError) throw contents;
  return { kind: "scene", name, ...contents };
}

function sourceOf(
  engine: Engine,
  level: Level,
  { name, choices: { header, width, answers = {} } }: LevelRequest,
  entries: MappingEntry[],
  { map, starts, goals }: Built,
): SceneSource {
  return {
    file: shortened(name),
    level: level.name,
    ...remembered(level, settled(level, entries).slice(-LIMITS.mapping)),
    header: header ?? null,
    width: width ?? null,
    answers: Object.entries(answers).map(([question, answer]) => ({ question, answer: shortened(answer) })),
    origin: level.origin,
    starts,
    goals: goals.slice(0, LIMITS.squads),
    checksum: engine.checksumOfCells(map),
    oneWay: map.oneWay.length > 0,
  };
}

/** Those of an earlier version, as far as the file lets them stand. */
function rulesOf({ moves }: Level, { map }: Built, earlier: Scene | null): Partial<Scene["rules"]> {
  if (!earlier) return { moves };
  const kept = moves && (isHex(moves) || isHex(earlier.rules.moves)) ? moves : earlier.rules.moves;
  return { ...earlier.rules, moves: kept, wrap: earlier.rules.wrap && canWrap(kept, map) };
}

function sceneAndPreview(engine: Engine, level: Level, request: LevelRequest): { scene: Scene; preview: LevelPreview } {
  const { choices, earlier } = request;
  const chosen = overruled(choices.inherited ? carriedOver(level, choices.inherited) : [], choices.mapping);
  const terrains = choices.terrains.filter(
    ({ name }, index) => index < (earlier?.terrains.length ?? 0) || chosen.some(({ terrain }) => terrain === name),
  );
  const known = [NO_TERRAIN, AS_BELOW, ...terrainNames({ terrains })];
  const entries = chosen.filter(({ terrain }) => known.includes(terrain));
  const mapping = new Mapping(entries);
  const built = buildMap(engine, level, mapping, terrains, choices.width);
  const title = [titleOfFile(request.name), ...(level.levels.length > 1 ? [level.name] : [])].join(": ");
  const fresh = makeScene(engine, built.map, {
    ...contentsOfMarkers(built.starts, built.goals),
    rules: rulesOf(level, built, earlier),
    // Another level of the same project shares only its rules.
    ...(earlier && { terrainCosts: earlier.terrainCosts, unitTypes: earlier.unitTypes }),
    terrains,
    title: title.slice(0, LIMITS.title),
    source: request.nameless ? null : sourceOf(engine, level, request, entries, built),
  });

  const was = earlier?.source?.level === level.name ? earlier.source : null;
  const zoom = was
    ? cellsPerUnit(level, mapping, choices.width) /
      cellsPerUnit(level, new Mapping(carriedOver(level, was)), was.width ?? undefined)
    : 1;
  const { source } = fresh;
  const again = earlier && was && source && reopened(engine, { ...earlier, source: was }, { ...fresh, source }, zoom);
  const scene = again?.scene ?? fresh;

  const [bottom] = level.layers;
  const scaling = choices.width === undefined ? level.scale?.reason : "";
  const notices = [describeGuess(level, mapping), scaling ?? "", ...level.notices, ...built.notices];
  if (earlier?.rules.wrap && !scene.rules.wrap)
    notices.push("Wrap is off, since the hexagons have an odd number of lines.");
  const preview: LevelPreview = {
    kind: level.kind,
    width: scene.map.width,
    height: scene.map.height,
    level: level.name,
    levels: level.levels,
    header: level.header,
    pixels: level.scale && bottom && { width: bottom.plane.width, height: bottom.plane.height },
    layers: layerRows(level, mapping),
    empty: mapping.empty,
    starts: scene.squads.map(({ at }) => at),
    goals: scene.goals.map(({ at }) => at),
    update: again?.update,
    chosen: remembered(level, entries),
    notices: [...notices, ...(again?.notices ?? [])].filter(Boolean),
  };
  return { scene, preview };
}

export async function importFile(engine: Engine, request: LevelRequest): Promise<Imported> {
  const { contents, questions } = await read(engine, request, request.name, request.choices);
  if (contents instanceof MissingFileError) return { questions, kind: "missing", file: contents.file };
  if (contents instanceof InputError)
    return { questions, kind: contents instanceof UnansweredError ? "unanswered" : "fault", message: contents.message };
  if ("origin" in contents) return { questions, kind: "level", ...sceneAndPreview(engine, contents, request) };
  return { questions, kind: "scene", ...contents };
}
