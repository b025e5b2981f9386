// The command path, where what it is given is a graph.
import { toCsv } from "../src/csv.ts";
import type { Engine } from "../src/engine.ts";
import { InputError } from "../src/errors.ts";
import { MOST_ROWS, toMarkdown } from "../src/expansions.ts";
import { counted, formatCount } from "../src/format.ts";
import { describeFaults } from "../src/graph/faults.ts";
import { findGraphPath } from "../src/graph/find-path.ts";
import { stateOf, tripOf } from "../src/graph/graph.ts";
import { noticesOf, readGraph } from "../src/graph/read.ts";
import type { GraphTrip } from "../src/graph/schema.ts";
import { algorithmInfo } from "../src/names.ts";
import { formatOf, unpack } from "../src/scene/file.ts";
import type { Scene } from "../src/scene/schema.ts";
import { type Arguments, notify, type Report } from "./command.ts";
import { atPath, isLink, paneOf, readBytes } from "./input.ts";

const FOR_GRAPHS = ["from", "to", "algorithm", "heuristic", "weight", "tie-break", "trace", "table", "json"];
const FAULTS_LISTED = 10;

/** Those of --from and --to that are not X,Y. */
const namesIn = (args: Arguments): string[] =>
  [...args.all("from"), ...args.all("to")].filter((end) => !/^[-\d\s]+,[-\d\s]+$/.test(end));

/** Null unless the operand is a file that holds a graph. */
export async function graphInFile(engine: Engine, args: Arguments): Promise<GraphTrip | null> {
  const path = args.operand(0);
  if (isLink(path)) return null;
  const read = await atPath(path, async () => {
    const bytes = await unpack(await readBytes(path));
    const format = formatOf(engine, bytes);
    if (format === "graph") return readGraph(engine.decodeText(bytes));
    if (format !== "grid" || namesIn(args).length === 0) return null;
    // Edges between numbered nodes look just like a matrix. The names on the command line tell them apart.
    const maybe = await readGraph(engine.decodeText(bytes)).catch(() => null);
    return maybe?.graph.edges.length && namesIn(args).some((name) => stateOf(maybe.graph, name) >= 0) ? maybe : null;
  });
  if (read)
    noticesOf(
      read,
      ["from", "to"].filter((end) => !args.has(end)),
    ).forEach(notify);
  return read;
}

/** A scene that shows Romania also has a map, which is searched unless cities are named. */
export function graphInScene({ search }: Scene, args: Arguments): GraphTrip | null {
  const named = namesIn(args).length > 0;
  const placed = !named && (args.has("from") || args.has("to"));
  if (search.problem !== "roads" || placed || !(search.graph || named)) return null;
  return tripOf({ ...search, to: args.text("to") ?? search.to });
}

function faultLines(heading: string, faults: string[]): string[] {
  const more = faults.length > FAULTS_LISTED ? [`${formatCount(faults.length - FAULTS_LISTED)} more`] : [];
  return [...faults.slice(0, FAULTS_LISTED), ...more].map((fault) => `${heading}: ${fault}.`);
}

export function graphPath(engine: Engine, given: GraphTrip, args: Arguments): Report {
  const stray = args.given.find((option) => !FOR_GRAPHS.includes(option));
  if (stray) throw new InputError(`--${stray} does not apply to a graph.`);
  if (args.all("to").length > 1) throw new InputError("A search on a graph has one goal, so give --to once.");
  const heuristic = args.choice("heuristic", ["auto", "none"]) ?? "auto";
  const form = args.choice("table", ["csv", "markdown"]);
  const pane = { ...paneOf(args), heuristic };
  const [from, to] = [args.text("from")?.normalize() ?? given.from, args.text("to")?.normalize() ?? given.to];

  const wanted = { trace: args.has("trace"), table: form !== undefined };
  const { counts, ...result } = findGraphPath(engine, { graph: given.graph, from, to }, pane, wanted);
  const { cost, path, guarantee, order, table } = result;
  const json = { ...result, ...counts };
  if (table && counts.expanded > MOST_ROWS) notify(`The table stops after ${formatCount(MOST_ROWS)} expansions.`);
  if (table) return { json, lines: [(form === "csv" ? toCsv : toMarkdown)(table).trimEnd()] };

  const faults = describeFaults(result);
  const usesEstimates = heuristic === "auto" && algorithmInfo(pane.algorithm).usesHeuristic;
  const caveat = guarantee === "optimal" ? "" : " This search does not promise the cheapest path.";
  const lines = [
    cost === null ? "No path: the goal cannot be reached." : `Found a path that costs ${cost}.`,
    `Expanded ${counted(counts.expanded, "node")}.${caveat}`,
    path.join(" -> "),
    order ? `Order: ${order.join(", ")}` : "",
    ...(usesEstimates ? faultLines("Inadmissible", faults.inadmissible) : []),
    ...(usesEstimates ? faultLines("Inconsistent", faults.inconsistent) : []),
  ];
  return { json, lines: lines.filter(Boolean) };
}
