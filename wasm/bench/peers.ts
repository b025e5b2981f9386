// The npm libraries that the benchmark compares with, each behind one interface.
import { Astar, Grid } from "fast-astar";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import createGraph from "ngraph.graph";
import { aStar } from "ngraph.path";
import PF from "pathfinding";

export type Place = [x: number, y: number];

export interface Board {
  width: number;
  /** Row by row: "." or "#". */
  cells: string;
  /** Moves 8 if true, else 4. */
  diagonals: boolean;
}

/** Sets a query up, which is not timed. What it returns finds the path's cost in steps. */
type Solver = (start: Place, goal: Place) => () => number | Promise<number>;

export interface Peer {
  name: string;
  /** Nothing if it cannot take the board. */
  prepare(board: Board): Solver | undefined;
}

/** A graph of objects for a larger map takes gigabytes. */
const MOST_GRAPH_CELLS = 300_000;

const placeOf = ({ width }: Board, cell: number): Place => [cell % width, Math.floor(cell / width)];
const distance = (a: Place, b: Place) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const lengthOf = (path: Place[]) => path.reduce((sum, at, i) => sum + distance(at, path[i - 1] ?? at), 0);
const wallsOf = ({ cells }: Board) => Uint8Array.from(cells, (cell) => Number(cell === "#"));
const heightOf = ({ cells, width }: Board) => cells.length / width;

function pathFindingJs(name: string, Finder: typeof PF.AStarFinder): Peer {
  return {
    name,
    prepare(board) {
      const walls = wallsOf(board);
      const row = (y: number) => [...walls.subarray(y * board.width, (y + 1) * board.width)];
      const grid = new PF.Grid(Array.from({ length: heightOf(board) }, (_, y) => row(y)));
      const { Never, OnlyWhenNoObstacles } = PF.DiagonalMovement;
      const finder = new Finder({
        diagonalMovement: board.diagonals ? OnlyWhenNoObstacles : Never,
        heuristic: board.diagonals ? PF.Heuristic.octile : PF.Heuristic.manhattan,
      });
      return (start, goal) => {
        // A search spoils its grid.
        const copy = grid.clone();
        return () => lengthOf(finder.findPath(...start, ...goal, copy));
      };
    },
  };
}

function prepareL1(board: Board): Solver | undefined {
  if (board.diagonals) return undefined;
  const planner = createPlanner(ndarray(wallsOf(board), [heightOf(board), board.width]));
  return (start, goal) => () => planner.search(start[1], start[0], goal[1], goal[0], []);
}

/** Its diagonals always cut corners. Left to choose, it takes a WebAssembly search that ignores `rightAngle`. */
function prepareFastAStar(board: Board): Solver | undefined {
  if (board.diagonals) return undefined;
  const grid = new Grid({ col: board.width, row: heightOf(board) });
  grid.setObstacles([...board.cells].flatMap((cell, i) => (cell === "#" ? [placeOf(board, i)] : [])));
  const finder = new Astar(grid, { prefer: "ultra" });
  const options = { rightAngle: true, optimalResult: true };
  return (start, goal) => async () => lengthOf((await finder.search(start, goal, options)) ?? []);
}

function prepareNgraph(board: Board): Solver | undefined {
  const { width, cells, diagonals } = board;
  if (cells.length > MOST_GRAPH_CELLS) return undefined;
  const open = (x: number, y: number) => x >= 0 && x < width && cells[y * width + x] === ".";
  const steps: Place[] = [
    [1, 0],
    [0, 1],
    [1, 1],
    [-1, 1],
  ];
  const graph = createGraph();
  for (let cell = 0; cell < cells.length; cell++) {
    const [x, y] = placeOf(board, cell);
    for (const [dx, dy] of steps.slice(0, diagonals ? 4 : 2)) {
      if (open(x, y) && open(x + dx, y + dy) && open(x + dx, y) && open(x, y + dy))
        graph.addLink(cell, cell + dy * width + dx);
    }
  }
  const at = (node: { id: string | number }) => placeOf(board, Number(node.id));
  const finder = aStar(graph, {
    distance: (a, b) => distance(at(a), at(b)),
    heuristic(a, b) {
      const [dx, dy] = [Math.abs(at(a)[0] - at(b)[0]), Math.abs(at(a)[1] - at(b)[1])];
      return dx + dy - (diagonals ? (2 - Math.SQRT2) * Math.min(dx, dy) : 0);
    },
  });
  return (start, goal) => () => lengthOf(finder.find(start[1] * width + start[0], goal[1] * width + goal[0]).map(at));
}

export const PEERS: Peer[] = [
  pathFindingJs("`pathfinding` A\\*", PF.AStarFinder),
  pathFindingJs("`pathfinding` jump point", PF.JumpPointFinder),
  { name: "`l1-path-finder`", prepare: prepareL1 },
  { name: "`fast-astar`", prepare: prepareFastAStar },
  { name: "`ngraph.path`", prepare: prepareNgraph },
];
