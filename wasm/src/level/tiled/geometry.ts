// Where Tiled draws things, in cells. It has three spaces: cells; the pixels in which objects are stored; and the
// screen, in which offsets, rotation and tiles' pictures apply. All three are alike only on an orthogonal map.
import type { Point } from "../../engine.ts";
import { isHex } from "../../plane.ts";
import { cornerOf, diamonds, hexagons, hexMoves, type Layout, SQUARES, wholeShift } from "../layout.ts";
import {
  chain,
  flipping,
  IDENTITY,
  inverse,
  type Matrix,
  rotation,
  scaling,
  transformed,
  translation,
} from "../matrix.ts";
import type { Size } from "../planes.ts";
import { boxShape, movedShape, pointShape, type Shape } from "../shapes.ts";
import type { TiledMap, TiledObject } from "./schema.ts";
import type { Tile } from "./tilesets.ts";

const MIDDLE = { x: 0.5, y: 0.5 };

type Grid = Pick<TiledMap, "orientation" | "tilewidth" | "tileheight"> & Partial<TiledMap>;

/** The screen's origin is the first corner of cell 0, 0, were it not pushed. */
export interface Projection {
  /** Whether cells are drawn as diamonds, as on a staggered map too. */
  isometric: boolean;
  layout: Layout;
  cell: Size;
  cellsToScreen: Matrix;
  screenToCells: Matrix;
  pixelsToScreen: Matrix;
  /** Where Tiled has the screen's origin. It has its own at the top left of a map with pushed lines. */
  origin: Point;
}

const diamondsToScreen = ({ width, height }: Size): Matrix => [width / 2, height / 2, -width / 2, height / 2, 0, 0];

/** Tiled keeps half a tile, and the distance between two lines, to whole pixels. */
function staggeredProjection({ orientation, tilewidth, tileheight, ...grid }: Grid): Omit<Projection, "screenToCells"> {
  const byColumns = grid.staggeraxis === "x";
  const stored = hexMoves(byColumns ? "q" : "r", grid.staggerindex !== "even");
  const side = orientation === "hexagonal" ? (grid.hexsidelength ?? 0) : 0;
  const apart = (size: number, flat: number): number => Math.max(1, Math.trunc((size - flat) / 2) + flat);
  const [column, row] = [apart(tilewidth, byColumns ? side : 0), apart(tileheight, byColumns ? 0 : side)];
  const common = { cell: { width: tilewidth, height: tileheight }, pixelsToScreen: IDENTITY };
  if (orientation === "hexagonal") {
    const cellsToScreen = byColumns ? scaling(column, 2 * row) : scaling(2 * column, row);
    const origin = byColumns ? { x: (tilewidth - column) / 2, y: 0 } : { x: 0, y: (tileheight - row) / 2 };
    return { ...common, isometric: false, layout: hexagons(stored), cellsToScreen, origin };
  }
  const [size, push] = [{ width: 2 * column, height: 2 * row }, cornerOf(stored, { x: 0, y: 0 })];
  const origin = { x: column + push.x * size.width, y: push.y * size.height };
  return { ...common, isometric: true, layout: diamonds(stored), cellsToScreen: diamondsToScreen(size), origin };
}

function squareProjection({
  orientation,
  tilewidth: width,
  tileheight: height,
  ...grid
}: Grid): Omit<Projection, "screenToCells"> {
  const isometric = orientation === "isometric";
  const { skewx = 0, skewy = 0 } = orientation === "oblique" ? grid : {};
  const cell = { width, height };
  const cellsToScreen: Matrix = isometric ? diamondsToScreen(cell) : [width, skewy, skewx, height, 0, 0];
  // An isometric map measures both of its axes in tile heights.
  const pixelsToScreen = chain(scaling(1 / (isometric ? height : width), 1 / height), cellsToScreen);
  return { isometric, layout: SQUARES, cell, cellsToScreen, pixelsToScreen, origin: { x: 0, y: 0 } };
}

export function projectionOf(grid: Grid): Projection {
  const projection = ["hexagonal", "staggered"].includes(grid.orientation)
    ? staggeredProjection(grid)
    : squareProjection(grid);
  return { ...projection, screenToCells: inverse(projection.cellsToScreen) };
}

/** Whether a picture is as high as what it shows, and so tells nothing of the ground by its height. */
const hasTallPictures = ({ isometric, layout }: Projection): boolean => isometric || isHex(layout.moves);

/** From the screen round the object's position, unturned, to the screen. */
function placing({ x = 0, y = 0, rotation: degrees = 0 }: TiledObject, { pixelsToScreen, origin }: Projection): Matrix {
  const at = transformed(pixelsToScreen, { x: x - origin.x, y: y - origin.y });
  return chain(rotation((degrees * Math.PI) / 180), translation(at));
}

/** Of an object that is no tile. `toCells` starts from the screen of `projection`. */
export function outlineOf(object: TiledObject, projection: Projection, toCells: Matrix): Shape {
  const matrix = chain(projection.pixelsToScreen, placing(object, projection), toCells);
  const corners = object.polygon ?? object.polyline;
  if (corners) return movedShape({ corners, closed: !!object.polygon }, matrix);
  const { width = 0, height = 0 } = object.point ? {} : object;
  return boxShape({ width, height }, matrix, object.ellipse ? "ellipse" : object.capsule ? "capsule" : "box");
}

/** A tile's picture in the box in which it is drawn. */
interface Drawn {
  tile?: Tile;
  gid: number;
  box: Size;
  /** From the box, before the tileset's offset, to cells. */
  toCells: Matrix;
}

function scaleOf({ tile, box }: Pick<Drawn, "tile" | "box">): Point {
  const { width, height } = tile?.size ?? box;
  const [x, y] = [box.width / width, box.height / height];
  return tile?.tileset.fillmode === "preserve-aspect-fit" ? { x: Math.min(x, y), y: Math.min(x, y) } : { x, y };
}

/**
 * The offset of a tall picture's tileset mostly lines it up with the grid. So the offset moves its ground up or down
 * only as far as the picture no longer covers that.
 */
function offsetOf(drawn: Pick<Drawn, "tile" | "box">, projection: Projection): Point {
  const { cell } = projection;
  const [scale, { x, y }] = [scaleOf(drawn), drawn.tile?.tileset.tileoffset ?? { x: 0, y: 0 }];
  const spare = hasTallPictures(projection)
    ? Math.max(0, drawn.box.height - (drawn.box.width * cell.height) / cell.width)
    : 0;
  return { x: x * scale.x, y: y < 0 ? y * scale.y : Math.max(0, y * scale.y - spare) };
}

/** From the pixels of the picture to cells. A transposed picture keeps the bottom left corner of its box. */
function pictureToCells({ tile, gid, box, toCells }: Drawn, { layout }: Projection): Matrix {
  // On hexagons, the bits that would transpose a picture turn it instead.
  const sixths = isHex(layout.moves) ? ((gid >> 29) & 1) + ((gid >> 27) & 2) : 0;
  const transposed = (gid & 0x2000_0000) !== 0 && sixths === 0;
  const [{ width, height }, scale] = [tile?.size ?? box, scaleOf({ tile, box })];
  const { x, y } = tile?.tileset.tileoffset ?? { x: 0, y: 0 };
  const swapped = transposed ? (box.height - box.width) / 2 : 0;
  return chain(
    translation({ x: -width / 2, y: -height / 2 }),
    scaling(scale.x, scale.y),
    flipping(transposed, (gid & 0x8000_0000) !== 0, (gid & 0x4000_0000) !== 0),
    rotation((sixths * Math.PI) / 3),
    translation({ x: box.width / 2 + x * scale.x + swapped, y: box.height / 2 + y * scale.y + swapped }),
    toCells,
  );
}

/** What a picture covers: all of it, or on an isometric map the square of cells, as wide as it, at its foot. */
function groundOf(drawn: Drawn, projection: Projection): Shape {
  const { tile, box, toCells } = drawn;
  if (!projection.isometric) return boxShape(tile?.size ?? box, pictureToCells(drawn, projection));
  const [across, offset] = [box.width / projection.cell.width, offsetOf(drawn, projection)];
  const foot = translation({ x: box.width / 2 + offset.x, y: box.height + offset.y });
  const fromFoot = chain(scaling(-1, -1), projection.cellsToScreen, foot, toCells);
  if (across < 1) return pointShape(transformed(fromFoot, { x: across / 2, y: across / 2 }));
  return boxShape({ width: Math.floor(across), height: Math.floor(across) }, fromFoot);
}

/** Its collision shapes, or else its ground. */
function footprintOf(drawn: Drawn, projection: Projection): Shape[] {
  const { tile } = drawn;
  if (!tile?.collision.length) return [groundOf(drawn, projection)];
  // An isometric tileset has shapes on a cell at the bottom of the picture.
  const { orientation, width, height } = tile.tileset.grid;
  const own = projectionOf({ orientation, tilewidth: width, tileheight: height });
  const corner = own.isometric ? { x: width / 2, y: (tile.size ?? drawn.box).height - height } : { x: 0, y: 0 };
  return tile.collision.map((object) =>
    outlineOf(object, own, chain(translation(corner), pictureToCells(drawn, projection))),
  );
}

/** What a tile in a layer fills, from the corner of its cell. */
export function shapesOfTile(tile: Tile | undefined, gid: number, projection: Projection): Shape[] {
  const { layout, cell, cellsToScreen, screenToCells, origin } = projection;
  const box = (tile?.tileset.tilerendersize !== "grid" && tile?.size) || cell;
  const [, skewy, skewx] = cellsToScreen;
  // It is small unless it reaches past the middle of another cell.
  const isSmall = hasTallPictures(projection)
    ? box.width < 2 * cell.width
    : box.width <= 1.5 * cell.width + Math.abs(skewx) && box.height <= 1.5 * cell.height + Math.abs(skewy);
  if (isSmall) {
    const shift = wholeShift(layout.moves, transformed(screenToCells, offsetOf({ tile, box }, projection)));
    return [pointShape(transformed(translation(shift), MIDDLE))];
  }
  const inset = isHex(layout.moves) ? origin : { x: 0, y: 0 };
  const corner = { x: skewx - inset.x, y: cell.height - box.height - inset.y };
  return footprintOf({ tile, gid, box, toCells: chain(translation(corner), screenToCells) }, projection);
}

/** What a tile object fills, and the ground on which it stands. `toCells` starts from the screen. */
export function shapesOfTileObject(
  object: TiledObject,
  tile: Tile | undefined,
  projection: Projection,
  toCells: Matrix,
): { shapes: Shape[]; ground: Shape } {
  const natural = tile?.size ?? projection.cell;
  const box = { width: object.width || natural.width, height: object.height || natural.height };
  const stated = tile?.tileset.objectalignment.replace("unspecified", "");
  const alignment = stated || (projection.isometric && projection.layout === SQUARES ? "bottom" : "bottomleft");
  const share = (near: string, far: string): number =>
    alignment.includes(near) ? 0 : alignment.includes(far) ? 1 : 0.5;
  const corner = { x: -box.width * share("left", "right"), y: -box.height * share("top", "bottom") };
  const matrix = chain(translation(corner), placing(object, projection), toCells);
  const drawn = { tile, gid: object.gid ?? 0, box, toCells: matrix };
  return { shapes: footprintOf(drawn, projection), ground: groundOf(drawn, projection) };
}
