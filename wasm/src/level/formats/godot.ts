// Godot 4 scenes. The map has the grid of the layer with the smallest cells, and spans every tile and marker.
import type { Moves, Rect } from "../../engine.ts";
import { InputError } from "../../errors.ts";
import { counted } from "../../format.ts";
import type { Bytes } from "../../gzip.ts";
import { isHex, movesFrom } from "../../plane.ts";
import { textOf } from "../../text.ts";
import { Companions } from "../companions.ts";
import { type Canvas, type Content, drawTiles } from "../drawing.ts";
import { nodesOf, type SceneNode, type TileLayer, tileLayersOf } from "../godot/nodes.ts";
import { ResourceFile } from "../godot/resource.ts";
import { type TileFacts, TileSet, tileName } from "../godot/tile-set.ts";
import { guessTerrains } from "../guess.ts";
import {
  boxOn,
  cellBox,
  cellFor,
  cellIn,
  coordinateNotices,
  hexagons,
  type Layout,
  SQUARES,
  wholeShift,
} from "../layout.ts";
import { type Layer, type LevelReader, makeLevel, type ReadOptions } from "../level.ts";
import { guessMarkers, type Marker } from "../markers.ts";
import { chain, IDENTITY, inverse, type Matrix, transformed, translation, withoutTranslation } from "../matrix.ts";
import { listed } from "../names.ts";
import { buildPlane, checkSides, workBudget } from "../planes.ts";
import { droppedNotices } from "../properties.ts";
import { ask } from "../question.ts";
import { boxRound, boxShape, movedShape, pointShape } from "../shapes.ts";
import { roleOf } from "../words.ts";

const MIDDLE = { x: 0.5, y: 0.5 };

interface Part extends TileLayer {
  tileSet?: TileSet;
}

async function withTileSets(scene: ResourceFile, layers: TileLayer[], companions: Companions) {
  const parse = (bytes: Bytes): ResourceFile => new ResourceFile(textOf(bytes));
  const known = new Map<string, TileSet | undefined>();
  const parts: Part[] = [];
  for (const layer of layers) {
    const reference = layer.node.properties.get("tile_set") ?? "";
    if (!known.has(reference)) {
      const path = scene.pathOf(reference);
      const file = path ? await companions.read(path, parse) : scene;
      const section = path ? file?.sections.find(({ tag }) => tag === "resource") : scene.held(reference);
      known.set(reference, file && section && new TileSet(file, section.properties));
    }
    parts.push({ ...layer, tileSet: known.get(reference) });
  }
  return parts;
}

const cellsToScene = ({ tileSet, node }: Part): Matrix | undefined =>
  tileSet && chain(tileSet.cellsToPixels, node.toScene);
const areaOf = ([a, b, c, d]: Matrix): number => Math.abs(a * d - b * c);
const isUnmoved = ([a, b, c, d]: Matrix): boolean => Math.hypot(a - 1, b, c, d - 1) < 1e-6;

/** From a layer's cells to those of the finest layer. One whose tile set is not at hand is taken to lie on that. */
function placementOf(part: Part, sceneToCells: Matrix | undefined, moves: Moves): Matrix {
  const own = cellsToScene(part);
  const placement = own && sceneToCells ? chain(own, sceneToCells) : IDENTITY;
  return isUnmoved(placement) ? translation(wholeShift(moves, { x: placement[4], y: placement[5] })) : placement;
}

/** Only a tile set says what the cells are. Without one they are likely squares, unless a name speaks of hexagons. */
function askLayout(options: ReadOptions, names: string[]): Layout {
  const answer = ask(options, {
    id: "grid",
    label: "The cells are",
    choices: [
      ["square", "Squares"],
      ["hex-odd-r", "Hexagons, horizontal offset, stacked"],
      ["hex-even-r", "Hexagons, horizontal offset, stacked offset"],
      ["hex-odd-q", "Hexagons, vertical offset, stacked"],
      ["hex-even-q", "Hexagons, vertical offset, stacked offset"],
    ],
    guess: names.some((name) => /hex/i.test(name)) ? undefined : "square",
    problem: "The scene may be of hexagons, but its tile set, which would say, did not come with it.",
  }) as Moves;
  return isHex(answer) ? hexagons(answer) : SQUARES;
}

/** The box round the map's cells for a layer's tiles. */
function boxOfTiles({ cells: { box, triples } }: Part, own: Layout, placement: Matrix, moves: Moves): Rect {
  if (own.storedToCells === IDENTITY && own.moves === "8")
    return boxOn(moves, boxShape(box, chain(translation(box), placement)));
  const [layout, tiles] = [{ ...own, moves }, [] as Rect[]];
  for (let at = 0; at < triples.length; at += 3) {
    const stored = { x: box.x + (triples[at] ?? 0), y: box.y + (triples[at + 1] ?? 0) };
    tiles.push(cellBox(cellFor(layout, stored, placement)));
  }
  return boxRound(tiles);
}

/** A node inside a marker, such as a player's sprite, is part of it. Buttons and the like have no place on the map. */
function markersOf(nodes: SceneNode[], sceneToCells: Matrix): Marker[] {
  const taken = new Set<SceneNode | undefined>();
  return nodes.flatMap((node) => {
    const { type, names, properties, parent, toScene } = node;
    const isPlaced = type === "" ? properties.has("position") : type.endsWith("2D") && !type.startsWith("Camera");
    const isMarker = isPlaced && !!parent && !taken.has(parent) && !!roleOf(names);
    // A plain node that has no place of its own only groups others.
    if (type === "Node2D" && !properties.has("position") && !taken.has(parent)) return [];
    if (isMarker || taken.has(parent)) taken.add(node);
    return isMarker ? { ...transformed(chain(toScene, sceneToCells), { x: 0, y: 0 }), names } : [];
  });
}

async function contentOf(
  canvas: Canvas,
  { name, cells, tileSet, collides }: Part,
  { stored, storedToCells }: Layout,
  placement: Matrix,
): Promise<Content> {
  const placed = await buildPlane(canvas.engine, name, cells.box, (builder) => builder.scatter(cells.triples));
  const facts = cells.tiles.map((tile, index) => (index > 0 ? tileSet?.factsOf(tile, collides) : undefined));
  const hasNavigation = facts.some((tile) => tile?.isNavigable);
  const linear = withoutTranslation(placement);
  const ownCell = isUnmoved(placement) ? pointShape(MIDDLE) : boxShape({ width: 1, height: 1 }, linear);
  const place = {
    stored: movesFrom(cells.box, stored),
    placement: chain(translation(cells.box), storedToCells, placement),
  };
  return drawTiles(canvas, name, placed, place, (value) => {
    const { shapes, isNavigable, ...key }: TileFacts = facts[value] ?? { isNavigable: false };
    // Where some tiles have a navigation polygon, agents walk on those alone.
    const navigation = isNavigable ? { passable: true } : hasNavigation && !key.guess && { guess: "wall" };
    return {
      key: { ...key, ...navigation, name: tileName(cells.tiles[value] as (typeof cells.tiles)[number]) },
      shapes: shapes?.map((shape) => movedShape(shape, linear)) ?? [ownCell],
    };
  });
}

function noticesOf(nodes: SceneNode[], { missing, faults }: Companions, isPlaced: boolean): string[] {
  const bodies = nodes.filter(({ type }) => type === "StaticBody2D").length;
  return [
    ...faults,
    missing.size > 0 && `${listed([...missing])} did not come with the scene, so its tiles have no collision shapes.`,
    !isPlaced && "Without the size of a tile, the positions of layers, starts and goals were not read.",
    bodies > 0 && `Left out ${counted(bodies, "StaticBody2D node")}: only tiles are read.`,
  ].filter((notice) => notice !== false);
}

export const read: LevelReader = async (engine, bytes, source, options) => {
  const scene = new ResourceFile(textOf(bytes));
  if (scene.sections[0]?.tag !== "gd_scene")
    throw new InputError("This is a Godot resource, not a scene. Open it together with the scene that uses it.");
  const [nodes, companions, spend] = [nodesOf(scene), new Companions(source), workBudget()];
  const parts = await withTileSets(scene, tileLayersOf(nodes), companions);

  const grids = parts.flatMap((part) => {
    const toScene = cellsToScene(part);
    return toScene && part.tileSet ? { toScene, layout: part.tileSet.layout } : [];
  });
  const [finest] = grids.sort((a, b) => areaOf(a.toScene) - areaOf(b.toScene));
  const sceneToCells = finest && inverse(finest.toScene);
  const layout =
    finest?.layout ?? askLayout(options, [source.name ?? "", ...companions.missing, ...parts.map(({ name }) => name)]);
  const layoutOf = ({ tileSet }: Part): Layout => tileSet?.layout ?? layout;
  const placed = (part: Part): Matrix => placementOf(part, sceneToCells, layout.moves);
  const markers = sceneToCells ? markersOf(nodes, sceneToCells) : [];
  const bounds = boxRound([
    ...parts.map((part) => boxOfTiles(part, layoutOf(part), placed(part), layout.moves)),
    ...markers.map((marker) => cellBox(cellIn(layout.moves, marker))),
  ]);
  checkSides("The scene's tiles and markers span", bounds);
  for (const { cells } of parts) {
    checkSides("A layer is", cells.box);
    spend(bounds.width * bounds.height + cells.box.width * cells.box.height);
  }

  const toMap = translation({ x: -bounds.x, y: -bounds.y });
  const layers: Layer[] = [];
  const moves = movesFrom(bounds, layout.moves);
  for (const part of parts) {
    const canvas = { engine, size: bounds, spend, moves };
    const content = await contentOf(canvas, part, layoutOf(part), chain(placed(part), toMap));
    layers.push({ ...content, name: part.name, id: part.id, cellSize: 1 });
  }
  guessTerrains(layers);

  const { starts, goals, notices } = guessMarkers(
    markers.map((marker) => ({ ...marker, ...cellIn(moves, transformed(toMap, marker)) })),
  );
  const origin = { x: bounds.x, y: bounds.y };
  const isGuessed = !finest && layout === SQUARES && options.answers?.grid !== "square";
  const gridGuess = isGuessed ? "With no tile set, the cells were taken to be square." : undefined;
  notices.push(
    ...noticesOf(nodes, companions, !!finest),
    ...(gridGuess ? [gridGuess] : []),
    ...coordinateNotices("Godot", layout, origin),
    ...droppedNotices(layers),
  );
  return makeLevel("Godot scene", layers, { starts, goals, origin, moves, gridGuess, notices });
};
