// Tiled maps, as TMX or TMJ.
import * as v from "valibot";
import { parse } from "../../checks.ts";
import type { Point, Rect, ValuePlane } from "../../engine.ts";
import { InputError } from "../../errors.ts";
import { quoted } from "../../format.ts";
import { movesFrom } from "../../plane.ts";
import { Companions } from "../companions.ts";
import { type Canvas, type Content, drawObjects, drawTiles, type Figure } from "../drawing.ts";
import { guessTerrains } from "../guess.ts";
import { boxFor, boxOn, cellIn, coordinateNotices, SQUARES, wholeShift } from "../layout.ts";
import { type Layer, type LevelReader, makeLevel } from "../level.ts";
import { guessMarkers } from "../markers.ts";
import { chain, transformed, translation } from "../matrix.ts";
import { listed } from "../names.ts";
import { buildPlane, checkSides, workBudget } from "../planes.ts";
import { droppedNotices, withTraits } from "../properties.ts";
import { boxRound, movedShape, pointShape } from "../shapes.ts";
import { readClasses } from "../tiled/classes.ts";
import { documentsBeside, parseDocument } from "../tiled/documents.ts";
import { projectionOf, shapesOfTile } from "../tiled/geometry.ts";
import { type Leaf, leavesOf } from "../tiled/leaves.ts";
import { type Context, factsOf, objectsOf, type PlacedObject, templateReader } from "../tiled/objects.ts";
import { MAP, type TiledLayer, type TiledMap } from "../tiled/schema.ts";
import { tilesOf } from "../tiled/tile-data.ts";
import { readTilesets, withoutFlips } from "../tiled/tilesets.ts";

type Block = TiledLayer["chunks"][number];

/** A layer's contents, in Tiled's own cells. */
interface Part {
  leaf: Leaf;
  blocks: Block[];
  objects: PlacedObject[];
}

function mapOf(document: unknown): TiledMap {
  if (v.is(v.object({ type: v.picklist(["tileset", "template"]) }), document)) {
    throw new InputError(`This is a Tiled ${document.type}, not a map. Open it together with the map that uses it.`);
  }
  const map = parse("the Tiled map", MAP, document);
  if (["orthogonal", "isometric", "oblique", "staggered", "hexagonal"].includes(map.orientation)) return map;
  throw new InputError(`This Tiled map has the orientation ${quoted(map.orientation)}, which Wayfield does not know.`);
}

/** A finite layer is one block, and an infinite one has a block for each chunk. */
function blocksOf({ chunks, data, width, height }: Leaf, map: TiledMap): Block[] {
  const hasData = (typeof data === "string" ? data.trim() : data)?.length;
  return data && hasData ? [{ x: 0, y: 0, width: width ?? map.width, height: height ?? map.height, data }] : chunks;
}

const shiftOf = ({ offset }: Leaf, { projection }: Context) =>
  wholeShift(projection.layout.moves, transformed(projection.screenToCells, offset));

/** The map's own size, or for an infinite one the box round its chunks and objects. */
function boundsOf(map: TiledMap, parts: Part[], context: Context): Rect {
  const { layout } = context.projection;
  const chunks = parts.flatMap(({ leaf }) => leaf.chunks.map((chunk) => boxFor(layout, chunk, shiftOf(leaf, context))));
  const isInfinite = map.infinite || chunks.length > 0;
  const shapes = isInfinite ? parts.flatMap((part) => part.objects.flatMap(({ shapes }) => shapes)) : [];
  const own = chunks.length > 0 ? chunks : [boxFor(layout, { x: 0, y: 0, width: map.width, height: map.height })];
  const bounds = boxRound([...own, ...shapes.map((shape) => boxOn(layout.moves, shape))]);
  if (!(bounds.width >= 1 && bounds.height >= 1)) throw new InputError("The Tiled map has no width or no height.");
  const finite = map.orientation === "staggered" ? "Turned to make squares, the map is" : "The map is";
  checkSides(isInfinite ? `The map's chunks${shapes.length > 0 ? " and objects" : ""} span` : finite, bounds);
  return bounds;
}

/** Where a box of stored cells goes, on a map whose top left cell is `corner`. */
function placementOf({ projection: { layout } }: Context, box: Rect, corner: Point) {
  const placement = chain(translation(box), layout.storedToCells, translation({ x: -corner.x, y: -corner.y }));
  return { stored: movesFrom(box, layout.stored), placement };
}

/** Of a staggered map, which fills only part of its box once it is turned. An infinite one has no edge. */
async function footprintOf(
  canvas: Canvas,
  map: TiledMap,
  context: Context,
  bounds: Rect,
): Promise<ValuePlane | undefined> {
  if (map.orientation !== "staggered" || map.infinite) return undefined;
  const box = { x: 0, y: 0, width: map.width, height: map.height };
  checkSides("The map is", box);
  const ones = new Uint32Array(box.width * box.height).fill(1);
  const all = await buildPlane(canvas.engine, "", box, (builder) => builder.fill(box, ones));
  const figure = { key: { name: "1" }, shapes: [pointShape({ x: 0.5, y: 0.5 })] };
  const { plane } = await drawTiles(canvas, "", all, placementOf(context, box, bounds), () => figure);
  return plane;
}

/** The cells beyond the map are not among a layer's empty ones, or no layer would seem to be full. */
function countWithin(footprint: ValuePlane, layers: Layer[]): void {
  for (const { keys, plane } of layers) {
    const [empty] = keys;
    if (empty && empty.count < plane.cells.length) empty.count = Math.max(0, empty.count - (footprint.counts[0] ?? 0));
  }
}

async function tileContent(canvas: Canvas, { leaf, blocks }: Part, context: Context, bounds: Rect): Promise<Content> {
  const shift = shiftOf(leaf, context);
  const corner = { x: bounds.x - shift.x, y: bounds.y - shift.y };
  const isPlain = context.projection.layout === SQUARES || blocks.every(({ width, height }) => width * height === 0);
  const box = isPlain ? { ...bounds, ...corner } : boxRound(blocks);
  checkSides("A layer spans", box);
  const placed = await buildPlane(canvas.engine, leaf.name, box, async (builder) => {
    for (const block of blocks) {
      const { x, y, width, height } = block;
      const what = `The ${leaf.chunks.length > 0 ? `chunk at ${x}, ${y} of the ` : ""}layer ${quoted(leaf.name)}`;
      builder.fill({ x: x - box.x, y: y - box.y, width, height }, await tilesOf(what, leaf, block));
    }
  });
  return drawTiles(canvas, leaf.name, placed, placementOf(context, box, corner), (gid): Figure => {
    const tile = context.tilesets.tile(gid);
    const key = { ...factsOf(context, tile), name: String(withoutFlips(gid)), label: tile?.className || undefined };
    return { key, shapes: shapesOfTile(tile, gid, context.projection) };
  });
}

function offsetNotices(leaves: Leaf[], context: Context): string[] {
  const moved = leaves.flatMap((leaf) => {
    const { x, y } = shiftOf(leaf, context);
    return leaf.type === "tilelayer" && (x || y) ? `${quoted(leaf.name)} by ${x}, ${y}` : [];
  });
  return moved.length > 0 ? [`Moved ${listed(moved)} cells, to where Tiled draws it.`] : [];
}

export const read: LevelReader = async (engine, bytes, source) => {
  const map = mapOf(await parseDocument(engine, bytes));
  const [companions, spend] = [new Companions(source), workBudget()];
  const documents = documentsBeside(engine, companions);
  const context: Context = {
    projection: projectionOf(map),
    documents,
    spend,
    tilesets: await readTilesets(map.tilesets, documents),
    resolveTraits: await readClasses(documents, spend),
  };
  const leaves = leavesOf(map, context.resolveTraits);
  const [parts, readTemplate] = [[] as Part[], templateReader(context)];
  for (const leaf of leaves)
    parts.push({ leaf, blocks: blocksOf(leaf, map), objects: await objectsOf(leaf, context, readTemplate) });

  const bounds = boundsOf(map, parts, context);
  spend(parts.length * bounds.width * bounds.height);
  for (const block of parts.flatMap(({ blocks }) => blocks)) {
    checkSides("A layer is", block);
    spend(block.width * block.height);
  }

  const { layout } = context.projection;
  const moves = movesFrom(bounds, layout.moves);
  const canvas = { engine, size: bounds, spend, moves };
  const toMap = translation({ x: -bounds.x, y: -bounds.y });
  const onMap = ({ key, shapes }: Figure): Figure => ({ key, shapes: shapes.map((shape) => movedShape(shape, toMap)) });
  const layers: Layer[] = [];
  for (const part of parts) {
    const { type, name, id, color, traits } = part.leaf;
    const content = await (type === "tilelayer"
      ? tileContent(canvas, part, context, bounds)
      : drawObjects(canvas, name, part.objects.map(onMap)));
    const colour = /^#[\da-f]{6}$/i.test(color) ? color : undefined;
    layers.push({ ...withTraits(content, traits), name, id, cellSize: 1, colour });
  }
  const footprint = await footprintOf(canvas, map, context, bounds);
  if (footprint) countWithin(footprint, layers);
  guessTerrains(layers);

  const markers = parts.flatMap(({ objects }) =>
    objects.map(({ marker }) => ({ ...marker, ...cellIn(moves, transformed(toMap, marker)) })),
  );
  const { starts, goals, notices } = guessMarkers(markers);
  const origin = { x: bounds.x, y: bounds.y };
  notices.push(
    ...coordinateNotices("Tiled", layout, origin),
    ...offsetNotices(leaves, context),
    ...droppedNotices(layers),
  );
  const missing = listed([...companions.missing]);
  const lack = missing && `${missing} did not come with the map, so the guess lacks any properties and sizes there.`;
  const reading = [lack, ...companions.faults].filter(Boolean).join(" ");
  return makeLevel("Tiled map", layers, {
    starts,
    goals,
    origin,
    moves,
    footprint,
    notices,
    reading,
    tilesets: context.tilesets.ranges,
  });
};
