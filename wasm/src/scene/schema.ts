// What a scene is. Files and links share this schema; docs/formats.md describes it.
// A default is part of the format: changing one changes what old files mean.
// Mark each new key with `since` and each new value with `valuesSince`. The format of a scene follows from the marks.
import * as v from "valibot";
import { between, flag, list, text, UINT32_MAX, whole } from "../checks.ts";
import type { MapData } from "../engine.ts";
import { graphSchema } from "../graph/schema.ts";
import { LIMITS } from "../limits.ts";
import {
  ALGORITHMS,
  FLAG_KINDS,
  HEURISTICS,
  MOVES,
  PURPOSES,
  RESOURCES,
  ROLES,
  TERRAIN_LOOKS,
  TIE_BREAKS,
  USUAL_DIAGONAL,
} from "../names.ts";
import { HEX_MOVES } from "../plane.ts";
import { since, valuesSince } from "./since.ts";

/** The newest format. */
export const SCENE_VERSION = 3;

const side = whole(1, LIMITS.side);
const point = v.strictObject({ x: whole(0, LIMITS.side - 1), y: whole(0, LIMITS.side - 1) });
export const group = v.optional(whole(0, LIMITS.groups - 1), 0);

const id = whole(0, 1_000_000);
const team = v.optional(whole(0, LIMITS.teams - 1), 0);
export const diagonal = whole(LIMITS.cheapestDiagonal, LIMITS.dearestDiagonal);
export const swimClass = v.optional(whole(0, LIMITS.swimClass), 0);
/** The name of a unit type; empty for none. */
const unit = since(2, v.nullish(v.string(), ""));
const hires = whole(0, LIMITS.units);

export const squad = v.strictObject({
  id,
  name: text(LIMITS.title),
  at: point,
  size: whole(1, LIMITS.units),
  speeds: v.strictObject({ walk: whole(1, LIMITS.speed), swim: whole(0, LIMITS.speed) }),
  group,
  loop: flag(true),
  flees: since(3, flag(false)),
  role: v.optional(v.picklist(ROLES), "marcher"),
  team,
  unit,
});

// The gate checks the numbers and names of these three, so that its message can name the rule at fault.
const name = v.pipe(v.string(), v.maxLength(LIMITS.name, `is longer than the limit of ${LIMITS.name} characters`));
/** In tenths; null for "cannot enter". */
const cellCost = v.nullable(v.number());

export const ownTerrain = v.strictObject({
  name,
  symbol: v.string(),
  color: v.optional(v.string(), "#8a9a5b"),
  cost: v.optional(cellCost, 10),
  look: v.optional(v.picklist(TERRAIN_LOOKS), "flat"),
  opaque: since(3, flag(false)),
});

export const unitType = v.strictObject({
  name,
  size: v.optional(v.number(), 1),
  swim: swimClass,
  costs: v.optional(v.record(v.string(), cellCost), {}),
});

const anyPoint = v.strictObject({ x: v.number(), y: v.number() });
export const portal = v.strictObject({
  from: anyPoint,
  to: anyPoint,
  cost: v.optional(v.number(), 10),
  twoWay: flag(false),
});

const building = v.strictObject({
  id,
  team,
  area: v.strictObject({
    ...point.entries,
    width: whole(1, LIMITS.buildingSide),
    height: whole(1, LIMITS.buildingSide),
  }),
  wants: list(v.picklist(RESOURCES), RESOURCES.length),
  hires,
});

const teamFlag = v.strictObject({
  id,
  team,
  kind: v.picklist(FLAG_KINDS),
  at: point,
  radius: whole(0, LIMITS.flagRadius),
  hires,
});

const routing = v.strictObject({
  classicFields: flag(false),
  roundTrips: flag(false),
  fieldBudget: v.optional(whole(0, LIMITS.fieldBudget), 96 * 1024 * 1024),
});

const fieldKey = v.strictObject({
  purpose: valuesSince(3, ["flee"], v.picklist(PURPOSES)),
  /** A swim class, or the count of those plus a unit type's index. */
  swim: valuesSince(2, (swim) => swim > LIMITS.swimClass, v.optional(whole(0, LIMITS.swimClass + LIMITS.unitTypes), 0)),
  group,
  team,
  kind: v.optional(v.picklist(["none", ...RESOURCES]), "none"),
  site: v.optional(id, 0),
});

export const pane = v.strictObject({
  algorithm: valuesSince(2, ["dfs"], v.optional(v.picklist(ALGORITHMS), "astar")),
  heuristic: valuesSince(3, ["hex"], valuesSince(2, ["landmarks", "own"], v.optional(v.picklist(HEURISTICS), "auto"))),
  /** What the heuristic "own" is on a map. On a graph, it is the estimates of the nodes. */
  formula: since(2, text(LIMITS.formula)),
  weight: v.optional(between(1, LIMITS.weight), 1.5),
  tieBreak: valuesSince(3, ["alphabetical"], v.optional(v.picklist(TIE_BREAKS), "lowest-h")),
  reopen: v.nullish(v.boolean(), null),
});

const search = v.strictObject({
  problem: v.optional(v.picklist(["grid", "roads", "puzzle"]), "grid"),
  start: v.nullish(point, null),
  group,
  swim: swimClass,
  unit,
  turnCost: valuesSince(3, (cost) => cost > 1000, since(2, v.optional(whole(0, LIMITS.turnCost), 0))),
  smooth: since(2, flag(false)),
  exact: flag(false),
  closest: flag(false),
  costLimit: v.nullish(between(0, UINT32_MAX), null),
  /** For the problem "roads". Null stands for the roads of Romania. */
  graph: since(2, v.nullish(graphSchema, null)),
  from: v.optional(v.string(), "Arad"),
  to: v.optional(v.string(), "Bucharest"),
  otherGoals: since(3, v.optional(list(v.string(), LIMITS.graphNodes), [])),
  board: v.optional(v.string(), "867254301"),
  panes: v.optional(v.pipe(list(pane, LIMITS.panes), v.minLength(1, "must not be empty")), [{}]),
});

const position = between(-LIMITS.side, 2 * LIMITS.side);
const extent = between(0.01, 1e6);

const view = v.strictObject({
  mode: v.optional(v.picklist(["field", "colony", "search", "lab"]), "field"),
  squad: v.nullish(id, null),
  field: v.nullish(fieldKey, null),
  congestion: flag(false),
  jams: since(3, flag(false)),
  heat: flag(true),
  contours: flag(true),
  arrows: flag(false),
  routes: flag(true),
  /** The budget of the range on show, in tenths. */
  range: since(2, v.nullish(whole(0, LIMITS.range), null)),
  fieldOfView: since(3, flag(false)),
  camera: v.nullish(v.strictObject({ x: position, y: position, width: extent, height: extent }), null),
  step: v.nullish(
    v.strictObject({ expansion: whole(0, UINT32_MAX), neighbours: v.nullish(whole(0, 255), null) }),
    null,
  ),
  /** The tick at which a run is paused, and the step of a field's build that is shown in place of the run. */
  tick: since(2, v.optional(whole(0, LIMITS.tick))),
  /** The ticks that a run hurries through when the scene opens, before it plays. */
  headStart: since(3, v.optional(whole(0, LIMITS.tick))),
  build: since(2, v.optional(whole(0, UINT32_MAX))),
  diagram: since(2, flag(false)),
  predict: since(2, flag(false)),
  /** The step being read; null in the editor. */
  lessonStep: since(2, v.nullish(whole(0, LIMITS.steps - 1), null)),
});

const partName = v.pipe(v.string(), v.maxLength(255));
/** See level/mapping.ts. */
const mappingEntry = v.strictObject({ layer: partName, key: partName, terrain: name });

const sourceLayer = v.strictObject({ name: partName, id: v.nullish(whole(0, UINT32_MAX), null) });
/** `first` is the number of its first tile. It has no columns if it is not one image, or was not at hand. */
const sourceTileset = v.strictObject({ name: partName, first: whole(0, 1e9), columns: whole(0, UINT32_MAX) });

/** The level file that the map was read from, and how, so that a later version of it can be read alike. */
const source = v.strictObject({
  file: partName,
  level: v.optional(partName, ""),
  mapping: v.optional(list(mappingEntry, LIMITS.mapping), []),
  header: v.nullish(v.strictObject({ row: v.boolean(), column: v.boolean() }), null),
  width: v.nullish(side, null),
  /** The editor's coordinates of the top left cell, and the cells of the file's own markers. */
  origin: v.optional(v.strictObject({ x: whole(-1e9, 1e9), y: whole(-1e9, 1e9) }), { x: 0, y: 0 }),
  starts: v.optional(list(point, LIMITS.squads), []),
  goals: v.optional(list(point, LIMITS.squads), []),
  /** The layers and tilesets that the file had, by which the mapping follows a change of name or of numbers. */
  layers: since(3, v.optional(list(sourceLayer, LIMITS.layers), [])),
  tilesets: since(3, v.optional(list(sourceTileset, LIMITS.tilesets), [])),
  /** To the questions of the file's reader. */
  answers: since(3, v.optional(list(v.strictObject({ question: partName, answer: partName }), LIMITS.answers), [])),
  /** Of the cells as they were read, to tell whether they have been drawn on since; and whether they had arrows. */
  checksum: since(3, v.nullish(whole(0, UINT32_MAX), null)),
  oneWay: since(3, flag(false)),
});

/** What a lesson's step puts on show, apart from its map. */
const setup = {
  labels: since(2, v.optional(list(v.strictObject({ at: point, text: text(LIMITS.label) }), LIMITS.labels), [])),
  seed: v.optional(whole(0, UINT32_MAX), 1),
  rules: v.optional(
    v.strictObject({
      moves: v.optional(valuesSince(3, ["free", ...HEX_MOVES], v.picklist(MOVES)), "8"),
      wrap: flag(false),
      diagonal: since(3, v.optional(diagonal, USUAL_DIAGONAL)),
    }),
    {},
  ),
  terrains: since(2, v.optional(list(ownTerrain, LIMITS.ownTerrains), [])),
  /** Built-in terrains whose cost has been changed. */
  terrainCosts: since(3, v.optional(v.record(v.string(), cellCost), {})),
  unitTypes: since(2, v.optional(list(unitType, LIMITS.unitTypes), [])),
  portals: since(2, v.optional(list(portal, LIMITS.portals), [])),
  traffic: v.optional(
    v.strictObject({ diagonalTiming: flag(true), trades: flag(true), avoidJams: since(3, flag(true)) }),
    {},
  ),
  goals: v.optional(list(v.strictObject({ at: point, group }), LIMITS.goals), []),
  squads: v.optional(list(squad, LIMITS.squads), []),
  buildings: v.optional(list(building, LIMITS.sites), []),
  flags: v.optional(list(teamFlag, LIMITS.sites), []),
  routing: v.optional(routing, {}),
  source: since(2, v.nullish(source, null)),
  search: v.optional(search, {}),
  view: v.optional(view, {}),
};

const rows = list(v.string(), LIMITS.side);
const layer = v.optional(rows);
export const mapRows = v.strictObject({
  width: side,
  height: side,
  terrain: rows,
  resource: layer,
  amount: layer,
  forbidden: layer,
  guard: layer,
  clear: layer,
  oneWay: since(2, layer),
  weight: since(3, layer),
});

const question = v.variant("kind", [
  v.strictObject({ kind: v.literal("next") }),
  v.strictObject({ kind: v.literal("cost"), at: point }),
]);

const lessonStep = v.strictObject({
  title: text(LIMITS.title),
  text: text(LIMITS.note),
  question: v.nullish(question, null),
  setup: v.optional(v.strictObject(setup), {}),
  /** Left out if it is that of the step before. */
  map: v.optional(mapRows),
});

/** In tenths, over all of the marching squads. */
const score = v.nullish(whole(0, Number.MAX_SAFE_INTEGER), null);

/** The longest way. The player's walls lie over the map, and are no part of it. */
const challenge = v.strictObject({
  walls: v.optional(whole(1, LIMITS.walls), 20),
  placed: v.optional(list(point, LIMITS.walls), []),
  par: score,
  /** The score of whoever sent it. */
  toBeat: score,
});

const contents = {
  title: text(LIMITS.title),
  note: text(LIMITS.note),
  ...setup,
  lesson: since(2, v.optional(list(lessonStep, LIMITS.steps), [])),
  challenge: since(2, v.nullish(challenge, null)),
};

export const contentsSchema = v.strictObject(contents);

/** A link holds its map apart. */
export const linkSchema = v.strictObject({ version: whole(1, SCENE_VERSION), ...contents });

export const sceneFileSchema = v.strictObject({ format: v.literal("wayfield"), ...linkSchema.entries, map: mapRows });

export type SceneFile = v.InferOutput<typeof sceneFileSchema>;
export type MapRows = SceneFile["map"];
export type SceneContents = v.InferInput<typeof contentsSchema>;

/** Treat it as immutable: an edit makes a new scene that shares the parts it left alone. */
export type Scene = v.InferOutput<typeof contentsSchema> & { map: MapData };
export type SceneSquad = Scene["squads"][number];
export type SceneTerrain = Scene["terrains"][number];
export type SceneUnitType = Scene["unitTypes"][number];
export type ScenePortal = Scene["portals"][number];
export type SceneBuilding = Scene["buildings"][number];
export type SceneFlag = Scene["flags"][number];
export type SceneSource = NonNullable<Scene["source"]>;
export type SourceTileset = SceneSource["tilesets"][number];
export type MappingEntry = SceneSource["mapping"][number];
export type SceneSearch = Scene["search"];
export type SceneView = Scene["view"];
export type LessonStep = Scene["lesson"][number];
export type Question = NonNullable<LessonStep["question"]>;
export type Challenge = NonNullable<Scene["challenge"]>;
export type Pane = SceneSearch["panes"][number];
