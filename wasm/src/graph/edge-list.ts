// A graph as a table with one edge a row: CSV, or cells copied from a spreadsheet.
import Papa from "papaparse";
import { quoted } from "../format.ts";
import { type GraphBuilder, isNumber } from "./builder.ts";

const HEADINGS = {
  from: /^(from|source|src|origin|node ?_?1|u)$/i,
  to: /^(to|target|dest|destination|dst|node ?_?2|v)$/i,
  cost: /^(cost|weight|length|distance|dist|km|time|w)\b/i,
  oneWay: /^(directed|one[-_ ]?way|type)$/i,
};
const ONE_WAY = /^(directed|true|yes|y|1|x|one[-_ ]?way)$/i;
const BOTH_WAYS = /^(undirected|false|no|n|0|both|)$/i;

interface Row {
  line: number;
  cells: string[];
}

/** -1 for a column that the table lacks. */
type Columns = Record<keyof typeof HEADINGS, number>;

function columnsOf({ cells }: Row): Columns | null {
  const find = (key: keyof Columns): number => cells.findIndex((cell) => HEADINGS[key].test(cell));
  const columns = { from: find("from"), to: find("to"), cost: find("cost"), oneWay: find("oneWay") };
  // u and v are also names of nodes.
  return columns.from >= 0 && columns.to >= 0 && !cells.some(isNumber) ? columns : null;
}

/** Takes the headings, and any titles above them, out of `rows`. */
function takeColumns(graph: GraphBuilder, rows: Row[]): Columns {
  for (const [index, row] of rows.slice(0, 5).entries()) {
    const columns = columnsOf(row);
    if (!columns || (index > 0 && row.cells.every((cell) => cell.length < 2))) continue;
    if (index > 0) graph.notice("title", `The lines above the headings, on line ${row.line}, are skipped.`);
    const other = row.cells.findIndex((cell, column) => cell && !Object.values(columns).includes(column));
    const guessesCost = columns.cost < 0 && other >= 0 && isNumber(rows[index + 1]?.cells[other] ?? "");
    if (guessesCost) graph.notice("column", `The column ${quoted(row.cells[other] ?? "")} is read as the cost.`);
    rows.splice(0, index + 1);
    return guessesCost ? { ...columns, cost: other } : columns;
  }
  const [first, second] = rows.map(({ cells }) => cells[2] ?? "");
  if (first && !isNumber(first) && isNumber(second ?? ""))
    graph.notice("title", `Line ${rows.shift()?.line} is read as the headings: from, to and cost.`);
  return { from: 0, to: 1, cost: 2, oneWay: -1 };
}

function rowsOf(graph: GraphBuilder, lines: string[], delimiter: string): Row[] {
  return lines.flatMap((text, index) => {
    graph.line = index + 1;
    if (/^\s*(#|sep=.\s*$|$)/.test(text)) return [];
    const { data, errors } = Papa.parse<string[]>(text.trimEnd(), { delimiter });
    if (errors.length > 0) graph.fail("a quotation mark is out of place");
    const cells = data[0]?.map((cell) => cell.trim()) ?? [];
    return cells.some(Boolean) ? [{ line: index + 1, cells }] : [];
  });
}

export function readEdgeList(graph: GraphBuilder, lines: string[], delimiter: string): void {
  const rows = rowsOf(graph, lines, delimiter);
  const columns = takeColumns(graph, rows);
  const items = rows.map(({ line, cells }) => {
    const [from = "", to = "", cost = "", way = ""] = Object.values(columns).map((column) => cells[column]);
    return { line, from, to, cost, way };
  });
  // In a graph that has a node named h, such a row is an edge.
  const hasEstimates = !items.some(({ to }) => to === "h");

  const costs = new Map(items.map(({ from, to, cost }) => [`${from}\n${to}`, cost]));
  const uneven = items.some(({ from, to, cost }) => (costs.get(`${to}\n${from}`) ?? cost) !== cost);
  if (columns.oneWay < 0) {
    const guess = uneven ? "one way, since some pairs have a different cost back" : "both ways";
    graph.notice("way", `Each edge runs ${guess}. A column "directed", of yes or no, would decide.`);
  }
  for (const { line, from, to, cost, way } of items) {
    graph.line = line;
    if (!from || !to) graph.fail("a row needs two names, and then a cost");
    if (!ONE_WAY.test(way) && !BOTH_WAYS.test(way))
      graph.fail(`${quoted(way)} should be yes or no, for a one-way edge`);
    if (from === "h" && hasEstimates) graph.estimate(to, cost);
    else graph.edge(from, to, cost || undefined, columns.oneWay < 0 ? uneven : ONE_WAY.test(way));
  }
}
