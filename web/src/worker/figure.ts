// All that a figure shows of one pane's search, and the table of its expansions.
import type { Engine, SearchResult, SearchRun, StateView } from "#wasm/engine.ts";
import { type Expansion, expansionsOf } from "#wasm/expansions.ts";
import { tripOf } from "#wasm/graph/graph.ts";
import { HEADING_UNIT, PLAIN_COST } from "#wasm/names.ts";
import { moverOf } from "#wasm/scene/rules.ts";
import { pointOf } from "#wasm/scene/search.ts";
import { type Drawing, FIGURE, type Moment } from "./frames.ts";
import type { Workspace } from "./workspace.ts";

export interface FigureData {
  /** Those seen so far; on a map, without headings. Of a puzzle with too many for a tree, only the ones on the path. */
  states: StateView[];
  /** Of a puzzle, by state. */
  boards: Record<number, string>;
  /** Of each cell, in tenths; 0 for an obstacle. Null unless the problem is a map that is small enough. */
  cellCosts: Uint8Array | null;
  /** The result at the end, and until then the way to the state being expanded. */
  path: number[];
  expanded: number;
  seen: number;
  /** Null before the end. */
  result: SearchResult | null;
  /** Of the whole search, whatever the moment. */
  table: Expansion[];
  length: number;
}

function namer(engine: Engine, { search, map }: Drawing): (state: number) => string {
  if (search.problem === "puzzle") return (state) => engine.boardOf(state).replace(/\d{3}(?!$)/g, "$&/");
  if (search.problem === "roads") return (state) => tripOf(search).graph.nodes[state]?.name ?? "";
  return (state) => `[${Object.values(pointOf(state, map)).join(", ")}]`;
}

function boardsSeen(run: SearchRun, path: number[]): number[] {
  const { allocated, expanded } = run.counts();
  if (allocated > FIGURE.treeBoards) return path.slice(-FIGURE.pathBoards);
  const open = run.openList(allocated, "forward").map(({ state }) => state);
  return [...new Set([...run.expandedStates().subarray(0, expanded), ...open])];
}

export function figureOf(engine: Engine, workspace: Workspace, pane: number, moment: Moment): FigureData | null {
  const { drawing, world } = workspace;
  const { search, map } = drawing;
  const [entrant, settings] = [workspace.search.finish(drawing).entrants[pane], search.panes[pane]];
  if (!entrant || !settings || entrant.assessment.refusal !== "none") return null;
  const { run } = entrant;
  const onMap = search.problem === "grid";
  const table = expansionsOf(run, settings.algorithm, namer(engine, drawing), onMap ? PLAIN_COST : 1);

  const ended = moment.expansion >= run.recorded();
  run.seek(moment.expansion, ended ? undefined : (moment.neighbours ?? undefined));
  const current = run.current();
  const result = ended ? entrant.result : null;
  const path = Array.from(result ? result.states : current ? run.pathBack(current.state).reverse() : []);
  const fits = onMap && Math.max(map.width, map.height) <= FIGURE.side;
  const views = {
    grid: () => (fits ? engine.sampleSearch(run, world, { x: 0, y: 0, width: map.width, height: map.height }) : []),
    roads: () => tripOf(search).graph.nodes.map((_, state) => run.state(state)),
    puzzle: () => boardsSeen(run, path).map((state) => run.state(state)),
  }[search.problem]();
  const bare = (state: number): number => (onMap ? state % HEADING_UNIT : state);
  const states = views
    .filter(({ condition }) => condition !== "unseen")
    .map((view) => ({ ...view, state: bare(view.state), parent: bare(view.parent) }));
  const { expanded, allocated } = run.counts();
  return {
    states,
    boards:
      search.problem === "puzzle" ? Object.fromEntries(states.map(({ state }) => [state, engine.boardOf(state)])) : {},
    cellCosts: fits ? engine.cellCosts(world, moverOf(drawing, search)) : null,
    path: path.map(bare),
    expanded,
    seen: allocated,
    result,
    table,
    length: run.recorded(),
  };
}
