// A search in the diagram look. The pane and the figure both draw this.

import type { Point, StateView } from "#wasm/engine.ts";
import { algorithmInfo, HEADING_UNIT } from "#wasm/names.ts";
import type { Pane } from "#wasm/scene/schema.ts";
import { pointOf, searchGoals } from "#wasm/scene/search.ts";
import type { Diagram, Tag } from "../../../stage/canvas/diagram.ts";
import { DIAGRAM, INK, PATH } from "../../../stage/palette.ts";
import { tilingOf } from "../../../stage/tiling.ts";
import type { Board, Drawing } from "../../../worker/protocol.ts";
import { fillOf } from "../figures/paper.ts";
import { formatCost } from "../wording.ts";

export interface ShownSearch {
  board: Board | null | undefined;
  states: StateView[];
  /** The result if the search has ended, and until then the way to the state being expanded. */
  path: number[];
  ended: boolean;
  /** A way whose arrows are in ink. */
  pointedAt: number[];
  /** Besides the start and the goals. */
  tags: Tag[];
}

/** By cell: the one before it on `way`. */
const stepsBack = (way: number[]): Map<number, number> =>
  new Map(way.map((state, index) => [state % HEADING_UNIT, way[index - 1] ?? state]));

/** `underGrid` draws between the cells' colours and everything else. */
export function drawSearch(
  diagram: Diagram,
  drawing: Drawing,
  pane: Pane,
  shown: ShownSearch,
  underGrid?: () => void,
): void {
  const { board, states, path, ended } = shown;
  const tiling = tilingOf(drawing);
  const between = (from: Point, to: Point): Point => tiling.between(from, to, drawing.rules.wrap);
  const cellOf = (state: number): Point => pointOf(state, drawing.map);
  const [found, pointed] = [stepsBack(ended ? path : []), stepsBack(shown.pointedAt)];
  for (const state of states) diagram.fill(cellOf(state.state), fillOf(state));
  for (const cell of found.keys()) diagram.fill(cellOf(cell), DIAGRAM.path);
  underGrid?.();

  // Arrows between neighbours cannot show a jump or an any-angle step.
  for (const [index, to] of path.map(cellOf).entries()) {
    const from = cellOf(path[Math.max(index - 1, 0)] ?? 0);
    if (Math.round(tiling.span(between(from, to))) > 1) diagram.line([from, to], PATH);
  }
  diagram.grid(board, [
    ...[drawing.search.start ?? []].flat().map((at) => ({ at, name: "start", colour: INK })),
    ...searchGoals(drawing).map((at) => ({ at, name: "goal", colour: DIAGRAM.goal })),
    ...shown.tags,
  ]);

  // Along a way, each cell points to the one before it, even if it has a cheaper heading or was reached from the goal.
  for (const { state, parent } of states) {
    const [at, cell] = [cellOf(state), state % HEADING_UNIT];
    const before = pointed.get(cell) ?? found.get(cell);
    const colour = pointed.has(cell) ? INK : found.has(cell) ? PATH : DIAGRAM.arrow;
    diagram.arrow(at, between(at, cellOf(before ?? parent)), colour, before === undefined ? 1 : 1.3);
  }

  const write = (cost: number): string => formatCost(cost, "grid", true);
  const { usesHeuristic } = algorithmInfo(pane.algorithm);
  diagram.numbers(
    states.map(({ state, g, h, f }) =>
      usesHeuristic
        ? { at: cellOf(state), middle: write(f), corners: [write(g), write(h)] }
        : { at: cellOf(state), middle: write(g) },
    ),
  );
}
