// The searches of every pane on one problem, recorded in slices.

import type {
  Assessment,
  Engine,
  GridQuery,
  SearchResult,
  SearchRun,
  SearchSettings,
  SmoothPath,
  World,
} from "#wasm/engine.ts";
import { type EstimateReport, loadGraph, stateOf, tripOf } from "#wasm/graph/graph.ts";
import { algorithmInfo, SOLVED_BOARD } from "#wasm/names.ts";
import { moverOf } from "#wasm/scene/rules.ts";
import type { Pane } from "#wasm/scene/schema.ts";
import { DEFAULT_PANE, queryOf, searchGoals, settingsOf } from "#wasm/scene/search.ts";
import { applyFormula } from "./formulas.ts";
import type { Drawing, FormulaReport } from "./frames.ts";

/** Shared by the panes. A traced node takes about 200 bytes. */
const NODE_BUDGET = 5_000_000;
const SLICE_EXPANSIONS = 4000;

export interface Runner {
  run: SearchRun;
  assessment: Assessment;
  astarWouldRun: boolean;
  formula: FormulaReport | null;
  result: SearchResult | null;
}

export interface Entrant extends Runner {
  /** A search that is sure to find the cheapest path under the same costs; often the entrant itself. */
  judge: Runner | null;
  /** Its path pulled taut, once that has been asked for. */
  smooth?: SmoothPath;
}

export class Race {
  readonly #engine: Engine;
  readonly #world: World;
  /** Kept from one race to the next, so that a drag does not allocate. */
  readonly #runs: SearchRun[] = [];
  #runners: Runner[] = [];
  entrants: Entrant[] = [];
  query: GridQuery | null = null;
  /** Of the graph, if that is the problem. */
  estimates: EstimateReport | null = null;

  constructor(engine: Engine, world: World) {
    this.#engine = engine;
    this.#world = world;
  }

  dispose(): void {
    for (const run of this.#runs) run.delete();
  }

  get running(): boolean {
    return this.#runners.some(({ result }) => !result);
  }

  begin(drawing: Drawing): void {
    const { problem, start, panes, exact } = drawing.search;
    const goals = searchGoals(drawing);
    const budget = Math.floor(NODE_BUDGET / panes.length);
    this.query = problem === "grid" && start && goals.length > 0 ? queryOf(drawing, start, goals, budget) : null;
    this.#runners = [];
    this.estimates = null;
    const entered = problem === "grid" && !this.query ? [] : panes;
    const runners = entered.map((pane) => this.#start(drawing, pane, exact, true));

    const judges = new Map<boolean, Runner>();
    for (const runner of runners) {
      if (runner.assessment.refusal === "none" && runner.assessment.guarantee === "optimal") judges.set(exact, runner);
    }
    this.entrants = runners.map((runner, index) => {
      // An any-angle search measures true lengths, so it is compared with the optimum under exact costs.
      const exactly = exact || algorithmInfo(entered[index]?.algorithm ?? "astar").anyAngle;
      const refused = runner.assessment.refusal !== "none";
      if (!refused && !judges.has(exactly)) judges.set(exactly, this.#start(drawing, DEFAULT_PANE, exactly, false));
      return Object.assign(runner, { judge: refused ? null : (judges.get(exactly) ?? null) });
    });
    for (const run of this.#runs.splice(this.#runners.length)) run.delete();
  }

  advanceUntil(deadline: number): void {
    do {
      for (const runner of this.#runners) {
        if (runner.result) continue;
        // Reopening lengthens a trace without taking new nodes, so the budget bounds expansions as well.
        if (runner.run.recorded() > NODE_BUDGET / this.entrants.length) runner.run.cancel();
        if (runner.run.advance(SLICE_EXPANSIONS) !== "running") runner.result = runner.run.result();
      }
    } while (this.running && performance.now() < deadline);
  }

  #start(drawing: Drawing, pane: Pane, exact: boolean, traced: boolean): Runner {
    const { search } = drawing;
    const engine = this.#engine;
    const index = this.#runners.length;
    const run = this.#runs[index] ?? new engine.SearchRun();
    this.#runs[index] = run;
    const settings = settingsOf(pane);

    let assess: (settings: SearchSettings) => Assessment;
    let formula: FormulaReport | null = null;
    if (this.query) {
      const query = { ...this.query, exact };
      const mover = moverOf(drawing, search);
      formula = applyFormula(engine, run, pane, { world: this.#world, mover, query });
      assess = (tried) => run.assess(this.#world, mover, query, tried);
      run.beginOnGrid(this.#world, mover, query, settings, traced);
    } else if (search.problem === "roads") {
      const { graph, from, to } = tripOf(search);
      this.estimates = loadGraph(engine, run, graph, to);
      // Older scenes name Romania's estimates by what they are.
      if (!search.graph && settings.heuristic === "euclidean") settings.heuristic = "own";
      assess = (tried) => engine.assessGraph(run, "roads", tried);
      run.beginOnGraph("roads", stateOf(graph, from), stateOf(graph, to), settings, traced);
    } else {
      const [start = 0, goal = 0] = [engine.boardState(search.board), engine.boardState(SOLVED_BOARD)];
      assess = (tried) => engine.assessGraph(run, "puzzle", tried);
      run.beginOnGraph("puzzle", start, goal, settings, traced);
    }
    const astarWouldRun = assess({ ...settings, algorithm: DEFAULT_PANE.algorithm }).refusal === "none";
    const assessment = { ...assess(settings), ...(formula?.mistake && { reason: formula.mistake }) };
    const runner = { run, assessment, astarWouldRun, formula, result: null };
    this.#runners.push(runner);
    return runner;
  }
}
