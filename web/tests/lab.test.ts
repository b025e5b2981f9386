import { expect, test } from "vitest";
import { unwrap } from "../../wasm/src/engine.ts";
import { loadEngineFromDisk } from "../../wasm/src/node.ts";
import { openFile } from "../../wasm/src/scene/file.ts";
import { DEFAULT_PANE, settingsOf } from "../../wasm/src/scene/search.ts";
import { worldOf } from "../../wasm/src/scene/world.ts";
import { crossingOf, crowdTimes } from "../src/views/lab/crossing/crowds.ts";
import { toCsv } from "../src/views/lab/csv.ts";
import { drawStarts } from "../src/views/lab/measuring/crossing.ts";
import { measureQueries } from "../src/views/lab/measuring/queries.ts";
import { placeGoal } from "../src/views/lab/queries/place-goal.ts";
import { deviation, median } from "../src/views/lab/statistics.ts";

const engine = await loadEngineFromDisk();
const bytesOf = (text) => new TextEncoder().encode(text);
const { scene } = await openFile(engine, bytesOf("...#.\n.#.#.\n...##\n~~~~~\n"));

test("text in a CSV is quoted, and never a formula", () => {
  const texts = ['a "b", c\nd', "=1+1", "+1", "-1", "@x", "\t=1"];
  expect(toCsv(texts.map((text) => ({ text, number: -1.5, none: null }))).split(",-1.5,\r\n")).toEqual([
    'text,number,none\r\n"a ""b"", c\nd"',
    ...texts.slice(1).map((text) => `"'${text}"`),
    "",
  ]);
});

test("the median sorts by value, and the deviation is a sample's", () => {
  expect([median([10, 9, 100]), median([4, 1, 3, 2])]).toEqual([10, 2.5]);
  expect([deviation([1, 3, 5]), deviation([1])]).toEqual([2, null]);
});

test("crowds are made of the measured units, and cross the field where they first take longer", () => {
  expect(crowdTimes([1, 3, 2, 6])).toEqual([
    { units: 1, meanMs: 3, leastMs: 1, mostMs: 6 },
    { units: 2, meanMs: 6, leastMs: 4, mostMs: 8 },
    { units: 4, meanMs: 12, leastMs: 12, mostMs: 12 },
  ]);
  expect([2, 6, 7, 12].map((fieldMs) => crossingOf(fieldMs, [1, 3, 2, 6]))).toEqual([1, 3, 3, null]);
});

test("starts follow the seed, and are the cells that can reach the goal", () => {
  const field = new engine.Field(worldOf(engine, scene), 0, [{ at: { x: 0, y: 0 }, cost: 0 }], undefined, "auto");
  const draw = (seed) => drawStarts(field, { ...scene, seed }, 200).map(({ x, y }) => `${x}${y}`);
  expect([...new Set(draw(1))].sort()).toEqual(["00", "01", "02", "10", "12", "20", "21", "22"]);
  expect(draw(1)).toEqual(draw(1));
  expect(draw(1)).not.toEqual(draw(2));
});

test("rows are judged as the engine's runner judges them", async () => {
  const trips = [
    "0 0 2 2 4",
    "0 0 2 2 4.02",
    "0 0 0 0 0",
    "0 0 4 0 0",
    "0 0 2 0 0",
    "1 1 0 0 2",
    "9 9 0 0 2",
    "0 3 4 3 4",
  ];
  const scenario = unwrap(
    engine.readScenario(bytesOf(`version 1\n${trips.map((trip) => `0 m 5 4 ${trip}\n`).join("")}`)),
  );
  const rows = [];
  await measureQueries(engine, scene, { rows: scenario.rows, algorithms: ["astar"], mover: 0 }, (news) =>
    rows.push(...news.rows),
  );

  const runner = new engine.ScenarioRunner(scenario, settingsOf(DEFAULT_PANE));
  runner.prepare(worldOf(engine, scene), 0);
  const verdict = ({ status, cost, mismatch }) => ({ status, cost, mismatch });
  expect(rows.map(({ answers }) => verdict(answers[0]))).toEqual(trips.map(() => verdict(runner.step())));
  expect(rows.filter(({ answers }) => answers[0].mismatch).map(({ line }) => line)).toEqual([3, 6, 7, 8]);
  expect(rows.filter(({ afloat }) => afloat).map(({ line }) => line)).toEqual([9]);
  expect(rows.at(-1).answers[0].expanded).toBe(5);

  const fast = [];
  await measureQueries(engine, scene, { rows: scenario.rows, algorithms: ["astar"], mover: 0, fast: true }, (news) =>
    fast.push(...news.rows),
  );
  expect(fast.map(({ answers }) => verdict(answers[0]))).toEqual(rows.map(({ answers }) => verdict(answers[0])));
});

test("a row's goal takes a free group, and replaces only the last row's", () => {
  const goals = [{ at: { x: 0, y: 0 }, group: 0 }];
  const squads = [{ role: "marcher", group: 1 }];
  const first = placeGoal({ goals, squads }, { x: 1, y: 1 });
  const second = placeGoal({ goals: first.goals, squads }, { x: 2, y: 2 });
  expect(second).toEqual({ goals: [...goals, { at: { x: 2, y: 2 }, group: 2 }], group: 2 });
  const everyGroup = Array.from({ length: 8 }, (_, group) => ({ ...goals[0], group }));
  expect(placeGoal({ goals: everyGroup, squads }, { x: 1, y: 1 })).toBeNull();
});
