// Tiled maps, as TMX or TMJ.
import * as v from "valibot";
import { parse } from "../../checks.ts";
import type { Engine, Point, Rect } from "../../engine.ts";
import { InputError } from "../../errors.ts";
import { quoted } from "../../format.ts";
import { SHAPE_UNITS } from "../../names.ts";
import { guessMarkers, guessTerrains, type Marker, terrainOfName, terrainOfProperties } from "../guess.ts";
import { type Layer, type LevelReader, makeLevel } from "../level.ts";
import { lastPart, listed, shortened, uniqueNames } from "../names.ts";
import { buildPlane, checkLayerCount, checkSides, checkWork, numbering } from "../planes.ts";
import { Companions, parseDocument } from "./documents.ts";
import { middleOf, type Shape, shapeOf, workOf } from "./objects.ts";
import { LAYER, MAP, TEMPLATE, type TiledLayer, type TiledMap } from "./schema.ts";
import { tilesOf } from "./tile-data.ts";
import { readTilesets, type Tiles } from "./tilesets.ts";

const DEEPEST_GROUP = 64;
/** In cells. A corner farther off the map than this is brought in, so that the engine's integers hold it. */
const FARTHEST_CORNER = 1e6;

/** A layer of tiles or objects, with the name and the offset that its groups give it. */
interface Leaf extends TiledLayer {
  offset: Point;
}

interface Drawn extends Shape {
  /** What it is listed under, and the rest of what it is called. */
  key: string;
  names: string[];
  guess?: string;
}

function mapOf(document: unknown): TiledMap {
  if (v.is(v.object({ type: v.picklist(["tileset", "template"]) }), document)) {
    throw new InputError(`This is a Tiled ${document.type}, not a map. Open it together with the map that uses it.`);
  }
  const map = parse("the Tiled map", MAP, document);
  if (["orthogonal", "isometric", "oblique"].includes(map.orientation)) return map;
  throw new InputError(`This Tiled map is ${quoted(map.orientation)}, so its cells do not form a square grid.`);
}

function leavesOf(map: TiledMap): Leaf[] {
  const [leaves, unique] = [[] as Leaf[], uniqueNames()];
  const visit = (layers: unknown[], path: string, outer: Point, depth: number): void => {
    if (depth > DEEPEST_GROUP) throw new InputError(`The groups are nested more than ${DEEPEST_GROUP} deep.`);
    for (const [index, data] of layers.entries()) {
      const layer = parse(`the layer ${path}${index + 1}`, LAYER, data);
      const name = path + (layer.name || "Layer");
      const offset = { x: outer.x + layer.offsetx, y: outer.y + layer.offsety };
      if (layer.type === "group") visit(layer.layers, `${name}/`, offset, depth + 1);
      if (layer.type === "tilelayer" || layer.type === "objectgroup")
        leaves.push({ ...layer, name: unique(name), offset });
      checkLayerCount(leaves.length);
    }
  };
  visit(map.layers, "", { x: 0, y: 0 }, 0);
  return leaves;
}

/** A finite layer is one block, and an infinite one has a block for each chunk. */
function blocksOf({ chunks, data, width, height }: Leaf, map: TiledMap): TiledLayer["chunks"] {
  const hasData = (typeof data === "string" ? data.trim() : data)?.length;
  return data && hasData ? [{ x: 0, y: 0, width: width ?? map.width, height: height ?? map.height, data }] : chunks;
}

/** The box round every chunk, or else the map's own size. */
function boundsOf(map: TiledMap, leaves: Leaf[]): Rect {
  const chunks = leaves.flatMap((leaf) => leaf.chunks);
  const boxes = chunks.length > 0 ? chunks : [{ x: 0, y: 0, width: map.width, height: map.height }];
  const least = (of: (box: Rect) => number): number => boxes.reduce((low, box) => Math.min(low, of(box)), Infinity);
  const [x, y] = [least((box) => box.x), least((box) => box.y)];
  const bounds = {
    x,
    y,
    width: -least((box) => -box.x - box.width) - x,
    height: -least((box) => -box.y - box.height) - y,
  };
  if (bounds.width < 1 || bounds.height < 1) throw new InputError("The Tiled map has no width or no height.");
  checkSides(chunks.length > 0 ? "The map's chunks span" : "The map is", bounds);
  return bounds;
}

async function objectsOf(
  leaf: Leaf,
  map: TiledMap,
  tiles: Tiles,
  bounds: Rect,
  companions: Companions,
): Promise<Drawn[]> {
  const drawn: Drawn[] = [];
  for (const own of leaf.objects) {
    const template = own.template ? await companions.read(own.template, TEMPLATE) : undefined;
    const object = { ...template?.object, ...own };
    if (object.text) continue;
    // A template numbers its tile within a tileset of its own.
    const { label, guess } = own.gid ? tiles.factsOf(own.gid) : {};
    const templateName = lastPart(own.template ?? "").replace(/\.\w+$/, "");
    const names = [object.type || object.class || label, object.name, templateName].filter(
      (name) => !!name,
    ) as string[];
    const shape = shapeOf(object, map, tiles, leaf.offset, bounds);
    if (shape.corners.length > 0) drawn.push({ ...shape, key: shortened(names[0] ?? "unnamed"), names, guess });
  }
  return drawn;
}

type Content = Pick<Layer, "kind" | "plane" | "keys">;

async function tileContent(engine: Engine, leaf: Leaf, map: TiledMap, tiles: Tiles, bounds: Rect): Promise<Content> {
  const plane = await buildPlane(engine, leaf.name, bounds, async (builder) => {
    for (const block of blocksOf(leaf, map)) {
      const { x, y, width, height } = block;
      const what = `The ${leaf.chunks.length > 0 ? `chunk at ${x}, ${y} of the ` : ""}layer ${quoted(leaf.name)}`;
      builder.fill({ x: x - bounds.x, y: y - bounds.y, width, height }, await tilesOf(what, leaf, block));
    }
  });
  const keys = Array.from(plane.values, (gid, index) => ({
    name: String(gid),
    count: plane.counts[index] ?? 0,
    ...(gid > 0 && tiles.factsOf(gid)),
  }));
  return { kind: "tiles", plane, keys };
}

async function objectContent(engine: Engine, leaf: Leaf, objects: Drawn[], bounds: Rect): Promise<Content> {
  const [numberOf, namesOf] = numbering();
  const inUnits = (cells: number): number =>
    Math.round(Math.min(Math.max(cells, -FARTHEST_CORNER), FARTHEST_CORNER) * SHAPE_UNITS);
  const plane = await buildPlane(engine, leaf.name, bounds, (builder) => {
    for (const { corners, closed, key } of objects) {
      builder.draw(
        corners.map(({ x, y }) => ({ x: inUnits(x), y: inUnits(y) })),
        closed,
        numberOf(key),
      );
    }
  });
  const [names, guesses] = [namesOf(), new Map(objects.map(({ key, guess }) => [key, guess]))];
  const keys = Array.from(plane.values, (value, index) => {
    const name = names[value] ?? "";
    return { name, count: plane.counts[index] ?? 0, guess: guesses.get(name) };
  });
  return { kind: "objects", plane, keys };
}

function offsetNotices(leaves: Leaf[], { tilewidth, tileheight }: TiledMap): string[] {
  const shifted = leaves.filter(
    ({ type, offset }) =>
      type === "tilelayer" && (Math.abs(offset.x) * 2 >= tilewidth || Math.abs(offset.y) * 2 >= tileheight),
  );
  const names = listed(shifted.map(({ name }) => quoted(name)));
  return names ? [`Tiled draws ${names} at an offset, which was ignored.`] : [];
}

export const readTiled: LevelReader = async (engine, bytes, source) => {
  const map = mapOf(await parseDocument(engine, bytes));
  const leaves = leavesOf(map);
  if (leaves.length === 0) throw new InputError("The Tiled map has no layer of tiles or objects.");
  const bounds = boundsOf(map, leaves);
  const companions = new Companions(engine, source);
  const tiles = await readTilesets(map.tilesets, companions);
  const objects = new Map<Leaf, Drawn[]>();
  for (const leaf of leaves) objects.set(leaf, await objectsOf(leaf, map, tiles, bounds, companions));

  const cells = bounds.width * bounds.height;
  const blocks = leaves.flatMap((leaf) => blocksOf(leaf, map));
  for (const block of blocks) checkSides("A layer is", block);
  const work = [
    ...blocks.map(({ width, height }) => width * height),
    ...[...objects.values()].flat().map((shape) => workOf(shape, cells)),
  ];
  checkWork(work.reduce((sum, part) => sum + part, leaves.length * cells));

  const layers: Layer[] = [];
  const markers: Marker[] = [];
  for (const [leaf, drawn] of objects) {
    const content = await (leaf.type === "tilelayer"
      ? tileContent(engine, leaf, map, tiles, bounds)
      : objectContent(engine, leaf, drawn, bounds));
    const guess = terrainOfProperties(leaf.properties) ?? terrainOfName(leaf.class);
    const colour = /^#[\da-f]{6}$/i.test(leaf.color) ? leaf.color : undefined;
    layers.push({ ...content, name: leaf.name, cellSize: 1, guess, colour });
    // An object with no name of its own goes by its layer's.
    for (const object of drawn)
      markers.push({ ...middleOf(object), names: object.names.length > 0 ? object.names : [lastPart(leaf.name)] });
  }
  guessTerrains(layers);

  const { starts, goals, notices } = guessMarkers(markers);
  const origin = { x: bounds.x, y: bounds.y };
  if (origin.x !== 0 || origin.y !== 0) notices.push(`Cell 0, 0 here is ${origin.x}, ${origin.y} in Tiled.`);
  notices.push(...offsetNotices(leaves, map));
  return makeLevel("Tiled map", layers, { starts, goals, origin, notices, reading: companions.notices().join(" ") });
};
