// The outlines of Tiled's objects, in cells.
import type { Point } from "../../engine.ts";
import type { TiledMap, TiledObject } from "./schema.ts";
import type { Tiles } from "./tilesets.ts";

const ELLIPSE_CORNERS = 32;
/** In pixels. It keeps the ends of a thin rectangle out of the cells that it only touches. */
const INSET = 0.25;

export interface Shape {
  corners: Point[];
  closed: boolean;
}

/** An isometric map measures both of its axes in tile heights. */
const cellOf = ({ orientation, tilewidth, tileheight }: TiledMap): Point => ({
  x: orientation === "isometric" ? tileheight : tilewidth,
  y: tileheight,
});

/** From the object's position to its top left. */
function cornerOf({ gid }: TiledObject, size: Point, map: TiledMap, tiles: Tiles): Point {
  if (!gid) return { x: 0, y: 0 };
  // An isometric tile stands on the bottom corner of its cell.
  if (map.orientation === "isometric") return { x: -size.x, y: -size.y };
  const alignment = tiles.alignmentOf(gid) || "bottomleft";
  const share = (near: string, far: string): number =>
    alignment.includes(near) ? 0 : alignment.includes(far) ? 1 : 0.5;
  return { x: -size.x * share("left", "right"), y: -size.y * share("top", "bottom") };
}

/** In pixels from the object's position, before it is turned. */
function outlineOf(object: TiledObject, map: TiledMap, tiles: Tiles): Shape {
  if (object.polygon) return { corners: object.polygon, closed: true };
  if (object.polyline) return { corners: object.polyline, closed: false };
  const cell = cellOf(map);
  const given = { x: object.width ?? 0, y: object.height ?? 0 };
  const size = object.gid && (given.x === 0 || map.orientation === "isometric") ? cell : given;
  const corner = cornerOf(object, size, map, tiles);
  const at = (across: number, down: number): Point => ({ x: corner.x + size.x * across, y: corner.y + size.y * down });

  // One thinner than a cell could miss every cell's middle, so it becomes the line along its own.
  if (size.x < cell.x || size.y < cell.y) {
    const lying = size.x / cell.x > size.y / cell.y;
    const inset = Math.min(0.5, INSET / (lying ? size.x : size.y));
    return { corners: [inset, 1 - inset].map((end) => (lying ? at(end, 0.5) : at(0.5, end))), closed: false };
  }
  if (!object.ellipse) return { corners: [at(0, 0), at(1, 0), at(1, 1), at(0, 1)], closed: true };
  const angles = Array.from({ length: ELLIPSE_CORNERS }, (_, index) => (2 * Math.PI * index) / ELLIPSE_CORNERS);
  return { corners: angles.map((angle) => at((1 + Math.cos(angle)) / 2, (1 + Math.sin(angle)) / 2)), closed: true };
}

/** `offset` is its layer's, in pixels, and `origin` is the cell that becomes 0, 0. */
export function shapeOf(object: TiledObject, map: TiledMap, tiles: Tiles, offset: Point, origin: Point): Shape {
  const { corners, closed } = outlineOf(object, map, tiles);
  const angle = ((object.rotation ?? 0) * Math.PI) / 180;
  const [cos, sin, cell] = [Math.cos(angle), Math.sin(angle), cellOf(map)];
  const [left, top] = [(object.x ?? 0) + offset.x, (object.y ?? 0) + offset.y];
  const placed = corners.map(({ x, y }) => ({
    x: (left + x * cos - y * sin) / cell.x - origin.x,
    y: (top + x * sin + y * cos) / cell.y - origin.y,
  }));
  return { corners: placed, closed };
}

export function middleOf({ corners }: Shape): Point {
  const mean = (axis: "x" | "y"): number => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  return { x: mean("x"), y: mean("y") };
}

/** At least as many as the cells that drawing it visits. */
export function workOf({ corners }: Shape, mapCells: number): number {
  const length = (axis: "x" | "y"): number =>
    corners.reduce((sum, corner, index) => sum + Math.abs(corner[axis] - (corners.at(index - 1) ?? corner)[axis]), 1);
  const [across, down] = [length("x"), length("y")];
  return Math.min((across * down) / 4, mapCells) + 2 * (across + down) + corners.length * Math.min(down, 4096);
}
