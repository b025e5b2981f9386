// A .scen file, row by row, with every algorithm on a row before the next.
import type {
  Assessment,
  Engine,
  Point,
  RowOutcome,
  ScenarioRow,
  ScenarioRunner,
  SearchSettings,
} from "#wasm/engine.ts";
import type { Algorithm } from "#wasm/names.ts";
import { DEFAULT_PANE, settingsOf } from "#wasm/scene/search.ts";
import { worldOf } from "#wasm/scene/world.ts";
import type { Drawing } from "../../../worker/protocol.ts";
import { plainQuery, searchTimer } from "./searcher.ts";
import { type Report, reportInBatches } from "./timing.ts";

interface QueryJob {
  rows: ScenarioRow[];
  algorithms: Algorithm[];
  mover: number;
  /** By the library's pathfinder, and not in the order that Search shows. */
  fast?: boolean;
}

/** The cost is in steps. */
export type Answer = Pick<RowOutcome, "status" | "cost" | "mismatch" | "expanded"> & { ms: number };

export interface AnsweredRow extends ScenarioRow {
  afloat: boolean;
  /** One for each entrant. */
  answers: Answer[];
}

export interface QueryNews {
  notices: string[];
  entrants: (Assessment & { algorithm: Algorithm })[];
  refused: QueryNews["entrants"];
  /** Those since the last report. */
  rows: AnsweredRow[];
}

export function isOnMap({ x, y }: Point, { width, height }: Drawing["map"]): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

const settingsFor = (algorithm: Algorithm): SearchSettings => settingsOf({ ...DEFAULT_PANE, algorithm });

/** `sample` warms the code up. */
function* answerRows(
  runner: ScenarioRunner,
  { rows, algorithms, fast }: Omit<QueryJob, "mover">,
  sample: ScenarioRow,
): Generator<AnsweredRow> {
  const searches = algorithms.map(settingsFor).map((settings) => {
    const answer = (row: ScenarioRow): RowOutcome =>
      fast ? runner.find(row, settings.algorithm) : runner.watch(row, settings);
    let outcome = answer(sample);
    const time = searchTimer((row) => (outcome = answer(row)), sample);
    return (row: ScenarioRow) => {
      const ms = time(row);
      return { ...outcome, ms };
    };
  });
  for (const row of rows) {
    const outcomes = searches.map((search) => search(row));
    const answers = outcomes.map(({ row: _row, afloat: _afloat, ...answer }) => answer);
    yield { ...row, afloat: outcomes.some(({ afloat }) => afloat), answers };
  }
}

export async function measureQueries(
  engine: Engine,
  scene: Drawing,
  { rows, algorithms, mover, fast }: QueryJob,
  report: Report<QueryNews>,
): Promise<void> {
  const sample = rows[rows.length >> 1];
  if (!sample) return;
  const world = worldOf(engine, scene);
  // Its own settings are for batches, which the Lab never runs. Dijkstra's have no kernel to prepare.
  const runner = new engine.ScenarioRunner({ mapPath: "", rows }, settingsFor("dijkstra"));
  try {
    runner.prepare(world, mover);
    const query = plainQuery(sample.start, [sample.goal], true);
    const assessed = algorithms.map((algorithm) => ({
      ...engine.assessGrid(world, mover, query, settingsFor(algorithm)),
      algorithm,
    }));
    const entrants = assessed.filter(({ refusal }) => refusal === "none");
    const refused = assessed.filter(({ refusal }) => refusal !== "none");
    const heading = { notices: runner.notices(), entrants, refused };
    await report({ ...heading, rows: [] });
    if (entrants.length === 0) return;

    const answered = answerRows(runner, { rows, fast, algorithms: entrants.map(({ algorithm }) => algorithm) }, sample);
    await reportInBatches(answered, (batch) => report({ ...heading, rows: batch }));
  } finally {
    runner.delete();
    world.delete();
  }
}
