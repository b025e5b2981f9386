// Editors' grids whose lines are pushed by half a cell: hexagons, and diamonds that are stored in staggered lines.
//
// Readers measure in cells, in which each is 1 x 1 and a pushed one has its corner half a cell along its line. So
// everything that an editor draws is an affine image of that, whatever the grid.
import type { Moves, Point, Rect } from "../engine.ts";
import { cellAt, HEX_RADIUS, type HexMoves, hasFlatTops, isHex, isPushed, pitchOf } from "../plane.ts";
import { chain, IDENTITY, type Matrix, transformed, translation } from "./matrix.ts";
import { boxOf, boxRound, type Shape, wholeCells } from "./shapes.ts";

/** Where the cells that an editor stores go on the map. */
export interface Layout {
  /** Which of the stored lines are pushed. With a rule for squares, none is. */
  stored: Moves;
  /** From a stored cell's corner to that of its cell on the map. */
  storedToCells: Matrix;
  /** Of the map. */
  moves: Moves;
}

export const SQUARES: Layout = { stored: "8", storedToCells: IDENTITY, moves: "8" };

export const hexMoves = (axis: "r" | "q", isOdd: boolean): HexMoves => `hex-${isOdd ? "odd" : "even"}-${axis}`;
export const hexagons = (moves: HexMoves): Layout => ({ stored: moves, storedToCells: IDENTITY, moves });

/** Staggered diamonds are squares, turned by 45 degrees as on an isometric map. The first cell stays at 0, 0. */
export function diamonds(stored: HexMoves): Layout {
  const { x, y } = cornerOf(stored, { x: 0, y: 0 });
  const turn: Matrix = hasFlatTops(stored) ? [0.5, -0.5, 1, 1, 0, 0] : [1, -1, 0.5, 0.5, 0, 0];
  return { stored, storedToCells: chain(translation({ x: -x, y: -y }), turn), moves: "8" };
}

export function cornerOf(moves: Moves, cell: Point): Point {
  const push = isPushed(moves, cell) ? 0.5 : 0;
  return hasFlatTops(moves) ? { x: cell.x, y: cell.y + push } : { x: cell.x + push, y: cell.y };
}

/** The cell that holds a point. */
export function cellIn(moves: Moves, { x, y }: Point): Point {
  const [pitch, first] = [pitchOf(moves), isHex(moves) ? HEX_RADIUS : 0.5];
  const across = (at: number, apart: number): number => (at - 0.5) * apart + first;
  return cellAt(moves, hasFlatTops(moves) ? { x: across(x, pitch.x), y } : { x, y: across(y, pitch.y) });
}

/** The nearest shift that takes cells to cells. */
export function wholeShift(moves: Moves, shift: Point): Point {
  if (!isHex(moves)) return wholeCells(shift);
  const from = cornerOf(moves, { x: 0, y: 0 });
  // What is drawn just half a cell off stays in its own.
  const middle = (axis: "x" | "y"): number => from[axis] + 0.5 + shift[axis] - Math.sign(shift[axis]) * 1e-6;
  const to = cornerOf(moves, cellIn(moves, { x: middle("x"), y: middle("y") }));
  return { x: to.x - from.x, y: to.y - from.y };
}

/** The map's cell for a stored one. `placement` then moves it, in cells. */
export function cellFor({ stored, storedToCells, moves }: Layout, cell: Point, placement = IDENTITY): Point {
  const { x, y } = transformed(storedToCells, cornerOf(stored, cell));
  return cellIn(moves, transformed(placement, { x: x + 0.5, y: y + 0.5 }));
}

export const cellBox = (cell: Point): Rect => ({ ...cell, width: 1, height: 1 });

/** The box round the map's cells for a box of stored ones. The farthest are among the four at each corner. */
export function boxFor(layout: Layout, { x, y, width, height }: Rect, shift: Point = { x: 0, y: 0 }): Rect {
  if (width < 1 || height < 1) return { x, y, width, height };
  const ends = (first: number, count: number): number[] =>
    [0, 1, count - 2, count - 1].filter((at) => at >= 0 && at < count).map((at) => first + at);
  const cells = ends(x, width).flatMap((x) =>
    ends(y, height).map((y) => cellFor(layout, { x, y }, translation(shift))),
  );
  return boxRound(cells.map(cellBox));
}

/** The box of the cells that a shape may fill. */
export const boxOn = (moves: Moves, shape: Shape): Rect =>
  isHex(moves) ? boxRound(shape.corners.map((corner) => cellBox(cellIn(moves, corner)))) : boxOf(shape);

/** Such as "floor(x + y/2 + 0.5)", for a function of a cell that rounds down a sum of halves. */
function formulaOf(of: (x: number, y: number) => number): string {
  const [first, perX, perY] = [of(0, 0), (of(2, 0) - of(0, 0)) / 2, (of(0, 2) - of(0, 0)) / 2];
  const roundsUp = of(1, 0) > first + perX || of(0, 1) > first + perY;
  const term = (factor: number, name: string): string =>
    factor
      ? `${factor < 0 ? " - " : " + "}${{ 0.5: `${name}/2`, 1: name }[Math.abs(factor)] ?? Math.abs(factor) + name}`
      : "";
  const rest = first + (roundsUp ? 0.5 : 0);
  const sum = `${term(perX, "x")}${term(perY, "y")}${rest ? ` ${rest < 0 ? "-" : "+"} ${Math.abs(rest)}` : ""}`;
  const text = sum.replace(/^ \+ /, "").replace(/^ - /, "-");
  return Number.isInteger(perX) && Number.isInteger(perY) ? text : `floor(${text})`;
}

/** How the editor's coordinates become those of a map whose top left cell is `corner`, unless they are the same. */
export function coordinateNotices(editor: string, layout: Layout, corner: Point): string[] {
  if (layout.storedToCells === IDENTITY)
    return corner.x !== 0 || corner.y !== 0 ? [`Cell 0, 0 here is ${corner.x}, ${corner.y} in ${editor}.`] : [];
  const [x, y] = (["x", "y"] as const).map((axis) =>
    formulaOf((x, y) => cellFor(layout, { x, y })[axis] - corner[axis]),
  );
  const turned = isHex(layout.moves) ? "" : "The map is turned by 45 degrees, so that its cells are squares. ";
  return [`${turned}The cell x, y in ${editor} is ${x}, ${y} here.`];
}
