// A graph as the text that text.ts reads.
import type { GraphTrip } from "./schema.ts";

function written(name: string): string {
  const plain = /^[\p{L}\p{N}_.']+$/u.test(name) && !/^(h|start|goal)$/i.test(name);
  return plain || name === "H" ? name : `"${name.replaceAll('"', '""')}"`;
}

export function writeGraph({ graph: { nodes, edges }, from, to }: GraphTrip): string {
  const mentioned = new Set([from, to, ...edges.flatMap((edge) => [edge.from, edge.to])]);
  const parts = [
    [`start ${written(from)}`, `goal ${written(to)}`],
    edges.map((edge) => `${written(edge.from)} ${edge.oneWay ? "->" : "-"} ${written(edge.to)} ${edge.cost}`),
    nodes.flatMap(({ name, h }) => (h !== null ? `h ${written(name)} ${h}` : mentioned.has(name) ? [] : written(name))),
  ];
  return `${parts.flatMap((lines) => lines.join("\n") || []).join("\n\n")}\n`;
}
