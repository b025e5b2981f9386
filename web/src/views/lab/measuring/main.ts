// Everything that the Lab can ask of a worker.
import { expose } from "comlink";
import { type Engine, loadEngine, type Scenario, unwrap } from "#wasm/engine.ts";
import { checkSize } from "#wasm/limits.ts";
import { unpack } from "#wasm/scene/file.ts";
import { measureCrossing } from "./crossing.ts";
import { measureDoors } from "./doors.ts";
import { measureQueries } from "./queries.ts";
import { measureRouting } from "./routing.ts";

const loading = loadEngine();

function withEngine<Args extends unknown[], Result>(job: (engine: Engine, ...args: Args) => Promise<Result>) {
  return async (...args: Args): Promise<Result> => job(await loading, ...args);
}

async function readQueries(engine: Engine, file: Blob): Promise<Scenario> {
  checkSize(file.size, "The file");
  return unwrap(engine.readScenario(await unpack(new Uint8Array(await file.arrayBuffer()))));
}

const bench = {
  routing: withEngine(measureRouting),
  crossing: withEngine(measureCrossing),
  doors: withEngine(measureDoors),
  queries: withEngine(measureQueries),
  readQueries: withEngine(readQueries),
};

export type Bench = typeof bench;

expose(bench);
