// Where cells lie in the plane, in which the middles of cells that share a side are 1 apart. It repeats that part of the
// core's Topology for code that has no engine, such as the page.
import type { Moves } from "./engine.ts";

interface Pair {
  x: number;
  y: number;
}

interface Size {
  width: number;
  height: number;
}

export const HEX_MOVES = ["hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q"] as const satisfies Moves[];
export type HexMoves = (typeof HEX_MOVES)[number];

/** From a hexagon's middle to a corner. */
export const HEX_RADIUS = 1 / Math.sqrt(3);
const HEX_PITCH = Math.sqrt(3) / 2;

export const isHex = (moves: Moves): moves is HexMoves => moves.startsWith("hex");
export const hasFlatTops = (moves: Moves): boolean => moves.endsWith("q");

/** A line is a row, or a column if tops are flat. This puts x along the lines, and is its own inverse. */
export const byLines = (moves: Moves, x: number, y: number): Pair => (hasFlatTops(moves) ? { x: y, y: x } : { x, y });

const pushOf = (moves: HexMoves, line: number): number => ((line + (moves.includes("even") ? 1 : 0)) & 1) / 2;

export const isPushed = (moves: Moves, { x, y }: Pair): boolean =>
  isHex(moves) && pushOf(moves, byLines(moves, x, y).y) > 0;

/** The layout in which the cells from `corner` on keep their neighbours, once that cell is the first. */
export function movesFrom(corner: Pair, moves: Moves): Moves {
  const fits = (other: Moves): boolean =>
    hasFlatTops(other) === hasFlatTops(moves) && isPushed(other, { x: 0, y: 0 }) === isPushed(moves, corner);
  return (isHex(moves) && HEX_MOVES.find(fits)) || moves;
}

/** Hexagons meet across the seam only if the number of lines is even. */
export const canWrap = (moves: Moves, { width, height }: Size): boolean =>
  !isHex(moves) || byLines(moves, width, height).y % 2 === 0;

/** Between one column and the next, and between one row and the next. */
export const pitchOf = (moves: Moves): Pair => byLines(moves, 1, isHex(moves) ? HEX_PITCH : 1);

/** The size of the rectangle that holds every cell. */
export function extentOf(moves: Moves, { width, height }: Size): Size {
  if (!isHex(moves)) return { width, height };
  const size = byLines(moves, width, height);
  const { x, y } = byLines(moves, size.x + 0.5, (size.y - 1) * HEX_PITCH + 2 * HEX_RADIUS);
  return { width: x, height: y };
}

export function centerOf(moves: Moves, { x, y }: Pair): Pair {
  if (!isHex(moves)) return { x: x + 0.5, y: y + 0.5 };
  const at = byLines(moves, x, y);
  return byLines(moves, at.x + 0.5 + pushOf(moves, at.y), at.y * HEX_PITCH + HEX_RADIUS);
}

/** The cell that holds a point, which may be beyond the map's edge. */
export function cellAt(moves: Moves, { x, y }: Pair): Pair {
  if (!isHex(moves)) return { x: Math.floor(x), y: Math.floor(y) };
  const at = byLines(moves, x, y);
  const nearestIn = (line: number): Pair => byLines(moves, Math.floor(at.x - pushOf(moves, line)), line);
  const squaredDistance = (cell: Pair): number => {
    const center = centerOf(moves, cell);
    return (center.x - x) ** 2 + (center.y - y) ** 2;
  };
  const line = Math.floor((at.y - HEX_RADIUS) / HEX_PITCH);
  const [before, after] = [nearestIn(line), nearestIn(line + 1)];
  return squaredDistance(before) < squaredDistance(after) ? before : after;
}
