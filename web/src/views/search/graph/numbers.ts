// The numbers that are written beside a node.
import type { StateView } from "#wasm/engine.ts";
import type { Graph } from "#wasm/graph/schema.ts";
import { algorithmInfo } from "#wasm/names.ts";
import type { Pane } from "#wasm/scene/schema.ts";
import { formatCost } from "../wording.ts";

export interface Numbering {
  usesEstimates: boolean;
  /** What they mean, for a legend. */
  legend: string;
  /** The working, and then the number that the open list is sorted by. */
  of(state: Pick<StateView, "g" | "h" | "f">): [string, string];
}

const number = (cost: number): string => formatCost(cost, "roads");

export function numberingOf({ algorithm, heuristic, weight }: Pane): Numbering {
  const { usesHeuristic, usesWeight, priority } = algorithmInfo(algorithm);
  if (!usesHeuristic || heuristic === "none")
    return { usesEstimates: false, legend: "g: cost so far", of: ({ g }) => ["g ", number(g)] };
  if (priority === "estimate")
    return {
      usesEstimates: true,
      legend: "g: cost so far. h: estimate",
      of: ({ g, h }) => [`g ${number(g)}, h `, number(h)],
    };
  const times = usesWeight ? `${weight}×` : "";
  return {
    usesEstimates: true,
    legend: `Cost so far (g) + ${times}estimate (h) = f`,
    of: ({ g, h, f }) => [`${number(g)}+${times}${number(h)}=`, number(f)],
  };
}

/** About as wide as they will get in a search of this graph. */
export function samplesOf({ nodes, edges }: Graph, numbering: Numbering): { full: string; brief: string } {
  const widest = (numbers: number[]): number =>
    numbers.reduce((a, b) => (number(b).length > number(a).length ? b : a), 0);
  const h = widest(nodes.map((node) => node.h ?? 0));
  const g = widest(edges.map(({ cost }) => cost * 3));
  const [working, key] = numbering.of({ g, h, f: g + h });
  return { full: working + key, brief: numbering.usesEstimates ? `h ${key}` : key };
}
