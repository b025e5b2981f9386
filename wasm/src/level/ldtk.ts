// LDtk projects, and the levels that they save in files of their own.
import * as v from "valibot";
import { parse, whole } from "../checks.ts";
import type { Engine, PlaneBuilder } from "../engine.ts";
import { InputError } from "../errors.ts";
import { quoted } from "../format.ts";
import type { Bytes } from "../gzip.ts";
import { parseLevelJson } from "../scene/json.ts";
import { guessMarkers, guessTerrains } from "./guess.ts";
import { type Key, type Layer, type LevelReader, makeLevel, type Source } from "./level.ts";
import { MissingFileError, matching, noSuch, shortened, uniqueNames } from "./names.ts";
import { buildPlane, cellValues, checkCellCount, checkLayerCount, checkSides, checkWork, numbering } from "./planes.ts";

const many = <Item extends v.GenericSchema>(item: Item) => v.nullish(v.array(item), []);
/** Left as it is, since it is long or is read only if it is chosen. */
const unread = v.custom<unknown[]>(Array.isArray, "must be a list");
const pair = v.tuple([v.number(), v.number()]);
const positive = whole(1, 1e9);
const colour = v.fallback(v.optional(v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i))), undefined);
/** Before version 0.6, `t` was the second number of `d`. */
const tiles = many(v.object({ px: pair, t: v.optional(whole(0, 1e8)), d: many(v.number()) }));

const LAYER = v.object({
  __identifier: v.string(),
  __type: v.string(),
  __cWid: positive,
  __cHei: positive,
  __gridSize: positive,
  intGridCsv: v.nullish(unread),
  intGrid: many(v.object({ coordId: whole(0, 1e9), v: whole(-1, 1e8) })),
  gridTiles: tiles,
  autoLayerTiles: tiles,
  entityInstances: many(v.object({ __identifier: v.string(), __grid: pair, __smartColor: colour })),
});

const LEVEL = v.object({
  identifier: v.optional(v.string(), "Level"),
  layerInstances: v.nullish(unread),
  externalRelPath: v.nullish(v.string()),
});

const VALUE = v.object({ value: v.optional(v.number()), identifier: v.nullish(v.string()), color: colour });

const PROJECT = v.object({
  ...LEVEL.entries,
  defs: v.optional(v.object({ layers: many(v.object({ identifier: v.string(), intGridValues: many(VALUE) })) })),
  levels: many(LEVEL),
  worlds: many(v.object({ identifier: v.string(), levels: many(LEVEL) })),
});

type Project = v.InferOutput<typeof PROJECT>;
type LayerInstance = v.InferOutput<typeof LAYER>;
type NamedLevel = v.InferOutput<typeof LEVEL> & { name: string };

const sizeOf = (layer: LayerInstance) => ({ width: layer.__cWid, height: layer.__cHei });

async function readJson(engine: Engine, bytes: Bytes, what: string): Promise<Project> {
  return parse(what, PROJECT, await parseLevelJson(engine.jsonText(bytes), what));
}

function levelsOf(project: Project): NamedLevel[] {
  const unique = uniqueNames();
  const named = (level: v.InferOutput<typeof LEVEL>, world = ""): NamedLevel => ({
    ...level,
    name: unique(world + level.identifier),
  });
  if (project.layerInstances) return [named(project)];
  return [
    ...project.levels.map((level) => named(level)),
    ...project.worlds.flatMap(({ identifier, levels }) => levels.map((level) => named(level, `${identifier}/`))),
  ];
}

function levelNamed(levels: NamedLevel[], wanted: string): NamedLevel {
  const found = matching(levels, wanted);
  const [first] = found;
  const names = (among: NamedLevel[]): string[] => among.map(({ name }) => name);
  if (!first) throw noSuch("level", wanted, names(levels));
  if (found.length === 1 || first.name === wanted) return first;
  throw new InputError(`${quoted(wanted)} fits several levels. Give one in full, such as ${quoted(first.name)}.`);
}

/** The first of the candidates whose layers are at hand. */
async function loadLevel(engine: Engine, candidates: NamedLevel[], source: Source): Promise<[string, unknown[]]> {
  for (const { name, layerInstances, externalRelPath } of candidates) {
    if (layerInstances || !externalRelPath) return [name, layerInstances ?? []];
    const file = await source.companion?.(externalRelPath);
    if (file) return [name, (await readJson(engine, file, `the file ${quoted(externalRelPath)}`)).layerInstances ?? []];
  }
  const [first] = candidates;
  if (!first) throw new InputError("The LDtk project has no levels.");
  throw new MissingFileError(`The level ${quoted(first.name)}`, first.externalRelPath ?? "");
}

/** How to draw a layer, and what each of its values is called. */
interface Content {
  kind: Layer["kind"];
  draw(builder: PlaneBuilder): void;
  keyOf(value: number): Omit<Key, "count">;
}

function intGrid(layer: LayerInstance, project: Project): Content {
  const defined = project.defs?.layers.find(({ identifier }) => identifier === layer.__identifier)?.intGridValues ?? [];
  const byValue = new Map(defined.map((entry, index) => [entry.value ?? index + 1, entry]));
  const [what, { width }] = [`The layer ${quoted(layer.__identifier)}`, sizeOf(layer)];
  return {
    kind: "values",
    draw(builder) {
      if (layer.intGridCsv) {
        checkCellCount(what, layer.intGridCsv.length, sizeOf(layer));
        builder.fill({ x: 0, y: 0, ...sizeOf(layer) }, cellValues(what, layer.intGridCsv));
      } else {
        const triples = layer.intGrid.flatMap((cell) => [cell.coordId % width, cell.coordId / width, cell.v + 1]);
        builder.scatter(new Uint32Array(triples));
      }
    },
    keyOf(value) {
      const { identifier, color } = byValue.get(value) ?? {};
      return { name: String(value), label: identifier ?? undefined, colour: color };
    },
  };
}

/** A tile's id starts at 0, so its value is one more. */
function tileLayer({ gridTiles, autoLayerTiles, __gridSize: size }: LayerInstance): Content {
  const triples = [...gridTiles, ...autoLayerTiles].flatMap(({ px: [x, y], t, d }) => [
    Math.floor(x / size),
    Math.floor(y / size),
    (t ?? d[1] ?? 0) + 1,
  ]);
  return {
    kind: "tiles",
    draw: (builder) => builder.scatter(new Uint32Array(triples)),
    keyOf: (value) => ({ name: String(value - 1) }),
  };
}

function entityLayer({ entityInstances }: LayerInstance): Content {
  const [numberOf, namesOf] = numbering();
  const triples = entityInstances.flatMap(({ __grid, __identifier }) => [...__grid, numberOf(__identifier)]);
  const colours = new Map(entityInstances.map((entity) => [entity.__identifier, entity.__smartColor]));
  const names = namesOf();
  return {
    kind: "objects",
    draw: (builder) => builder.scatter(new Uint32Array(triples)),
    keyOf: (value) => ({ name: shortened(names[value] ?? ""), colour: colours.get(names[value] ?? "") }),
  };
}

function contentOf(layer: LayerInstance, project: Project): Content {
  if (layer.__type === "IntGrid") return intGrid(layer, project);
  return layer.__type === "Entities" ? entityLayer(layer) : tileLayer(layer);
}

export const readLdtk: LevelReader = async (engine, bytes, source, options) => {
  const project = await readJson(engine, bytes, "the LDtk file");
  const levels = levelsOf(project);
  const candidates = options.level === undefined ? levels : [levelNamed(levels, options.level)];
  const [name, listedLayers] = await loadLevel(engine, candidates, source);
  if (listedLayers.length === 0) throw new InputError(`The level ${quoted(name)} has no layers.`);
  checkLayerCount(listedLayers.length);
  // LDtk lists the top layer first.
  const instances = parse(`the layers of ${quoted(name)}`, v.array(LAYER), listedLayers).reverse();
  for (const layer of instances) checkSides(`The layer ${quoted(layer.__identifier)} is`, sizeOf(layer));
  checkWork(instances.reduce((sum, layer) => sum + 2 * layer.__cWid * layer.__cHei, 0));

  const unique = uniqueNames();
  const layers: Layer[] = [];
  for (const instance of instances) {
    const { kind, draw, keyOf } = contentOf(instance, project);
    const plane = await buildPlane(engine, instance.__identifier, sizeOf(instance), draw);
    const keys = Array.from(plane.values, (value, index) => ({ ...keyOf(value), count: plane.counts[index] ?? 0 }));
    layers.push({ name: unique(instance.__identifier), kind, plane, keys, cellSize: instance.__gridSize });
  }
  guessTerrains(layers);

  const markers = instances.flatMap(({ entityInstances, __gridSize: size }) =>
    entityInstances.map(({ __identifier, __grid: [x, y] }) => ({
      x: (x + 0.5) * size,
      y: (y + 0.5) * size,
      names: [__identifier],
    })),
  );
  return makeLevel("LDtk level", layers, { name, levels: levels.map((level) => level.name), ...guessMarkers(markers) });
};
