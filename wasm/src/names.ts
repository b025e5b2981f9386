// The core's enums as lists, for schemas and menus. The compiler checks them against the generated types.
import type { Moves, SearchSettings } from "./engine.ts";

export type Algorithm = SearchSettings["algorithm"];
export type Heuristic = SearchSettings["heuristic"];
export type TieBreak = SearchSettings["tieBreak"];

export const MOVES = ["4", "8", "8-cut"] as const satisfies Moves[];

export const ALGORITHMS = [
  "astar",
  "weighted",
  "dijkstra",
  "bfs",
  "greedy",
  "bidirectional",
  "jps",
  "theta",
  "generic",
] as const satisfies Algorithm[];

export const GRID_HEURISTICS = [
  "auto",
  "octile",
  "manhattan",
  "euclidean",
  "chebyshev",
  "none",
  "inconsistent",
] as const satisfies Heuristic[];

export const HEURISTICS = [...GRID_HEURISTICS, "misplaced"] as const satisfies Heuristic[];

export const TIE_BREAKS = ["lowest-h", "highest-h", "first-in"] as const satisfies TieBreak[];
