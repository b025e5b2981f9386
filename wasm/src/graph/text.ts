// A graph as text, one item a line: "A -> B 3", "A - B 3", "A B 3", "h A 7", "start A", "goal B", or a lone name.
import { type GraphBuilder, isNumber } from "./builder.ts";

const LONGEST_LINE = 400;
const ARROW = "<->|-?->|<--?|--|[→←↔]";
const TOKEN = new RegExp(`"((?:[^"]|"")*)"|[“”]([^“”]*)[“”]|(${ARROW}|(?:(?!${ARROW})[^\\s"])+|")`, "g");
const LINK = new RegExp(`^(${ARROW}|[-–—])$`);

interface Token {
  text: string;
  /** Empty if it was in quotes, which make a name of anything. */
  bare: string;
}

function tokensOf(line: string): Token[] {
  const plain = line.replace(/^\s*h\s*\((.+)\)\s*[=:]?\s*(?=\S+\s*(#|$))/, "h $1 ");
  const tokens = [...plain.matchAll(TOKEN)].map(([, inQuotes, inCurls, bare = ""]) => ({
    text: inQuotes?.replaceAll('""', '"') ?? inCurls ?? bare,
    bare,
  }));
  const comment = tokens.findIndex(({ bare }) => /^(#|\/\/)/.test(bare));
  return tokens
    .slice(0, comment < 0 ? undefined : comment)
    .filter(({ bare }) => bare !== ":" && bare !== "=")
    .map((token) => (token.bare ? { ...token, text: token.text.replace(/(?<=.)[:;]$/, "") } : token));
}

const nameOf = (tokens: Token[]): string => tokens.map(({ text }) => text).join(" ");

function readEdge(graph: GraphBuilder, left: Token[], link: string, right: Token[]): void {
  if (left.length === 0 || right.length === 0) graph.fail(`${link} needs a name on each side`);
  if (right.some(({ bare }) => LINK.test(bare))) graph.fail("a line holds one edge");
  const cost = right.length > 1 ? right.pop()?.text : undefined;
  const [forward, backward] = [/[>→]/.test(link), /[<←]/.test(link)];
  const [from, to] = backward && !forward ? [right, left] : [left, right];
  graph.edge(nameOf(from), nameOf(to), cost, forward !== backward);
}

function readItem(graph: GraphBuilder, tokens: Token[]): void {
  const [first, second, third] = tokens;
  const last = tokens.at(-1);
  if (!first || !last) return;
  if (tokens.some(({ bare }) => bare === '"')) graph.fail("a quotation mark is not closed");
  const link = tokens.findIndex(({ bare }) => LINK.test(bare));
  const word = first.bare && first.text;
  const hyphenated = /^([^-]+)-([^-]+)$/.exec(word);

  if (link >= 0) {
    readEdge(graph, tokens.slice(0, link), tokens[link]?.bare ?? "", tokens.slice(link + 1));
  } else if (!second) {
    graph.node(first.text);
  } else if (word === "h") {
    if (!third) graph.fail('an estimate is written as "h A 7"');
    graph.estimate(nameOf(tokens.slice(1, -1)), last.text);
  } else if (/^(start|goal)$/i.test(word) && !(third && isNumber(last.bare))) {
    graph.ends[/^s/i.test(word) ? "from" : "to"] = graph.node(nameOf(tokens.slice(1))).name;
  } else if (tokens.length > 3) {
    graph.fail('an edge is written as "A - B 3", or one way as "A -> B 3"');
  } else if (!third && isNumber(second.bare) && !isNumber(word)) {
    if (!hyphenated) graph.fail('an edge needs two names, as in "A - B 3", and an estimate is "h A 7"');
    graph.edge(hyphenated[1] ?? "", hyphenated[2] ?? "", second.text, false);
  } else {
    graph.edge(first.text, second.text, third?.text, false);
  }
}

export function readText(graph: GraphBuilder, lines: string[]): void {
  for (const [index, line] of lines.entries()) {
    graph.line = index + 1;
    if (/^\s*(#|\/\/)/.test(line)) continue;
    if (line.length > LONGEST_LINE) graph.fail(`it is longer than the limit of ${LONGEST_LINE} characters`);
    readItem(graph, tokensOf(line));
  }
}
