// The package's public types. Costs are tenths of a step on plain land; (0, 0) is the top left.

export interface Point {
  x: number;
  y: number;
}

export type Terrain = "plain" | "wall" | "water" | "road" | "mud" | `rough${3 | 4 | 5 | 6 | 7 | 8 | 9}`;

export interface Rules {
  /** "8" allows a diagonal only if both cells beside it are passable; "8-cut" always does. */
  moves: "4" | "8" | "8-cut";
  /** Joins both pairs of opposite edges. */
  wrap: boolean;
}

export interface FieldOptions {
  /** Each may start at a cost. */
  goals: (Point & { cost?: number })[];
  /** From 0, which cannot swim and is the default, to 6. */
  swim?: number;
  /** Cells that cost more have no route. */
  cap?: number;
}

export interface PathOptions {
  from: Point;
  /** With several, the path leads to the nearest. */
  to: Point | Point[];
  swim?: number;
  algorithm?:
    | "astar"
    | "weighted"
    | "dijkstra"
    | "bfs"
    | "dfs"
    | "greedy"
    | "bidirectional"
    | "jps"
    | "theta"
    | "generic";
  heuristic?: "auto" | "octile" | "manhattan" | "euclidean" | "chebyshev" | "none" | "inconsistent";
  /** For "weighted". */
  weight?: number;
  /** A diagonal costs the square root of 2 times a straight step, not 1.4. */
  exact?: boolean;
  /** If no goal can be reached, get as close as possible. */
  closest?: boolean;
  costLimit?: number;
}

export interface Path {
  status: "found" | "unreachable" | "blocked" | "partial" | "limit";
  /** Null without a path. */
  cost: number | null;
  /** Both ends included; empty without a path. */
  path: Point[];
  expanded: number;
}

export interface SquadOptions {
  at: Point;
  size: number;
  /** From 1 to 100, and for swim from 0. A plain step takes 256 / speed ticks. */
  speeds: { walk: number; swim: number };
  /** It heads for the nearest goal of this group, from 0 to 7. */
  group?: number;
  /** Whether a unit that arrives starts again, as it does by default. */
  loop?: boolean;
}

/** Whatever is left out is as in the scene that the map came from. */
export interface SimulationOptions {
  goals?: (Point & { group?: number })[];
  squads?: SquadOptions[];
  seed?: number;
  /** Whether units that block each other may trade places. */
  trades?: boolean;
}

/** Whether the memory allowed for a colony's fields is holding it back. */
export interface FieldBudget {
  /** The scene's `routing.fieldBudget`. */
  bytes: number;
  /** The budget that would hold every field built so far. */
  neededBytes: number;
  /** How often a unit or a hiring had to wait for a field that did not fit. Above 0, the budget is costing work. */
  waits: number;
}

export interface SquadProgress {
  arrivals: number;
  /** Units that cannot reach a goal. */
  noRoute: number;
  /** The tick at which the last unit of a squad that does not loop arrived. */
  clearedAt: number | null;
}
