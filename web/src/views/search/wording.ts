// How searches are named and described to the user.

import type { Neighbour, SmoothPath, StateView } from "#wasm/engine.ts";
import { formatBrief } from "#wasm/format.ts";
import type { Heuristic, TieBreak } from "#wasm/names.ts";
import { algorithmInfo } from "#wasm/names.ts";
import { cellName, PROBLEM_FACTS, type Problem, sameCost } from "#wasm/scene/problems.ts";
import type { Pane } from "#wasm/scene/schema.ts";
import { drawing } from "../../document/current.ts";
import { wantsDiagram } from "../../document/view.ts";
import type { PaneFrame, SearchFrame } from "../../worker/protocol.ts";
import { rankingOf } from "./ranking.ts";

export const HEURISTIC_NAMES: Record<Heuristic, string> = {
  auto: "Automatic",
  octile: "Octile",
  manhattan: "Manhattan",
  euclidean: "Euclidean",
  chebyshev: "Chebyshev",
  hex: "Hex",
  none: "None",
  inconsistent: "Inconsistent",
  misplaced: "Misplaced tiles",
  landmarks: "Landmarks",
  own: "Your own",
};

const TIE_BREAK_NAMES: Record<TieBreak, string> = {
  "lowest-h": "Lowest h",
  "highest-h": "Highest h",
  "first-in": "First in",
  alphabetical: "Alphabetical",
};

/** A map's cells have no names, and go in the order of their numbers. */
export const tieBreakName = (tieBreak: TieBreak): string =>
  tieBreak === "alphabetical" && PROBLEM_FACTS[drawing.value.search.problem].onMap
    ? "Row by row"
    : TIE_BREAK_NAMES[tieBreak];

export const VERDICTS: Record<Neighbour["verdict"], { word: string; sign: string; colour: string }> = {
  new: { word: "new", sign: "+", colour: "#7ee0a3" },
  improved: { word: "improved", sign: "↓", colour: "#8fd0ff" },
  requeued: { word: "moved to the front", sign: "↑", colour: "#8fd0ff" },
  reopened: { word: "reopened", sign: "↻", colour: "#ff8fc4" },
  rejected: { word: "rejected", sign: "×", colour: "#c3cad4" },
  "over-limit": { word: "over the limit", sign: "!", colour: "#c3cad4" },
};

function algorithmName(pane: Pane): string {
  const { label, usesWeight, usesHeuristic } = algorithmInfo(pane.algorithm);
  const weight = usesWeight ? ` ×${pane.weight}` : "";
  const written = pane.heuristic === "own" && PROBLEM_FACTS[drawing.value.search.problem].onMap && pane.formula.trim();
  const name = written ? `h = ${written.replace(/^(.{32}).{2,}/su, "$1…")}` : HEURISTIC_NAMES[pane.heuristic];
  const heuristic = usesHeuristic && pane.heuristic !== "auto" ? `, ${name}` : "";
  return label + weight + heuristic;
}

/** What is added to a name, in turn, while several panes share it. */
const DISTINCTIONS: ((pane: Pane, index: number) => string)[] = [
  (pane) => (pane.reopen === null || !rankingOf(pane).byCost ? "" : pane.reopen ? ", reopening" : ", no reopening"),
  (pane) => (rankingOf(pane).byCost ? `, ties: ${tieBreakName(pane.tieBreak).toLowerCase()}` : ""),
  (_, index) => ` (pane ${index + 1})`,
];

/** No two of `panes` get the same name. */
export function paneName(pane: Pane, panes = drawing.value.search.panes): string {
  let name = algorithmName(pane);
  let namesakes = panes.filter((other) => algorithmName(other) === name);
  for (const distinction of DISTINCTIONS) {
    const own = distinction(pane, panes.indexOf(pane));
    const alike = namesakes.filter((other) => distinction(other, panes.indexOf(other)) === own);
    if (alike.length < namesakes.length) name += own;
    namesakes = alike;
  }
  return name;
}

/** A `brief` cost on a map has no ".0", as in the diagram look. */
export function formatCost(cost: number, problem: Problem, brief = wantsDiagram.value): string {
  const { onMap, format, round } = PROBLEM_FACTS[problem];
  return (onMap && brief ? formatBrief : format)(round(cost));
}

/** The working of f, and f. Where the rounded parts do not add up to the rounded whole, the sign is ≈. */
export function formatSum(
  { g, h, f }: Pick<StateView, "g" | "h" | "f">,
  weight: number,
  problem: Problem,
): [string, string] {
  const { round } = PROBLEM_FACTS[problem];
  const sign = Math.abs(round(g) + weight * round(h) - round(f)) < 1e-6 ? "=" : "≈";
  const times = weight === 1 ? "" : `${weight} × `;
  return [`${formatCost(g, problem)} + ${times}${formatCost(h, problem)} ${sign} `, formatCost(f, problem)];
}

export const stateName = (state: number, { problem, names }: SearchFrame): string =>
  PROBLEM_FACTS[problem].onMap ? cellName(state, drawing.value.map) : (names[state] ?? "");

function againstOptimum(cost: number, optimum: number | null, problem: Problem): string {
  if (optimum === null) return "";
  if (sameCost(cost, optimum, problem)) return " · optimal";
  if (optimum === 0) return " · not optimal";
  const percent = Math.abs(100 * (cost / optimum - 1));
  const amount = `${percent < 0.1 ? percent.toPrecision(1) : percent.toFixed(1)}%`;
  return cost > optimum ? ` · +${amount}` : ` · ${amount} under the grid's best`;
}

/** Both ways are measured by their true length through each terrain. */
export function savingOf({ cost, costBefore }: SmoothPath): string {
  const percent = costBefore > 0 ? 100 * (1 - cost / costBefore) : 0;
  return percent < 0.05 ? "smoothing saves nothing" : `smoothing saves ${percent.toFixed(1)}%`;
}

/** Empty until the moment shown is the search's end. */
export function outcomeOf(
  { result, ended, optimum }: Pick<PaneFrame, "result" | "ended" | "optimum">,
  problem: Problem,
  brief?: boolean,
): string {
  if (!ended || !result) return "";
  const cost = `cost ${formatCost(result.cost, problem, brief)}`;
  if (result.status === "found") return cost + againstOptimum(result.cost, optimum, problem);
  if (result.status === "cancelled" || (result.status === "limit" && result.limit !== "cost"))
    return "stopped at the node budget";
  // Under a cost limit, a search that promises nothing may give up on the only ways that keep within it.
  if (optimum !== null) return `missed a path of cost ${formatCost(optimum, problem, brief)}`;
  switch (result.status) {
    case "partial":
      return `as close as possible · ${cost}`;
    case "unreachable":
      return PROBLEM_FACTS[problem].unreachable;
    case "blocked":
      return "the start or the goal is blocked";
    case "refused":
      return "cannot run here";
    default:
      return "no path within the cost limit";
  }
}
