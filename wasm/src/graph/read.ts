// Reads a graph from text, an edge list or DOT, whichever it is. The parsers of the last two load on demand.
import { InputError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { GraphBuilder, type ReadGraph } from "./builder.ts";
import { readText } from "./text.ts";

const DOT_START = /^\s*(strict\s+)?(di)?graph(\s*("[^"]*"|[^\s{]+))?\s*(\{|$)/i;

/** Of an edge list; none if most lines are not rows of one. */
function delimiterOf(lines: string[]): string | undefined {
  const sample = lines.filter((line) => /^\s*[^\s#]/.test(line)).slice(0, 50);
  const outlines = sample.map((line) =>
    line
      .slice(0, 400)
      .replace(/"[^"]*"/g, "name")
      .replace(/ #.*|;\s*$/, "")
      .trim(),
  );
  const isRow = (line: string, delimiter: string): boolean =>
    line.includes(delimiter) && !/->|\s-\s|^[^,;\t]+ \d+,\d+$/.test(line);
  return ["\t", ";", ","].find(
    (delimiter) => outlines.filter((line) => isRow(line, delimiter)).length > sample.length / 2,
  );
}

export function checkGraphSize(length: number): void {
  if (length > LIMITS.graphText) throw new InputError("The graph is larger than the limit of 1 MB.");
}

export async function readGraph(text: string): Promise<ReadGraph> {
  checkGraphSize(text.length);
  // Chat programs put fences around text. They become blank lines, so that errors still name the right one.
  const lines = text
    .replace(/^\uFEFF/, "")
    .replaceAll("\u00A0", " ")
    .split(/\r\n?|\n/)
    .map((line) => (line.trimStart().startsWith("```") ? "" : line));
  const graph = new GraphBuilder();
  const isDot = text.includes("{") && lines.some((line) => DOT_START.test(line.slice(0, 400)));
  const delimiter = isDot ? undefined : delimiterOf(lines);
  if (isDot) (await import("./dot.ts")).readDot(graph, lines);
  else if (delimiter) (await import("./edge-list.ts")).readEdgeList(graph, lines, delimiter);
  else readText(graph, lines);
  return graph.finish();
}

/** Its notices, with one for the ends among `needed` that were guessed. */
export function noticesOf(read: ReadGraph, needed: string[] = ["from", "to"]): string[] {
  const ends = read.guessed.filter((end) => needed.includes(end));
  const guesses = ends.map((end) => `${read[end]} as the ${end === "from" ? "start" : "goal"}`);
  return [...read.notices, ...(ends.length > 0 ? [`Took ${guesses.join(" and ")}.`] : [])];
}
