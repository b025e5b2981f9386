// The same cells as hexagons: fields against the baseline on squares, and find against rot.js's A*.
import { Path } from "rot-js";
import type { Point } from "../src/api/index.ts";
import { type Corpus, type FieldBoard, heightOf, PLAIN, type QuerySet, type Trip } from "./corpus.ts";
import { rebuilder, timeRepairs } from "./fields.ts";
import { bestInTurn, check, milliseconds, printByMap } from "./measure.ts";

const SWIM = 5;
const ROUNDS = 11;
/** rot.js is slow, so it gets this many of a set's queries, and no further one once it has taken this long. */
const [SAMPLE, PATIENCE_MS] = [10, 3000];

function measureField(corpus: Corpus, board: FieldBoard): Record<string, number> {
  const { goal } = board;
  const on = (moves: "hex-odd-r" | "hex-odd-q") => {
    const map = corpus.mapOf(board, { moves, wrap: true });
    return { map, field: map.field({ goals: [goal], swim: SWIM }) };
  };
  const [rows, columns] = [on("hex-odd-r"), on("hex-odd-q")];
  const ms = bestInTurn(ROUNDS, {
    baseline: corpus.baselineField(board, SWIM),
    rows: rebuilder(rows.field, goal),
    columns: rebuilder(columns.field, goal),
  });
  const row = {
    "`field` ms": ms.baseline,
    "Wayfield ms": ms.rows,
    "Speed-up": ms.baseline / ms.rows,
    "Speed-up, flat tops": ms.baseline / ms.columns,
    "Repair, walls added": ms.rows / timeRepairs(rows.map, rows.field, "wall", 3),
  };
  for (const { map, field } of [rows, columns]) {
    const from = { x: board.width >> 1, y: heightOf(board) >> 1 };
    check(field.cost(from) === map.path({ from, to: goal, swim: SWIM }).cost, `the hex field on ${board.name}`);
    map.dispose();
  }
  return row;
}

/** It gives a path's steps. rot.js counts half cells along a row, and odd rows start at 1. */
function rotSolver({ width, cells }: QuerySet): (trip: Trip) => number {
  const doubled = ({ x, y }: Point): [number, number] => [2 * x + (y & 1), y];
  const isOpen = (x: number, y: number): boolean => x >= 0 && x < 2 * width && cells[y * width + (x >> 1)] === PLAIN;
  return ({ from, to }) => {
    let steps = -1;
    new Path.AStar(...doubled(to), isOpen, { topology: 6 }).compute(...doubled(from), () => steps++);
    return steps;
  };
}

function measureFind(corpus: Corpus, set: QuerySet): Record<string, number> {
  const map = corpus.mapOf(set, { moves: "hex-odd-r" });
  const [finder, solve] = [map.pathfinder({ landmarks: 0 }), rotSolver(set)];
  const every = Math.ceil(set.trips.length / SAMPLE);
  const total = { theirs: 0, ours: 0, queries: 0 };
  for (const trip of set.trips.filter((_, index) => index % every === every >> 1)) {
    const { cost } = finder.find(trip.from, trip.to);
    if (!cost) continue;
    total.ours += milliseconds(() => finder.find(trip.from, trip.to));
    total.theirs += milliseconds(() => check(solve(trip) * 10 === cost, `a hex path on ${set.name}`));
    total.queries++;
    if (total.theirs > PATIENCE_MS) break;
  }
  map.dispose();
  const { theirs, ours, queries } = total;
  return { "rot.js ms": theirs / queries, "`find` ms": ours / queries, "Speed-up": theirs / ours };
}

export function benchHexagons(corpus: Corpus): void {
  printByMap("Fields on hexagons", corpus.fields, (board) => measureField(corpus, board));
  const sets = corpus.queries.filter(({ inMean, trips }) => inMean && trips.length <= 1000);
  printByMap("Searches on hexagons", sets, (set) => measureFind(corpus, set));
}
