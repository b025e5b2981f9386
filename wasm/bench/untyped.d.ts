// As much of the untyped peers as the benchmark uses.
declare module "pathfinding" {
  interface Grid {
    clone(): Grid;
  }
  type Heuristic = (dx: number, dy: number) => number;
  type Finder = new (options: {
    diagonalMovement: number;
    heuristic: Heuristic;
  }) => { findPath(fromX: number, fromY: number, toX: number, toY: number, grid: Grid): [number, number][] };
  const library: {
    Grid: new (walls: number[][]) => Grid;
    AStarFinder: Finder;
    JumpPointFinder: Finder;
    Heuristic: { manhattan: Heuristic; octile: Heuristic };
    DiagonalMovement: { Never: number; OnlyWhenNoObstacles: number };
  };
  export default library;
}

declare module "ndarray" {
  export default function ndarray(data: Uint8Array, shape: number[]): object;
}

declare module "l1-path-finder" {
  export default function createPlanner(walls: object): {
    search(fromRow: number, fromColumn: number, toRow: number, toColumn: number, path: number[]): number;
  };
}

declare module "fast-astar" {
  type Place = [number, number];
  export class Grid {
    constructor(size: { col: number; row: number });
    setObstacles(places: Place[]): void;
  }
  export class Astar {
    constructor(grid: Grid, options: { prefer: string });
    search(from: Place, to: Place, options: { rightAngle: boolean; optimalResult: boolean }): Promise<Place[] | null>;
  }
}
