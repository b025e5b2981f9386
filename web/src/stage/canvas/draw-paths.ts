// Routes and search paths, with their jumps through portals.
import type { Point, Portal, Rules } from "#wasm/engine.ts";
import { pointsOf } from "#wasm/scene/search.ts";
import type { Route } from "../../worker/protocol.ts";
import { samePoint } from "../tools/gesture.ts";
import type { Pen } from "./pen.ts";

export interface PathGround {
  rules: Rules;
  portals: Portal[];
}

export interface PathStyle {
  colour: string;
  /** In CSS pixels, as is `shift`, which moves it aside. */
  width: number;
  shift?: number;
  /** The side of the unit. The line follows its middle. */
  unitSize?: number;
}

const inset = ({ x, y }: Point, cells: number): Point => ({ x: x + cells, y: y + cells });

const nearestCell = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

/** The cells of a route, or under free movement the places between cells that its curve runs through. */
export function pointsOfRoute({ cells, line }: Route, map: { width: number }): Point[] {
  if (!line) return pointsOf(cells, map);
  return Array.from({ length: line.length / 2 }, (_, index) =>
    inset({ x: line[2 * index] ?? 0, y: line[2 * index + 1] ?? 0 }, -0.5),
  );
}

function isJump(portals: Portal[], a: Point, b: Point): boolean {
  if (Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1) return false;
  return portals.some(
    ({ from, to, twoWay }) =>
      (samePoint(from, a) && samePoint(to, b)) || (twoWay && samePoint(from, b) && samePoint(to, a)),
  );
}

/** `breaks` are the indexes at which a new piece starts, besides those after a portal. */
export function drawPath(
  pen: Pen,
  cells: Point[],
  { rules, portals }: PathGround,
  style: PathStyle,
  breaks: number[] = [],
): void {
  const { colour, width, shift, unitSize = 1 } = style;
  const middles = unitSize === 1 ? cells : cells.map((cell) => inset(cell, (unitSize - 1) / 2));
  let first = 0;
  for (let index = 1; index <= cells.length; index++) {
    const [from, to, start, end] = [cells[index - 1], cells[index], middles[index - 1], middles[index]];
    const jumps = from && to && isJump(portals, nearestCell(from), nearestCell(to));
    if (to && !jumps && !breaks.includes(index)) continue;
    // A large unit's marker is on its top left cell, so the line sets out from there.
    const lead = first === 0 && unitSize > 1 ? cells.slice(0, 1).flatMap((at) => [at, inset(at, 0.5)]) : [];
    pen.polyline([...lead, ...middles.slice(first, index)], rules.wrap, shift);
    pen.cased(colour, width);
    first = index;
    if (!jumps || !start || !end) continue;
    pen.arch(start, end);
    pen.context.setLineDash([0.1, 2 * width + 3]);
    pen.cased(colour, width);
    pen.context.setLineDash([]);
  }
}
