// The answers to a learner's questions, read from a finished search or field.
import type { FieldView, Point, SearchRun, StateView } from "#wasm/engine.ts";
import { algorithmInfo, HEADING_UNIT } from "#wasm/names.ts";
import type { Pane } from "#wasm/scene/schema.ts";
import { pointOf } from "#wasm/scene/search.ts";
import type { CostWorking, Guess } from "./frames.ts";

const HEADINGS = 8;
const TIE_TOLERANCE = 1e-6;

/** In a queue or a stack, the states that one expansion opened are tied: only the order of neighbours parts them. */
function ties({ algorithm }: Pane, state: StateView, next: StateView): boolean {
  if (state.condition !== "open" || state.side !== next.side) return false;
  const { priority } = algorithmInfo(algorithm);
  const byCost = priority === "total" || priority === "estimate";
  return byCost ? Math.abs(state.f - next.f) < TIE_TOLERANCE : state.openedAt === next.openedAt;
}

/** A `pick` of null asks for the answer. With `headings`, it is a cell and may be open in any. Null if nothing is next. */
export function judgeGuess(
  run: SearchRun,
  pane: Pane,
  expansion: number,
  pick: number | null,
  headings: boolean,
): Guess | null {
  if (expansion >= run.recorded()) return null;
  run.seek(expansion + 1, 0);
  const next = run.current();
  if (!next) return null;
  run.seek(expansion, undefined);
  if (pick === null || (headings ? next.state % HEADING_UNIT : next.state) === pick)
    return { picked: next, next, right: true };
  const states = Array.from({ length: headings ? HEADINGS + 1 : 1 }, (_, way) => run.state(pick + way * HEADING_UNIT));
  const [cheapest] = states.filter(({ condition }) => condition === "open").sort((a, b) => a.f - b.f);
  const tied = states.find((state) => ties(pane, state, next));
  return { picked: tied ?? cheapest ?? run.atCell(pick), next, right: tied !== undefined };
}

/** The cost that a cell has after `expansion`, or else the first that it gets. Null if the search never reaches it. */
export function searchWorking(
  run: SearchRun,
  expansion: number,
  at: Point,
  map: { width: number },
): CostWorking | null {
  const stateAfter = (moment: number): StateView => {
    run.seek(moment, undefined);
    return run.atCell(at.y * map.width + at.x);
  };
  let [early, late] = [Math.min(expansion, run.recorded()), run.recorded()];
  while (early < late) {
    const middle = Math.floor((early + late) / 2);
    if (stateAfter(middle).condition === "unseen") early = middle + 1;
    else late = middle;
  }
  const { condition, state, parent, g, h } = stateAfter(early);
  if (condition === "unseen") return null;
  const rest = run.state(parent).g;
  return { rest, step: g - rest, neighbour: parent === state ? null : pointOf(parent, map), estimate: h };
}

/** Null if the cell has no route. */
export function fieldWorking(view: FieldView, at: Point): CostWorking | null {
  const [first, neighbour] = view.route(at);
  if (!first) return null;
  const rest = neighbour ? view.costAt(neighbour) : 0;
  return { rest, step: view.costAt(at) - rest, neighbour: neighbour ?? null, estimate: null };
}
