// What a Godot TileSet says about its grid and about each tile.
import type { Point } from "../../engine.ts";
import { InputError } from "../../errors.ts";
import { cornerOf, diamonds, hexagons, hexMoves, type Layout, SQUARES } from "../layout.ts";
import type { KeyFacts, TilePicture } from "../level.ts";
import { chain, flipping, inverse, type Matrix, scaling, translation } from "../matrix.ts";
import { stemOf } from "../names.ts";
import { type Property, traitsOf } from "../properties.ts";
import { boxShape, movedShape, type Shape } from "../shapes.ts";
import type { TileId } from "./cells.ts";
import { type Fields, numberOf, numbersIn, type ResourceFile, textIn, vectorOf } from "./resource.ts";

const DEFAULT_SIDE = 16;
/** The values of `tile_shape`, of `tile_layout`, and of a custom data layer's `type`. */
const [SQUARE, ISOMETRIC, HALF_OFFSET, HEXAGON] = [0, 1, 2, 3];
const [STACKED, STACKED_OFFSET, DIAMOND_RIGHT, DIAMOND_DOWN] = [0, 1, 4, 5];
const BOOLEAN = 1;
const [FLIP_H, FLIP_V, TRANSPOSE] = [1 << 12, 1 << 13, 1 << 14];

export const tileName = ({ source, x, y, alternative }: TileId): string =>
  `${source}/${x}/${y}${alternative % FLIP_H ? `/${alternative % FLIP_H}` : ""}`;

export interface TileFacts extends Omit<KeyFacts, "name"> {
  /** What it covers if that is more than its cell, in cells from that cell's corner. */
  shapes?: Shape[];
  isNavigable: boolean;
}

/** The layouts after the stacked ones, whose axes slant: where a step along x and along y leads, among pushed lines. */
// biome-ignore format: a row for each layout
const SLANTS: Record<"r" | "q", Matrix[]> = {
  r: [[1, 0, 0.5, 1, 0, 0], [0.5, 1, 0, 2, 0, 0], [0.5, -1, 0.5, 1, 0, 0], [0.5, 1, -0.5, 1, 0, 0]],
  q: [[2, 0, 1, 0.5, 0, 0], [1, 0.5, 0, 1, 0, 0], [1, -0.5, 1, 0.5, 0, 0], [1, 0.5, -1, 0.5, 0, 0]],
};

/** With the transform from cells to the pixels of a layer. Half-offset squares have the neighbours of hexagons. */
function gridOf(properties: Fields): [Layout, Matrix] {
  const { x: width, y: height } = vectorOf(properties, "tile_size", DEFAULT_SIDE);
  const [shape, order] = [numberOf(properties, "tile_shape"), numberOf(properties, "tile_layout")];
  const diamond: Matrix = [width / 2, height / 2, -width / 2, height / 2, width / 2, 0];
  if (shape === SQUARE) return [SQUARES, scaling(width, height)];
  if (shape === ISOMETRIC && order === DIAMOND_DOWN) return [SQUARES, diamond];
  if (shape === ISOMETRIC && order === DIAMOND_RIGHT)
    return [SQUARES, [width / 2, -height / 2, width / 2, height / 2, 0, height / 2]];

  const axis = numberOf(properties, "tile_offset_axis") === 0 ? "r" : "q";
  const slant = SLANTS[axis][order - 2];
  if (![ISOMETRIC, HALF_OFFSET, HEXAGON].includes(shape) || !(slant || order === STACKED || order === STACKED_OFFSET))
    throw new InputError("This Godot tile set has a shape or a layout that Wayfield does not know.");
  const lines = hexMoves(axis, order !== STACKED_OFFSET);
  const stacked = shape === ISOMETRIC ? diamonds(lines) : hexagons(lines);
  const layout: Layout = slant
    ? { ...stacked, stored: "8", storedToCells: chain(slant, stacked.storedToCells) }
    : stacked;
  const push = cornerOf(lines, { x: 0, y: 0 });
  if (shape === ISOMETRIC) return [layout, chain(diamond, translation({ x: push.x * width, y: push.y * height }))];
  const apart = shape === HEXAGON ? 0.75 : 1;
  const squeeze: Matrix = axis === "r" ? [1, 0, 0, apart, 0, (1 - apart) / 2] : [apart, 0, 0, 1, (1 - apart) / 2, 0];
  return [layout, chain(squeeze, scaling(width, height))];
}

/** "1:2/0/physics_layer_0/..." belongs to the alternative 0 of the tile at 1, 2; "1:2/size_in_atlas" to all of them. */
function byTile(properties: Fields): Map<string, Fields> {
  const tiles = new Map<string, Fields>();
  for (const [name, value] of properties) {
    const [, tile, rest = ""] = /^(\d+:\d+(?:\/\d+)?)(?:\/(.*))?$/.exec(name) ?? [];
    if (tile) tiles.set(tile, (tiles.get(tile) ?? new Map()).set(rest, value));
  }
  return tiles;
}

function polygonsOf(data: Fields): { shape: Shape; isOneWay: boolean }[] {
  return [...data].flatMap(([name, value]) => {
    const [, polygon] = /^(physics_layer_\d+\/polygon_\d+)\/points$/.exec(name) ?? [];
    const numbers = polygon ? numbersIn(value) : [];
    const corners = numbers.flatMap((x, at): Point[] => (at % 2 === 0 ? [{ x, y: numbers[at + 1] ?? 0 }] : []));
    return corners.length > 2
      ? { shape: { corners, closed: true }, isOneWay: data.get(`${polygon}/one_way`) === "true" }
      : [];
  });
}

export class TileSet {
  readonly layout: Layout;
  readonly cellsToPixels: Matrix;
  readonly #file: ResourceFile;
  readonly #properties: Fields;
  readonly #atlases = new Map<Fields, Map<string, Fields>>();
  /** Godot leaves out a switch that is off. */
  readonly #switches: Property[];

  constructor(file: ResourceFile, properties: Fields) {
    [this.layout, this.cellsToPixels] = gridOf(properties);
    this.#file = file;
    this.#properties = properties;
    const layers = [...properties.keys()].flatMap((name) => /^custom_data_layer_\d+(?=\/type$)/.exec(name)?.[0] ?? []);
    this.#switches = layers
      .filter((layer) => numberOf(properties, `${layer}/type`) === BOOLEAN)
      .map((layer) => [textIn(properties.get(`${layer}/name`)), false]);
  }

  #customData(data: Fields): Property[] {
    const stated = [...data].flatMap(([name, value]): Property[] => {
      const [, layer] = /^custom_data_(\d+)$/.exec(name) ?? [];
      const owner = textIn(this.#properties.get(`custom_data_layer_${layer}/name`));
      return layer ? [[owner, value.includes('"') ? textIn(value) : value]] : [];
    });
    return [...this.#switches, ...stated];
  }

  #pictureOf(atlas: Fields, { x, y }: TileId, cells: Point): Required<TilePicture> {
    const region = vectorOf(atlas, "texture_region_size", DEFAULT_SIDE);
    const [margins, gap] = [vectorOf(atlas, "margins"), vectorOf(atlas, "separation")];
    return {
      path: this.#file.pathOf(atlas.get("texture")) ?? "",
      x: margins.x + x * (region.x + gap.x),
      y: margins.y + y * (region.y + gap.y),
      width: cells.x * (region.x + gap.x) - gap.x,
      height: cells.y * (region.y + gap.y) - gap.y,
    };
  }

  /** Its collision polygons, or else its picture, if they reach the middle of another cell. Both are centred on its own. */
  #largeShapes({ alternative }: TileId, data: Fields, polygons: Shape[], picture: Required<TilePicture>) {
    const [transposed = false, across = false, down = false] = [TRANSPOSE, FLIP_H, FLIP_V].map(
      (bit) => (alternative & bit) !== 0,
    );
    const [a, b, c, d] = inverse(this.cellsToPixels);
    const toCells = chain(flipping(transposed, across, down), [a, b, c, d, 0.5, 0.5]);
    const origin = vectorOf(data, "texture_origin");
    const corner = translation({ x: -picture.width / 2 - origin.x, y: -picture.height / 2 - origin.y });
    // An isometric or hexagonal picture is as high as what it shows, so it tells nothing of the ground.
    const covered =
      numberOf(this.#properties, "tile_shape") === SQUARE ? [boxShape(picture, chain(corner, toCells))] : [];
    const shapes = polygons.length > 0 ? polygons.map((polygon) => movedShape(polygon, toCells)) : covered;
    const reaches = ({ x, y }: Point): boolean => Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5)) > 0.999;
    return shapes.some(({ corners }) => corners.some(reaches)) ? shapes : undefined;
  }

  /** `collides` is false for a layer whose collision is switched off. */
  factsOf(id: TileId, collides: boolean): TileFacts {
    const atlas = this.#file.held(this.#properties.get(`sources/${id.source}`))?.properties ?? new Map();
    const tiles = this.#atlases.get(atlas) ?? byTile(atlas);
    this.#atlases.set(atlas, tiles);
    const data = tiles.get(`${id.x}:${id.y}/${id.alternative % FLIP_H}`);
    if (!data) return { isNavigable: false };

    const picture = this.#pictureOf(atlas, id, vectorOf(tiles.get(`${id.x}:${id.y}`) ?? data, "size_in_atlas", 1));
    const polygons = collides ? polygonsOf(data) : [];
    const isNavigable = [...data.keys()].some((name) => /^navigation_layer_\d+\/polygon/.test(name));
    // A one-way polygon stops only what comes from above.
    const collision: Property[] = polygons.map(({ isOneWay }) => [isOneWay ? "collision top" : "collision", true]);
    const traits = traitsOf([...this.#customData(data), ...collision]);
    const terrain = `terrain_set_${data.get("terrain_set")}/terrain_${data.get("terrain")}/name`;
    const ownName = textIn(atlas.get("resource_name")) || stemOf(picture.path);
    return {
      ...traits,
      label: textIn(this.#properties.get(terrain)) || (tiles.size === 1 && ownName) || undefined,
      picture: picture.path ? picture : undefined,
      shapes: this.#largeShapes(
        id,
        data,
        polygons.map(({ shape }) => shape),
        picture,
      ),
      isNavigable,
    };
  }
}
