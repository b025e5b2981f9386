// Why a guess at the next expansion is right or wrong, in the search's own numbers.
import type { StateView } from "#wasm/engine.ts";
import { capitalised } from "#wasm/format.ts";
import { algorithmInfo } from "#wasm/names.ts";
import type { Pane } from "#wasm/scene/schema.ts";
import type { Guess, SearchFrame } from "../../worker/protocol.ts";
import { formatCost, formatSum, STATE_NOUNS, stateName } from "./wording.ts";

interface Ranking {
  /** Follows "Another cell has". */
  of(state: StateView): string;
  working(state: StateView): string;
  best: string;
}

function rankingOf({ algorithm, weight }: Pane, { problem }: SearchFrame): Ranking {
  const { priority, usesHeuristic, usesWeight } = algorithmInfo(algorithm);
  const by = (name: string, key: "g" | "h" | "f"): Ranking => ({
    of: (state) => `${name} of ${formatCost(state[key], problem)}`,
    working: (state) => `its ${name.replace(/^an? /, "")} is ${formatCost(state[key], problem)}`,
    best: "which is the lowest",
  });
  if (priority === "estimate") return by("an estimate", "h");
  if (priority === "total" && !usesHeuristic) return by("a cost so far", "g");
  if (priority === "total") {
    const working = (state: StateView): string =>
      `its total is ${formatSum(state, usesWeight ? weight : 1, problem).join("")}`;
    return { ...by("a total", "f"), working };
  }
  const since = ({ openedAt }: StateView): string => `waited since expansion ${openedAt}`;
  const best = priority === "arrival" ? "and none has waited longer" : "and none is newer";
  return { of: since, working: (state) => `it has ${since(state)}`, best };
}

/** What may have made a wrong choice look good. */
function lure({ picked, next }: Guess, { algorithm }: Pane): string {
  const { priority, usesHeuristic } = algorithmInfo(algorithm);
  if (!usesHeuristic) return "";
  if (priority === "total" && picked.h < next.h) return "Its estimate is small, but ";
  return picked.g < next.g ? "It is cheap to reach, but " : "";
}

export function explainGuess(guess: Guess, pane: Pane, frame: SearchFrame): string {
  const { picked, next, right } = guess;
  const noun = STATE_NOUNS[frame.problem].toLowerCase();
  const ranking = rankingOf(pane, frame);
  const name = ({ state }: StateView): string => `${frame.problem === "grid" ? "cell " : ""}${stateName(state, frame)}`;
  if (right) {
    const reason = `For ${name(picked)}, ${ranking.working(picked)}, ${ranking.best}.`;
    return picked.state === next.state
      ? reason
      : `${reason} It ties with ${name(next)}, which the tie-break takes first.`;
  }
  if (picked.condition === "unseen")
    return `The search has not reached ${name(picked)} yet. It chooses among those that are open.`;
  if (picked.condition === "closed")
    return `The search closed ${name(picked)} at expansion ${picked.closedAt}. It chooses among those that are still open.`;
  if (picked.side !== next.side) return "That belongs to the search from the other end, and it is not that one's turn.";
  const rival = ranking.of(next) === ranking.of(picked) ? "a little less, before rounding" : ranking.of(next);
  return `${capitalised(lure(guess, pane) + ranking.working(picked))}. Another ${noun} has ${rival}.`;
}
