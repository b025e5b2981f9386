// Running a .scen file, for the commands scen and conformance.
import { type Engine, type RowOutcome, type Scenario, type ScenarioSummary, unwrap } from "../src/engine.ts";
import { InputError } from "../src/errors.ts";
import { counted } from "../src/format.ts";
import { unpack } from "../src/scene/file.ts";
import { moverOf } from "../src/scene/rules.ts";
import type { Pane, Scene } from "../src/scene/schema.ts";
import { settingsOf } from "../src/scene/search.ts";
import { worldOf } from "../src/scene/world.ts";
import { timed } from "./command.ts";
import { atPath, readBytes } from "./input.ts";

export interface QueryRun extends ScenarioSummary {
  outcomes: (RowOutcome & { ms: number })[];
  notices: string[];
  /** Whether the algorithm promises the cheapest path on the grid. */
  optimal: boolean;
  ms: number;
  prepareMs: number;
}

export function loadQueries(engine: Engine, path: string): Promise<Scenario> {
  return atPath(path, async () => unwrap(engine.readScenario(await unpack(await readBytes(path)))));
}

export function runQueries(engine: Engine, scene: Scene, scenario: Scenario, pane: Pane): QueryRun {
  const world = worldOf(engine, scene);
  const runner = new engine.ScenarioRunner(scenario, settingsOf(pane));
  try {
    const prepareMs = timed(() => runner.prepare(world, moverOf(scene, scene.search)));
    const { refusal, reason, guarantee } = runner.assessment();
    if (refusal !== "none") throw new InputError(reason);

    const outcomes: QueryRun["outcomes"] = [];
    const ms = timed(() => {
      while (!runner.done()) {
        const start = performance.now();
        outcomes.push({ ...runner.step(), ms: performance.now() - start });
      }
    });
    return {
      ...runner.summary(),
      outcomes,
      notices: runner.notices(),
      optimal: guarantee === "optimal",
      ms,
      prepareMs,
    };
  } finally {
    runner.delete();
    world.delete();
  }
}

export function describeMismatch({ row, status, cost }: RowOutcome): string {
  const answer = status === "found" ? cost.toFixed(3) : status;
  const trip = `${row.start.x},${row.start.y} to ${row.goal.x},${row.goal.y}`;
  return `  line ${row.line}: ${trip} is ${answer}; the file says ${row.length}`;
}

export function describeCounts({ queries, mismatches }: Pick<ScenarioSummary, "queries" | "mismatches">): string {
  return `${counted(queries, "query", "queries")}, ${counted(mismatches, "mismatch", "mismatches")}`;
}
