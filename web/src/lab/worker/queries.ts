// A .scen file, row by row, with every algorithm on a row before the next.
import type { Assessment, Engine, Point, RowOutcome, ScenarioRow, SearchSettings, World } from "#wasm/engine.ts";
import type { Algorithm } from "#wasm/names.ts";
import { DEFAULT_PANE, settingsOf } from "#wasm/scene/search.ts";
import { worldOf } from "#wasm/scene/world.ts";
import type { Drawing } from "../../worker/frames.ts";
import { plainQuery, Searcher } from "./searcher.ts";
import { type Report, reportInBatches, timeCall } from "./timing.ts";

/** In steps. Files round their lengths to as few as two decimals. */
const TOLERANCE = 0.01;
const MOST_WATER_REPEATS = 200;

export interface QueryJob {
  rows: ScenarioRow[];
  algorithms: Algorithm[];
  swim: number;
}

/** The cost is in steps. A row that travels on water alone has no count of expansions, since Search cannot show it. */
export type Answer = Pick<RowOutcome, "status" | "cost" | "mismatch"> & { expanded: number | null; ms: number };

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

function answerWatched(searcher: Searcher, { start, goal, length }: ScenarioRow): Answer {
  const { status, cost: tenths, counts, ms } = searcher.time(plainQuery(start, [goal], true));
  const cost = tenths / 10;
  const expectsPath = length > 0 || (start.x === goal.x && start.y === goal.y);
  const agrees = expectsPath ? status === "found" && Math.abs(cost - length) <= TOLERANCE : status === "unreachable";
  return { status, cost, mismatch: !agrees, expanded: counts.expanded, ms };
}

/** Only the engine's runner travels on water alone. It never goes back a row, so it is given many copies. */
function answerAfloat(engine: Engine, world: World, algorithm: Algorithm, row: ScenarioRow): Answer {
  const rows = Array.from({ length: MOST_WATER_REPEATS + 1 }, () => row);
  const runner = new engine.ScenarioRunner({ mapPath: "", rows }, settingsFor(algorithm));
  try {
    runner.prepare(world, 0);
    const { status, cost, mismatch } = runner.step();
    return { status, cost, mismatch, expanded: null, ms: timeCall(() => runner.step(), MOST_WATER_REPEATS) };
  } finally {
    runner.delete();
  }
}

function noticesOf(engine: Engine, world: World, { rows, swim }: QueryJob): string[] {
  const runner = new engine.ScenarioRunner({ mapPath: "", rows }, settingsFor("astar"));
  try {
    runner.prepare(world, swim);
    return runner.notices();
  } finally {
    runner.delete();
  }
}

export async function measureQueries(
  engine: Engine,
  scene: Drawing,
  job: QueryJob,
  report: Report<QueryNews>,
): Promise<void> {
  const { rows, algorithms, swim } = job;
  const middle = rows[rows.length >> 1];
  if (!middle) return;
  const sample = plainQuery(middle.start, [middle.goal], true);
  const world = worldOf(engine, scene);
  const searchers = new Map<Algorithm, Searcher>();

  function* answerRows(): Generator<AnsweredRow> {
    for (const row of rows) {
      const afloat = swim === 0 && isOnMap(row.start, scene.map) && world.terrainAt(row.start) === "water";
      const answers = [...searchers].map(([algorithm, searcher]) =>
        afloat ? answerAfloat(engine, world, algorithm, row) : answerWatched(searcher, row),
      );
      yield { ...row, afloat, answers };
    }
  }

  try {
    const assessed = algorithms.map((algorithm) => ({
      ...engine.assessGrid(world, swim, sample, settingsFor(algorithm)),
      algorithm,
    }));
    const entrants = assessed.filter(({ refusal }) => refusal === "none");
    const refused = assessed.filter(({ refusal }) => refusal !== "none");
    const heading = { notices: noticesOf(engine, world, job), entrants, refused };
    await report({ ...heading, rows: [] });
    if (entrants.length === 0) return;

    for (const { algorithm } of entrants) {
      searchers.set(algorithm, new Searcher(engine, world, swim, settingsFor(algorithm), sample));
    }
    await reportInBatches(answerRows(), (answered) => report({ ...heading, rows: answered }));
  } finally {
    for (const searcher of searchers.values()) searcher.dispose();
    world.delete();
  }
}
