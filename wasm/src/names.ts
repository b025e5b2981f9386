// The core's enums as lists, for schemas and menus. The compiler checks them against the generated types.
import type { FieldKey, Moves, SearchSettings, Squad, Stroke } from "./engine.ts";

export type Algorithm = SearchSettings["algorithm"];
export type Heuristic = SearchSettings["heuristic"];
export type TieBreak = SearchSettings["tieBreak"];

export type Layer = Stroke["layer"];
export type Resource = Exclude<Stroke["resource"], "none">;
export type Role = Squad["role"];

/** These two are in the core's order. */
export const LAYERS = ["terrain", "resource", "amount", "forbidden", "guard", "clear"] as const satisfies Layer[];
export const RESOURCES = [
  "wood",
  "wheat",
  "papyrus",
  "stone",
  "algae",
  "cherry",
  "orange",
  "prune",
] as const satisfies Resource[];

export const ROLES = ["marcher", "worker", "warrior"] as const satisfies Role[];
export const PURPOSES = [
  "goal",
  "resource",
  "forbidden",
  "guard",
  "clear",
  "building",
  "flag",
  "round-trip",
] as const satisfies FieldKey["purpose"][];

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
