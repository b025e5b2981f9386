// A graph as an adjacency matrix: a cell holds the cost from its row's node to its column's.
import { LIMITS } from "../limits.ts";
import type { GraphBuilder } from "./builder.ts";
import { findHeadings } from "./columns.ts";
import { isNumber } from "./numbers.ts";
import { decimalMarkOfCells, type Row } from "./rows.ts";

export interface Matrix {
  names: string[];
  /** Without their labels. */
  rows: Row[];
  labels: "none" | "top" | "both";
  /** Whether there are lines above it. */
  titled: boolean;
  /** The line of a row of units, such as km, under its headings. */
  unitsLine?: number;
}

const MOST_TITLES = 5;

const isNoEdge = (cell: string): boolean =>
  /^(0*([.,]0*)?(e[-+]0+)?|[-–—∞]|inf(inity)?|nan?|none|null|false)$/i.test(cell);
const isValue = (cell: string): boolean => isNoEdge(cell) || isNumber(cell) || /^true$/i.test(cell);

/** `size` cells of each row from `first` on. A row may leave out its last ones, if they are blank. */
function squareOf(rows: Row[], first: number, size: number): Row[] | undefined {
  const fits = ({ cells }: Row): boolean => cells.slice(first + size).every((cell) => !cell);
  if (size < 2 || rows.length !== size || !rows.every(fits)) return undefined;
  return rows.map(({ line, cells }) => ({ line, cells: cells.slice(first, first + size) }));
}

/** The column of each row's node, if the labels name the same nodes. They may differ in order, or else in case. */
function columnsOf(side: string[], top: string[]): number[] | undefined {
  if (side.length > LIMITS.graphNodes + 1) return undefined;
  const sameCase = (name: string, row: number): number => (top[row]?.toLowerCase() === name.toLowerCase() ? row : -1);
  const columns = side.map((name, row) => (top.includes(name) ? top.indexOf(name) : sameCase(name, row)));
  return !columns.includes(-1) && new Set(columns).size === side.length ? columns : undefined;
}

function matrixOf(all: Row[], spaced: boolean): Omit<Matrix, "titled"> | undefined {
  const [top, ...rest] = all;
  if (!top) return undefined;
  const isFull = (rows: Row[]): boolean => rows.every(({ cells }) => cells.length === rows.length);
  const hasValues = (rows: Row[]): boolean => rows.every(({ cells }) => cells.every(isValue));
  const hasNoLoops = (rows: Row[]): boolean => rows.every(({ cells }, node) => isNoEdge(cells[node] ?? ""));

  const side = rest.map(({ cells }) => cells[0] ?? "");
  const columns = columnsOf(side, top.cells.slice(-side.length));
  // With 0 in the corner, labels that are numbers may as well be the costs of node 0.
  const cornered =
    top.cells.length === side.length + 1 ? !isNumber(top.cells[0] ?? "") : top.cells.length === side.length;
  const body = columns && cornered ? squareOf(rest, 1, side.length) : undefined;
  if (columns && body && (isFull(body) || !spaced)) {
    const rows = body.map(({ line, cells }) => ({ line, cells: columns.map((column) => cells[column] ?? "") }));
    return { names: side, rows, labels: "both" };
  }

  const bare = squareOf(all, 0, all.length);
  if (bare && isFull(bare) && hasValues(bare) && hasNoLoops(bare))
    return { names: bare.map((_, node) => String(node)), rows: bare, labels: "none" };

  const headed = new Set(top.cells).size === top.cells.length ? squareOf(rest, 0, top.cells.length) : undefined;
  if (!headed || !isFull(headed) || !top.cells.every(Boolean)) return undefined;
  const hasNames = headed.length > 3 ? !top.cells.some(isNumber) : top.cells.every((cell) => /^[A-Z]$/.test(cell));
  // Three columns with other headings may be from, to and cost. A stray word is a fault in the matrix.
  const strays = headed.flatMap(({ cells }) => cells.filter((cell) => !isValue(cell))).length;
  const isMatrix = hasNames ? strays <= 1 : strays === 0 && hasNoLoops(headed);
  return isMatrix ? { names: top.cells, rows: headed, labels: "top" } : undefined;
}

/** Words that cannot be the names of nodes, since they repeat or are in brackets. The corner may hold a label. */
function holdsUnits({ cells }: Row): boolean {
  const units = cells.slice(cells.length > 2 ? 1 : 0).filter(Boolean);
  if (units.length === 0 || units.some(isValue)) return false;
  return new Set(units).size < units.length || units.every((unit) => /^[([].+[)\]]$/.test(unit));
}

/** `spaced` if blanks separate the cells, so that none can be empty. */
export function findMatrix(rows: Row[], spaced: boolean): Matrix | undefined {
  if (findHeadings(rows) >= 0) return undefined;
  for (let titles = 0; titles <= MOST_TITLES; titles++) {
    const under = rows[titles + 1];
    const headed = under && holdsUnits(under) && matrixOf(rows.slice(titles).toSpliced(1, 1), spaced);
    if (headed && headed.labels !== "none") return { ...headed, titled: titles > 0, unitsLine: under.line };
    const matrix = matrixOf(rows.slice(titles), spaced);
    if (matrix) return { ...matrix, titled: titles > 0 };
    const cells = rows[titles]?.cells.filter(Boolean) ?? [];
    const isSize = cells.length <= 2 && cells.every((cell) => cell === String(rows.length - titles - 1));
    if (!isSize && cells.length > 1 && isNumber(cells.at(-1) ?? "") && cells.length <= 3) break;
  }
  return undefined;
}

export function readMatrix(graph: GraphBuilder, matrix: Matrix, delimiter: string): void {
  const { names, rows, labels, titled, unitsLine } = matrix;
  const all = rows.flatMap(({ cells }) => cells);
  graph.decimalMark = decimalMarkOfCells(all, delimiter);
  const numbering = labels === "none" ? " Its nodes count from 0." : "";
  graph.notice("matrix", `Read as an adjacency matrix, from row to column, in which 0 is no edge.${numbering}`);
  if (titled) graph.notice("title", "The lines above the matrix are skipped.");
  if (unitsLine) graph.notice("units", `Line ${unitsLine} is read as units, and skipped.`);
  graph.line = rows[0]?.line ?? 1;
  for (const name of names) graph.node(name);

  const costOf = (from: number, to: number): string => (rows[from]?.cells[to] ?? "").replace(/^true$/i, "1");
  for (const [from, { line, cells }] of rows.entries()) {
    graph.line = line;
    for (const to of cells.keys()) {
      const cost = costOf(from, to);
      const oneWay = graph.amountOf(cost) !== graph.amountOf(costOf(to, from));
      if (!isNoEdge(cost)) graph.edge(names[from] ?? "", names[to] ?? "", cost, oneWay);
    }
  }
}
