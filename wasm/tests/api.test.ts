import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as browserEntry from "../src/api/index.ts";
import * as nodeEntry from "../src/api/node.ts";
import { pathsIn, replaced } from "./support.ts";

const wayfield = await nodeEntry.loadWayfield();
const pond = () => wayfield.readMap("S.~.G\n..~..\n.....");
const [WEST, EAST] = [
  { x: 0, y: 0 },
  { x: 4, y: 0 },
];
const SQUAD = { at: WEST, size: 3, speeds: { walk: 16, swim: 0 }, loop: false };

test("the public API, from which nothing may ever be taken", async () => {
  const namesIn = (object) =>
    object === Object.prototype
      ? []
      : [...Object.getOwnPropertyNames(object), ...namesIn(Object.getPrototypeOf(object))];
  const members = (object) =>
    namesIn(object)
      .filter((name) => name !== "constructor")
      .sort()
      .join(" ");
  const map = await pond();
  for (const entry of [nodeEntry, browserEntry])
    expect(Object.keys(entry).sort()).toEqual(["InputError", "OutOfMemoryError", "loadWayfield"]);
  expect(members(wayfield)).toBe("createMap readGraph readLink readMap solvePuzzle");
  expect(members(map)).toBe(
    "addPortal addTerrain addUnitType cellAt cells center connected crowd dispose field fieldOfView " +
      "get getOneWay goals height lineOfSight link notices ownTerrains " +
      "path pathfinder portals range removePortal removeTerrain removeUnitType rules set setCells setOneWay setRules " +
      "setWeights simulate smooth starts terrains toScene unitTypes updatePortal updateTerrain updateUnitType weights width wouldBlock",
  );
  expect(members(map.field({ goals: [] }))).toBe(
    "cost costs directions dispose goalsLeftOut line next reached route setExtra setGoals",
  );
  expect(members(map.pathfinder())).toBe("dispose find setExtra");
  expect(members(wayfield.createMap(1, 1, { moves: "free" }).crowd())).toBe("dispose jams step");
  expect(members(map.simulate())).toBe(
    "arrivals checksum deliveries dispose fieldBudget positions set setGoals squads step tick trades units",
  );
});

test("a field agrees with a path, and follows its map's edits", async () => {
  const map = await pond();
  const field = map.field({ goals: [EAST] });
  expect([field.cost(WEST), field.reached]).toEqual([68, 13]);
  expect(map.path({ from: WEST, to: EAST })).toMatchObject({ status: "found", cost: 68 });
  expect(field.route(WEST).at(-1)).toEqual(EAST);

  map.set({ x: 2, y: 2 }, "wall");
  expect([field.cost(WEST), field.route(WEST)]).toEqual([null, []]);
  expect(map.path({ from: WEST, to: [EAST], swim: 5 }).cost).toBe(50);
  map.setRules({ wrap: true });
  expect(field.cost(WEST)).toBe(10);
});

test("a simulation runs the same from a link", async () => {
  const map = await pond();
  map.set({ x: 1, y: 1 }, "mud");
  const options = { goals: [EAST], squads: [SQUAD], seed: 7 };
  const runs = [
    map.simulate(options),
    (await wayfield.readLink(await map.link("https://example.org/", options))).simulate(),
  ];
  expect(runs[0].units()[0]).toEqual(WEST);
  for (const run of runs) run.step(300);
  expect(runs[0].checksum).toBe(runs[1].checksum);
  expect(runs[0].squads()).toEqual([{ arrivals: 3, noRoute: 0, clearedAt: expect.any(Number) }]);
  expect(runs[0].units()).toEqual([null, null, null]);
});

test("moves may be a number", () => {
  const map = wayfield.createMap(2, 2, { moves: 4 });
  expect(map.rules.moves).toBe("4");
  map.setRules({ moves: 8 });
  expect(map.rules.moves).toBe("8");
});

test("the engine loads from a path, a URL or its bytes", async () => {
  const bytes = readFileSync("wasm/dist/engine.wasm");
  for (const [entry, wasm] of [
    [nodeEntry, "wasm/dist/engine.wasm"],
    [nodeEntry, new URL("../dist/engine.wasm", import.meta.url)],
    [browserEntry, bytes],
    [browserEntry, new Uint8Array(bytes).buffer],
    [browserEntry, `data:application/wasm;base64,${bytes.toString("base64")}`],
  ])
    expect((await entry.loadWayfield({ wasm })).createMap(5, 1).path({ from: WEST, to: EAST }).cost).toBe(40);
});

test("path() takes the playground's tie-break and reopening", async () => {
  const trip = { from: WEST, to: { x: 11, y: 6 } };
  const open = wayfield.createMap(12, 7, { moves: 4 });
  expect(open.path({ ...trip, tieBreak: "lowest-h" }).expanded).toBeLessThan(20);
  expect(open.path({ ...trip, tieBreak: "highest-h" }).expanded).toBeGreaterThan(80);

  // The estimate hides the cheap way to 2, 0 until that cell has been closed.
  const detour = await wayfield.readMap(".5.......\n...######");
  detour.setRules({ moves: 4 });
  const heuristic = ({ x, y }) => (x === 0 && y === 1 ? 7 : 0);
  const costs = [true, false].map((reopen) => detour.path({ from: WEST, to: { x: 8, y: 0 }, heuristic, reopen }).cost);
  expect(costs).toEqual([100, 120]);
});

describe("bad arguments name their cause", async () => {
  const map = await pond();
  test.each([
    [() => wayfield.createMap(0, 5), "width must be a whole number from 1 to 4,096"],
    [() => wayfield.createMap(2, 2, { moves: 6 }), "In the rules, moves should be"],
    [() => wayfield.readMap(42), "must be a string or a Uint8Array"],
    [() => wayfield.readMap("...\n.."), "Line 2"],
    [() => map.get({ x: 5, y: 0 }), "x must be a whole number from 0 to 4"],
    [() => map.set(WEST, "lava"), "terrain should be"],
    [() => map.field(), "field()"],
    [() => map.field({ goals: [{ x: 1.5, y: 0 }] }), "goals.0.x must be a whole number"],
    [() => map.field({ goals: [EAST], swim: 7 }), "swim must be a whole number from 0 to 6"],
    [() => map.field({ goals: [EAST] }).cost({ x: Number.NaN, y: 0 }), "x must be"],
    [() => map.path({ from: WEST }), "to is missing"],
    [() => map.path({ from: WEST, to: EAST, algoritm: "jps" }), "algoritm is not known"],
    [() => map.path({ from: WEST, to: EAST, algorithm: "jps", swim: 5 }), "cost"],
    [() => map.simulate({ squads: [{ ...SQUAD, size: 50_001 }] }), "squads.0.size must be"],
    [() => map.simulate({ goals: [null] }), "goals.0"],
    [() => map.pathfinder().find(WEST, EAST, { unit: "tank" }), "In the options of find(), unit is not known"],
    [() => map.pathfinder().find(WEST, EAST, 3), "options of find()"],
    [() => nodeEntry.loadWayfield({ wasm: 7 }), "wasm must be a URL"],
    [() => nodeEntry.loadWayfield({ wasm: "no.wasm" }), "did not load from no.wasm"],
    [() => browserEntry.loadWayfield({ wasm: Uint8Array.of(1, 2) }), "did not load from those bytes"],
    [() => map.simulate().step(-1), "step()"],
    [() => map.link("nowhere"), "must be a URL"],
    [() => map.link("localhost:5173"), "The address given to link() must be a URL"],
    [() => map.link("https://example.org/", { seed: 0.5 }), "In the options of link(), seed must be a whole number"],
    [() => map.path({ from: WEST, to: { x: 9, y: 0 } }), "to.x must be a whole number from 0 to 4"],
    [() => map.path({ from: WEST, to: Array(2) }), "to.0 is missing"],
    [() => map.simulate({ goals: [{ x: -1, y: 0 }] }), "simulate(), goals.0.x must be a whole number from 0 to 4."],
    [() => map.simulate(Promise.resolve({})), "not an array or a promise"],
    [() => map.setRules([]), "not an array or a promise"],
    [() => wayfield.readMap(".".repeat(2 ** 26 + 1)), "limit of 64 MB"],
  ])("%#", async (call, cause) => {
    const error = await (async () => call())().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(nodeEntry.InputError);
    expect(error.message).toContain(cause);
  });
});

test("no wrong value, anywhere in the arguments, gets past the checks", async () => {
  const map = await pond();
  const field = map.field({ goals: [EAST] });
  const plan = { goals: [{ ...EAST, group: 0 }], squads: [{ ...SQUAD, group: 0 }], seed: 1, trades: true };
  const search = { algorithm: "weighted", heuristic: "auto", weight: 2, exact: true, closest: true, costLimit: 99 };
  const calls = [
    [wayfield, "createMap", 3, 3, { moves: "8", wrap: false }],
    [map, "get", WEST],
    [map, "set", WEST, "mud"],
    [map, "setRules", { moves: "4", wrap: true, diagonal: 15 }],
    [map, "field", { goals: [{ ...EAST, cost: 1 }], swim: 1, cap: 99 }],
    [map, "path", { from: WEST, to: [EAST], swim: 0, ...search }],
    [map, "simulate", plan],
    [map, "link", "https://example.org/", plan],
    [field, "cost", WEST],
    [field, "route", WEST],
    [map.simulate(), "step", 1],
    [map.simulate(), "set", WEST, "mud"],
    [map, "setCells", Uint8Array.of(0), { 0: "mud" }, { ...WEST, width: 1, height: 1 }],
    [map, "setWeights", Float32Array.of(2), { ...WEST, width: 1, height: 1 }],
    [map, "pathfinder", { algorithm: "astar", exact: true, landmarks: 2, swim: 1 }],
    [map, "range", { from: WEST, budget: 30, swim: 1 }],
    [map, "connected", { from: WEST, to: [EAST], swim: 1 }],
    [map, "wouldBlock", { cells: [WEST], from: WEST, to: EAST }],
    [map, "smooth", [WEST], { swim: 1 }],
    [map, "addPortal", { from: WEST, to: EAST, cost: 5, twoWay: true }],
    [map, "getOneWay", WEST],
    [map.pathfinder(), "find", WEST, EAST],
    [field, "next", WEST],
    [field, "setGoals", [EAST]],
  ];
  const wrong = [null, Number.NaN, Number.POSITIVE_INFINITY, -1, 2 ** 40, "1", [null], () => 1, Symbol(), 1n];
  for (const [object, method, ...args] of calls) {
    const call = async (given) => object[method](...given);
    await call(args);
    for (const path of pathsIn(args).filter(([index]) => !ArrayBuffer.isView(args[index]))) {
      // "1" is a formula, and a function is a heuristic too.
      const isRight = (value) => path.at(-1) === "heuristic" && (value === "1" || typeof value === "function");
      for (const value of wrong.filter((value) => !isRight(value))) {
        const given = replaced(args, path, value).map((arg, i) => (ArrayBuffer.isView(args[i]) ? args[i] : arg));
        await expect(call(given), `${method} ${path} ${String(value)}`).rejects.toThrow(nodeEntry.InputError);
      }
    }
  }
});

test("use after dispose() is an error, not a crash", async () => {
  const map = await pond();
  const [field, run] = [map.field({ goals: [EAST] }), map.simulate()];
  map.dispose();
  map.dispose();
  const uses = [
    () => map.rules,
    () => map.get(WEST),
    () => map.set(WEST, "mud"),
    () => map.setRules({}),
    () => map.field({ goals: [] }),
    () => map.path({ from: WEST, to: EAST }),
    () => map.simulate(),
    () => field.cost(WEST),
    () => field.route(WEST),
    () => field.reached,
  ];
  for (const use of uses) expect(use).toThrow("This map has been disposed.");
  await expect(map.link("https://example.org/")).rejects.toThrow("This map has been disposed.");
  run.step(5);
  for (const handle of [field, run]) handle.dispose();
  expect(() => field.reached).toThrow("This field has been disposed.");
  expect(() => run.step()).toThrow("This simulation has been disposed.");
});
