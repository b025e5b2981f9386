// The package's public types. Costs are tenths of a step on plain land; (0, 0) is the top left.

export interface Point {
  x: number;
  y: number;
}

export type Terrain = "plain" | "wall" | "water" | "road" | "mud" | `rough${3 | 4 | 5 | 6 | 7 | 8 | 9}`;

/** A built-in terrain, or the name of one that was added. */
export type TerrainName = Terrain | (string & {});

export interface Area extends Point {
  width: number;
  height: number;
}

/** From a game's own values to terrains: an object, a list or a Map. */
export type Legend = Readonly<Record<number, TerrainName>> | ReadonlyMap<number, TerrainName>;

export interface OwnTerrain {
  name: string;
  /** From 1 to 90, or null if it cannot be entered. It is 10 by default. */
  cost?: number | null;
  /** Its character in a scene file. By default, a free letter. */
  symbol?: string;
  /** Like "#3f7d4a". */
  color?: string;
  look?: "flat" | "trees" | "liquid" | "solid";
  /** Whether it blocks sight, as a wall does. By default it does not. */
  opaque?: boolean;
}

export interface UnitType {
  name: string;
  /** From 1 to 4. It covers a square of this side, whose top left cell is its position. */
  size?: number;
  /** The swim class that gives its cost of water. */
  swim?: number;
  /** By terrain name, where it does not pay the usual cost: from 1 to 90, or null if it cannot enter. */
  costs?: Record<string, number | null>;
}

export interface Portal {
  from: Point;
  to: Point;
  /** From 1 to 10,000; 10 by default. */
  cost?: number;
  twoWay?: boolean;
}

/** No step into or out of a one-way cell may go against its arrow. */
export type Arrow = "^" | ">" | "v" | "<";

/** Who is moving. */
export interface MoverOptions {
  /** From 0, which cannot swim and is the default, to 6. */
  swim?: number;
  /** The name of a unit type, in place of a swim class. */
  unit?: string;
}

export interface Rules {
  /**
   * "8" allows a diagonal only if both cells beside it are passable; "8-cut" always does. Under "free", cells connect
   * as under "8", but fields and ranges measure travel at any angle. Hexagons have their odd or even rows ("-r")
   * pushed right, or columns ("-q") pushed down.
   */
  moves: "4" | "8" | "8-cut" | "free" | "hex-odd-r" | "hex-even-r" | "hex-odd-q" | "hex-even-q";
  /** Joins both pairs of opposite edges. Hexagons need an even number of the lines that are pushed in turn. */
  wrap: boolean;
  /** A diagonal's cost in tenths of a straight step, from 10 to 20. It is 14 unless set. */
  diagonal?: number;
}

/** Whatever is left out stays as it is. */
export interface RuleOptions extends Partial<Omit<Rules, "moves">> {
  moves?: Rules["moves"] | 4 | 8;
}

export interface CostOptions extends MoverOptions {
  /**
   * Tenths for each cell, row by row, that are added to any step into it. Infinity forbids entering the cell. The array
   * is copied.
   */
  extra?: Float32Array | null;
}

export interface FieldOptions extends CostOptions, Pick<FindOptions, "within"> {
  /**
   * Points, or a starting cost for every cell, row by row, which may be negative and is Infinity where there is no goal.
   * A point may start at a `cost` too. It must then have no other members, so that an item's price is not taken for one.
   */
  goals: (Point & { cost?: number })[] | Float32Array;
  /**
   * Leads away from the goals: each cell starts at -flee times its cost to them, `extra` aside. From 1 to 10. With 1.2, a
   * unit slips past a hunter to get out of a dead end.
   */
  flee?: number;
  /** Cells that cost more have no route. With `flee`, they are far enough. */
  cap?: number;
}

export interface FindOptions {
  /** Cells that cannot be entered, for this call alone. A diagonal may pass their corners, and the start is exempt. */
  blocked?: Point[];
  /** A goal is reached from any cell that would be within so many steps of it on an empty map. So it may be solid. */
  within?: number;
}

export interface PathOptions extends CostOptions, FindOptions {
  from: Point;
  /** With several, the path leads to the nearest. */
  to: Point | Point[];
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
  heuristic?: "auto" | "octile" | "manhattan" | "euclidean" | "chebyshev" | "hex" | "none" | "inconsistent";
  /** For "weighted". */
  weight?: number;
  /** Which comes first among nodes of equal priority. It is "lowest-h" by default. */
  tieBreak?: "lowest-h" | "highest-h" | "first-in" | "alphabetical";
  /** Whether a closed node is opened again when a cheaper way to it is found. By default the search decides. */
  reopen?: boolean;
  /** A diagonal costs the square root of 2 times a straight step, not 1.4. Any other `diagonal` stays as it is. */
  exact?: boolean;
  /** If no goal can be reached, get as close as possible. */
  closest?: boolean;
  costLimit?: number;
  /** For each 45 degrees (60 on hexagons) between one step and the next, up to 100,000. */
  turnCost?: number;
  /** Adds `order` to the result. */
  trace?: boolean;
}

/** What a heuristic knows of a cell. `dx` and `dy` are the distances to the goal along each axis. */
export interface HeuristicInputs extends Point {
  dx: number;
  dy: number;
  goalX: number;
  goalY: number;
}

export interface CustomPathOptions extends Omit<PathOptions, "heuristic"> {
  /** "landmarks"; or a formula or a function that gives steps, such as "max(dx, dy)". */
  heuristic?: string | ((cell: HeuristicInputs) => number);
}

export interface PathfinderOptions extends CostOptions, Pick<PathOptions, "algorithm" | "exact"> {
  /**
   * How many to build at once, up to 16. Each takes up to 4 bytes a cell. Without this or `algorithm`, they are built
   * once they pay; give 0 if the choice among equal paths must not depend on earlier queries.
   */
  landmarks?: number;
}

export interface TripOptions extends MoverOptions {
  from: Point;
  /** With several, any one will do. */
  to: Point | Point[];
}

export interface RangeOptions extends MoverOptions, Pick<FindOptions, "blocked"> {
  from: Point;
  budget: number;
  /** Cells that can be crossed, but are left out of the answer, such as those of friends. The start is exempt. */
  passOnly?: Point[];
  /** Cells that can be entered but not left, unless the unit starts there, such as a zone of control. */
  stopAt?: Point[];
}

export interface Reach {
  /** The cheapest first, which is the start. Empty if the unit cannot stand there. */
  cells: Point[];
  /** From the start to each. */
  costs: number[];
  /** The cells of a cheapest way to one of `cells`, with both ends; empty for any other. Later edits do not change it. */
  pathTo(cell: Point): Point[];
}

export interface ViewOptions {
  from: Point;
  /** In cells, from middle to middle; on hexagons, in steps. By default there is no limit. */
  radius?: number;
}

export interface Path {
  status: "found" | "unreachable" | "blocked" | "partial" | "limit";
  /** Null without a path. */
  cost: number | null;
  /** Both ends included; empty without a path. */
  path: Point[];
  /** The index in `to` of the goal that was reached, or null. */
  goal: number | null;
  expanded: number;
  /** With `trace`: the cells that were expanded. */
  order?: Point[];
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
  /** It runs from its goals instead. It never arrives, and stands wherever it can get no safer. */
  flees?: boolean;
  /** The name of a unit type. Its steps then take time in proportion to their cost, at the walking speed. */
  unit?: string;
}

/** Whatever is left out is as in the scene that the map came from. */
export interface SimulationOptions {
  goals?: (Point & { group?: number })[];
  squads?: SquadOptions[];
  seed?: number;
  /** Whether units that block each other may trade places. */
  trades?: boolean;
  /** Under free movement, whether units go round jams where that is quicker. They do unless told otherwise. */
  avoidJams?: boolean;
}

export interface SceneOptions extends SimulationOptions {
  title?: string;
  /** The scene opens on this search. Its `to` replaces the file's goals. */
  search?: MoverOptions &
    Pick<
      PathOptions,
      | "from"
      | "to"
      | "algorithm"
      | "heuristic"
      | "weight"
      | "tieBreak"
      | "reopen"
      | "exact"
      | "closest"
      | "costLimit"
      | "turnCost"
    >;
}

/** A scene file's parsed JSON. docs/formats.md describes its keys. */
export interface SceneData {
  format: "wayfield";
  version: number;
  [key: string]: unknown;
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

export interface LoadOptions {
  /**
   * The engine, for a bundler that does not carry it along: the URL of a copy of "wayfield/engine.wasm", or its bytes.
   * In Node.js, a string is a file's path.
   */
  wasm?: string | URL | ArrayBuffer | Uint8Array;
}

/** These overrule what readMap() would guess. docs/formats.md describes them. */
export interface ReadMapOptions {
  /** The level of an LDtk project. */
  level?: string;
  /** The layers whose filled cells are walls. Nothing else is then guessed. */
  walls?: string | readonly string[];
  /** A terrain's name for each value, tile, character, colour or layer: `{ 0: "plain", 5: "water" }`. */
  legend?: Readonly<Record<string | number, string>> | string;
  /** Which of a table's first row and first column are labels. */
  header?: "none" | "row" | "column" | "both";
  /** Whether a table's numbers, or a picture's greys, mark walls or are costs. */
  values?: "walls" | "weights";
  /** Reads a picture as weights, with these for its darkest pixel and its lightest. */
  costs?: readonly [darkest: number, lightest: number];
  /** What the cells of a Godot scene are, if its tile set is not among `files`. */
  grid?: "square" | Extract<Rules["moves"], `hex-${string}`>;
  /** Of the map that a picture becomes, in cells. */
  width?: number;
  /** The files that this one names, by name: a ROS map's image, LDtk's separate levels, Tiled's tilesets. */
  files?: Readonly<Record<string, string | Uint8Array>>;
}
