// The shapes and places of a map's cells. All drawing and every tool goes from a cell to the plane, and back, through
// this. In the plane, the middles of cells that share a side are 1 apart.
import type { Moves, Point, Rect } from "#wasm/engine.ts";
import { byLines, cellAt, centerOf, extentOf, HEX_RADIUS, hasFlatTops, isHex, isPushed, pitchOf } from "#wasm/plane.ts";
import { clamp } from "../ui/clamp.ts";
import type { Size } from "../ui/size.ts";

/** One cell, or some columns and rows. A piece of a hex map that was moved may have a `slip`: see Tiling.slip(). */
export type Cells = Point & Partial<Size> & { slip?: number };

const ROOMS = {
  square: { width: 1, height: 1 },
  pointed: { width: 0.8, height: 0.8 },
  flat: { width: 0.66, height: 0.94 },
};

export class Tiling {
  readonly moves: Moves;
  readonly isHex: boolean;
  /** In columns and rows. */
  readonly size: Size;
  /** The size of the rectangle that holds every cell. */
  readonly extent: Size;
  /** Of the rectangle in a cell's middle that has room for text. */
  readonly room: Size;
  /** From a cell's middle to the corner on which a brush of an even size is centred. */
  readonly corner: Point;
  readonly #pitch: Point;

  constructor(moves: Moves, { width, height }: Size) {
    this.moves = moves;
    this.isHex = isHex(moves);
    this.size = { width, height };
    this.extent = extentOf(moves, this.size);
    this.room = ROOMS[this.isHex ? (hasFlatTops(moves) ? "flat" : "pointed") : "square"];
    this.corner = this.isHex ? byLines(this.moves, 0, HEX_RADIUS) : { x: 0.5, y: 0.5 };
    this.#pitch = pitchOf(moves);
  }

  centre(cell: Point): Point {
    return centerOf(this.moves, cell);
  }

  /** `right` and `down` are shares of the cell's room for text. */
  within(cell: Point, right: number, down: number): Point {
    const { x, y } = this.centre(cell);
    return { x: x + (right - 0.5) * this.room.width, y: y + (down - 0.5) * this.room.height };
  }

  /** It may be beyond the map. */
  cellAt(position: Point): Point {
    return cellAt(this.moves, position);
  }

  /** The nearest column and row of the map. */
  clamped({ x, y }: Point): Point {
    return { x: clamp(x, 0, this.size.width - 1), y: clamp(y, 0, this.size.height - 1) };
  }

  /** The columns and rows that reach into a part of the plane; at least one of each. */
  cellsIn(part: Rect): Rect {
    const span = (axis: keyof Point, side: keyof Size): [number, number] => {
      const [pitch, count] = [this.#pitch[axis], this.size[side]];
      const overhang = this.extent[side] - count * pitch;
      const first = clamp(Math.floor((part[axis] - overhang) / pitch), 0, count - 1);
      return [first, clamp(Math.ceil((part[axis] + part[side]) / pitch), first + 1, count) - first];
    };
    const [[x, width], [y, height]] = [span("x", "width"), span("y", "height")];
    return { x, y, width, height };
  }

  /** The corners of a rectangle that stands for some cells: exactly for squares, and to half a cell for hexagons. */
  box({ x, y, width = 1, height = 1 }: Cells): Point[] {
    const [middle, pitch] = [this.centre({ x, y }), this.#pitch];
    return [0, 1, 2, 3].map((corner) => ({
      x: middle.x + ((corner % 3 ? width : 0) - 0.5) * pitch.x,
      y: middle.y + ((corner > 1 ? height : 0) - 0.5) * pitch.y,
    }));
  }

  /** The corners of the shape that some cells make, in order round it. */
  outline(cells: Cells): Point[] {
    if (!this.isHex) return this.box(cells);
    const { x, y, width = 1, height = 1, slip = 0 } = cells;
    const [first, count] = [byLines(this.moves, x, y), byLines(this.moves, width, height)];
    const corner = (place: number, line: number, along: number, across: number): Point => {
      const middle = this.centre(byLines(this.moves, first.x + place + (line % 2) * slip, first.y + line));
      const offset = byLines(this.moves, along / 2, (across * HEX_RADIUS) / 2);
      return { x: middle.x + offset.x, y: middle.y + offset.y };
    };
    const [end, last] = [count.x - 1, count.y - 1];
    const corners: Point[] = [];
    for (let at = 0; at <= end; at++) corners.push(corner(at, 0, -1, -1), corner(at, 0, 0, -2));
    for (let line = 0; line <= last; line++) corners.push(corner(end, line, 1, -1), corner(end, line, 1, 1));
    for (let at = end; at >= 0; at--) corners.push(corner(at, last, 0, 2), corner(at, last, -1, 1));
    for (let line = last; line > 0; line--) corners.push(corner(0, line, -1, -1), corner(0, line - 1, -1, 1));
    return corners;
  }

  holds({ x, y, width = 1, height = 1, slip = 0 }: Cells, cell: Point): boolean {
    const [at, count] = [byLines(this.moves, cell.x - x, cell.y - y), byLines(this.moves, width, height)];
    const place = at.x - (at.y % 2) * slip;
    return at.y >= 0 && at.y < count.y && place >= 0 && place < count.x;
  }

  /**
   * Hexagons that move from a pushed line to one that is not, or back, stay neighbours only if every second line of
   * them slips along by a cell. This is that slip, -1, 0 or 1, for a piece whose first cell goes to `to`.
   */
  slip(piece: Cells, to: Point, source: Tiling = this): number {
    const alike = this.isHex && source.isHex && hasFlatTops(this.moves) === hasFlatTops(source.moves);
    return alike ? (piece.slip ?? 0) + Number(isPushed(this.moves, to)) - Number(isPushed(source.moves, piece)) : 0;
  }

  /** From the middle of one cell to that of another, the short way if the map `wraps`. */
  between(from: Point, to: Point, wraps = false): Point {
    const short = (axis: keyof Point, side: number): number => {
      const step = to[axis] - from[axis];
      return wraps && Math.abs(step) > side / 2 ? to[axis] - Math.sign(step) * side : to[axis];
    };
    const start = this.centre(from);
    const end = this.centre({ x: short("x", this.size.width), y: short("y", this.size.height) });
    return { x: end.x - start.x, y: end.y - start.y };
  }

  /** How many cells long a vector is: 1 from a cell's middle to any neighbour's. */
  span({ x, y }: Point): number {
    return this.isHex ? Math.hypot(x, y) : Math.max(Math.abs(x), Math.abs(y));
  }
}

export const tilingOf = ({ rules, map }: { rules: { moves: Moves }; map: Size }): Tiling =>
  new Tiling(rules.moves, map);
