// What a turn-based game calls in every turn.
import { FOV } from "rot-js";
import type { GridMap, Point, Rules } from "../src/api/index.ts";
import { type Board, type Corpus, PLAIN, scattered, WALL } from "./corpus.ts";
import { rebuilder } from "./fields.ts";
import { bestInTurn, check, printHeadings, printRow, seededRandom } from "./measure.ts";

const SIDE = 256;
const ROUNDS = 21;
const CORNER = { x: 0, y: 0 };

/** Each piece of work is done this often in a round, since one takes less time than a clock can tell. */
const CALLS = 200;

function timeEach<Name extends string>(works: Record<Name, (call: number) => unknown>): Record<Name, number> {
  const entries = Object.entries<(call: number) => unknown>(works).map(([name, work]) => [
    name,
    () => {
      for (let call = 0; call < CALLS; call++) work(call);
    },
  ]);
  const best = Object.entries(bestInTurn(4 * ROUNDS, Object.fromEntries(entries)));
  return Object.fromEntries(best.map(([name, ms]) => [name, ms / CALLS])) as Record<Name, number>;
}

function report(work: string, ms: number, against: string, againstMs: number): void {
  printRow([work, ms, against, againstMs, ms / againstMs]);
}

function clearCells({ cells, width }: Board, count: number): Point[] {
  const random = seededRandom(8);
  const found: Point[] = [];
  while (found.length < count) {
    const cell = random(cells.length);
    if (cells[cell] === PLAIN) found.push({ x: cell % width, y: Math.floor(cell / width) });
  }
  return found;
}

/** Both sides clear an array of the whole map, and mark in it what they see. */
function benchSight(corpus: Corpus, name: string, board: Board): void {
  const map = corpus.mapOf(board);
  const eyes = clearCells(board, CALLS);
  const isOnMap = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < SIDE && y < SIDE;
  const letsLight = (x: number, y: number): boolean => isOnMap(x, y) && board.cells[y * SIDE + x] !== WALL;
  const seen = new Uint8Array(board.cells.length);
  const mark = (x: number, y: number): void => {
    if (isOnMap(x, y)) seen[y * SIDE + x] = 1;
  };
  const lookWith =
    (caster: { compute(x: number, y: number, radius: number, see: typeof mark): void }) => (call: number) => {
      const { x, y } = eyes[call] ?? CORNER;
      seen.fill(0);
      caster.compute(x, y, 10, mark);
    };
  const ms = timeEach({
    ours: (call) => map.fieldOfView({ from: eyes[call] ?? CORNER, radius: 10 }, seen),
    precise: lookWith(new FOV.PreciseShadowcasting(letsLight)),
    recursive: lookWith(new FOV.RecursiveShadowcasting(letsLight)),
  });
  const [eye = CORNER] = eyes;
  const isInSight = (to: Point): boolean => Math.hypot(to.x - eye.x, to.y - eye.y) <= 10 && map.lineOfSight(eye, to);
  const view = map.fieldOfView({ from: eye, radius: 10 });
  check(
    view.every((lit, cell) => (lit === 1) === isInSight({ x: cell % SIDE, y: Math.floor(cell / SIDE) })),
    `the view on ${name}`,
  );
  report(`\`fieldOfView\` at radius 10, ${name}`, ms.ours, "rot.js's precise shadowcasting", ms.precise);
  report(`\`fieldOfView\` again, ${name}`, ms.ours, "Its recursive shadowcasting", ms.recursive);
  map.dispose();
}

function benchStartingCosts(corpus: Corpus, moves: Rules["moves"]): void {
  const map = corpus.mapOf(scattered(SIDE), { moves });
  const [plain, explore, flee] = [
    map.field({ goals: [] }),
    map.field({ goals: [] }),
    map.field({ goals: [], flee: 1.2 }),
  ];
  const unexplored = Float32Array.from({ length: SIDE * SIDE }, (_, cell) => (cell % SIDE < SIDE / 2 ? Infinity : 0));
  const random = seededRandom(9);
  const noise = unexplored.map(() => random(100_000) / 100 - 500);
  const buildFrom = (goals: Float32Array) => () => {
    explore.setGoals(goals);
    explore.cost(CORNER);
  };
  const ms = bestInTurn(ROUNDS, {
    plain: rebuilder(plain, CORNER),
    explore: buildFrom(unexplored),
    noise: buildFrom(noise),
    flee: rebuilder(flee, CORNER),
  });
  check((flee.cost(CORNER) ?? 0) < 0 && flee.reached === plain.reached, "the field that flees");
  report(`Half the cells as goals, moves \`${moves}\``, ms.explore, "A plain build", ms.plain);
  report(`Any cost in every cell, moves \`${moves}\``, ms.noise, "A plain build", ms.plain);
  report(`\`flee\`, moves \`${moves}\``, ms.flee, "A plain build", ms.plain);
  map.dispose();
}

function benchShortCalls({ wayfield }: Corpus): void {
  const [small, large] = [wayfield.createMap(64, 64), wayfield.createMap(4096, 4096)];
  const [from, to, wall] = [
    { x: 20, y: 20 },
    { x: 23, y: 22 },
    { x: 20, y: 17 },
  ];
  const blocked = [
    { x: 21, y: 21 },
    { x: 22, y: 21 },
  ];
  for (const map of [small, large]) map.set(wall, "wall");
  const finder = small.pathfinder();
  const rangeOn = (map: GridMap) => () => map.range({ from, budget: 50, blocked });
  const ms = timeEach({
    find: () => finder.find(from, to),
    blocked: () => finder.find(from, to, { blocked }),
    path: () => small.path({ from, to }),
    closestSmall: () => small.path({ from, to: wall, closest: true }),
    closestLarge: () => large.path({ from, to: wall, closest: true }),
    rangeSmall: rangeOn(small),
    rangeLarge: rangeOn(large),
  });
  report("A short `map.path()`", ms.path, "A short `find`", ms.find);
  report("A short `find` round blocked cells", ms.blocked, "Without them", ms.find);
  report("`closest` to a wall 3 cells away, 4,096 a side", ms.closestLarge, "The same at 64", ms.closestSmall);
  report("A `range` of 5 steps, 4,096 a side", ms.rangeLarge, "The same at 64", ms.rangeSmall);
  for (const map of [small, large]) map.dispose();
}

export function benchTactics(corpus: Corpus): void {
  printHeadings(`In a turn, ${SIDE} a side unless it says otherwise`, ["Work", "ms", "Against", "ms", "Ratio"]);
  const board = scattered(SIDE);
  benchSight(corpus, "20% walls", board);
  benchSight(corpus, "open ground", { ...board, cells: new Uint8Array(board.cells.length) });
  for (const moves of ["4", "8", "free", "hex-odd-r"] as const) benchStartingCosts(corpus, moves);
  benchShortCalls(corpus);
}
