// A graph in Graphviz's DOT. An edge's cost is its weight or its label, and a node's estimate is its h.
import { type ASTNode, type DotASTNode, type EdgeASTNode, type EdgeTargetASTNode, parse } from "@ts-graphviz/ast";
import { messageOf } from "../errors.ts";
import { type GraphBuilder, isNumber } from "./builder.ts";

type Attributes = Record<string, string | undefined>;

function attributesOf(children: ASTNode[]): Attributes {
  return Object.fromEntries(
    children.flatMap((child) => (child.type === "Attribute" ? [[child.key.value, child.value.value.trim()]] : [])),
  );
}

const namesOf = (target: EdgeTargetASTNode): string[] =>
  (target.type === "NodeRef" ? [target] : target.children).map(({ id }) => id.value);

function readEdges(graph: GraphBuilder, { targets, children }: EdgeASTNode, defaults: Attributes): void {
  const own = attributesOf(children);
  const costIn = ({ weight, label }: Attributes): string | undefined =>
    weight ?? (isNumber(label ?? "") ? label : undefined);
  const { dir } = { ...defaults, ...own };
  const groups = targets.map(namesOf);
  for (const [index, heads] of groups.slice(1).entries()) {
    for (const tail of groups[index] ?? []) {
      for (const head of heads) {
        const [from, to] = dir === "back" ? [head, tail] : [tail, head];
        graph.edge(from, to, costIn(own) ?? costIn(defaults), dir === "forward" || dir === "back");
      }
    }
  }
}

function readStatements(graph: GraphBuilder, statements: ASTNode[], inherited: Attributes): void {
  let defaults = inherited;
  for (const statement of statements) {
    graph.line = statement.location?.start.line ?? graph.line;
    if (statement.type === "Edge") readEdges(graph, statement, defaults);
    if (statement.type === "Subgraph") readStatements(graph, statement.children, defaults);
    if (statement.type === "Graph")
      readStatements(graph, statement.children, { dir: statement.directed ? "forward" : "none" });
    if (statement.type === "AttributeList" && statement.kind === "Edge")
      defaults = { ...defaults, ...attributesOf(statement.children) };
    if (statement.type === "Node") {
      const { name } = graph.node(statement.id.value);
      const { h } = attributesOf(statement.children);
      if (h !== undefined) graph.estimate(name, h);
    }
  }
}

function treeOf(graph: GraphBuilder, text: string): DotASTNode {
  try {
    return parse(text);
  } catch (error) {
    const { cause } = error as { cause?: { location?: ASTNode["location"] } };
    const start = cause?.location?.start;
    graph.line = start?.line ?? 1;
    // The list of all that could have come next is of no help.
    const problem = messageOf(error).replace(/^Expected .* but (.*) found\.$/s, "$1 was not expected");
    return graph.fail(`this is not valid DOT (${problem.slice(0, 120)}${start ? ` at column ${start.column}` : ""})`);
  }
}

export function readDot(graph: GraphBuilder, lines: string[]): void {
  readStatements(graph, treeOf(graph, lines.join("\n")).children, {});
}
