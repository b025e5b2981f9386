// What a turn-based game asks of the package. The core's property tests check the answers on every rule.
import { describe, expect, test } from "vitest";
import { InputError, loadWayfield } from "../src/api/node.ts";

const wayfield = await loadWayfield();
const at = (x, y = 0) => ({ x, y });
const corridor = (length) => wayfield.createMap(length, 1);
const refusal = (call) => {
  try {
    call();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
};

describe("a range", () => {
  test("stops at a foe, passes a friend and ends in a zone of control", () => {
    const map = corridor(9);
    const range = map.range({
      from: at(4),
      budget: 90,
      blocked: [at(4), { ...at(2), name: "orc" }],
      passOnly: [at(5), at(4)],
      stopAt: [at(4), at(7)],
    });
    expect(range).toEqual({ cells: [at(4), at(3), at(6), at(7)], costs: [0, 10, 20, 30] });
    map.dispose();
    expect([7, 4, 5, 8].map((x) => range.pathTo(at(x)))).toEqual([[at(4), at(5), at(6), at(7)], [at(4)], [], []]);
    expect(structuredClone(range).costs).toEqual(range.costs);
    expect(refusal(() => range.pathTo(at(9)))).toBe(
      "In the point given to pathTo(), x must be a whole number from 0 to 8.",
    );
  });

  test("names a bad cell by its list and index", () => {
    expect(refusal(() => corridor(3).range({ from: at(0), budget: 1, stopAt: [at(1), at(0.5)] }))).toBe(
      "In the options of range(), stopAt.1.x must be a whole number.",
    );
  });
});

describe.each([
  ["path()", (map, from, to, options) => map.path({ from, to, ...options })],
  ["find()", (map, from, to, options) => map.pathfinder().find(from, to, options)],
])("%s", (_, search) => {
  test("goes round blocked cells, and is smoothed round them", () => {
    const map = wayfield.createMap(7, 3);
    const blocked = [at(0, 1), at(3, 1), at(3, 0)];
    const found = search(map, at(0, 1), at(6, 1), { blocked });
    blocked.length = 0;
    expect(found).toMatchObject({ status: "found", cost: 68, goal: 0 });
    expect(map.smooth(found).some(({ y }) => y === 2)).toBe(true);
    expect(search(map, at(0, 1), at(6, 1)).cost).toBe(60);
    expect(search(map, at(0, 1), at(6, 1), { blocked: [at(6, 1)] })).toMatchObject({ status: "blocked", goal: null });
  });

  test("walks up to the nearest of some chests, and says which", async () => {
    const map = await wayfield.readMap("#......#");
    expect(search(map, at(4), [at(0), at(7)], { within: 1 })).toMatchObject({ goal: 1, path: [at(4), at(5), at(6)] });
    expect(search(map, at(1), [at(7), at(0)], { within: 1 })).toMatchObject({ goal: 1, cost: 0 });
    expect(search(map, at(4), [at(0), at(7)])).toMatchObject({ status: "blocked", goal: null });
  });

  test("names a bad option", () => {
    const refusalOf = (options) => refusal(() => search(corridor(3), at(0), at(2), options));
    expect(refusalOf({ within: 101 })).toMatch(/within must be a whole number from 0 to 100/);
    expect(refusalOf({ blocked: at(1) })).toMatch(/blocked should be Array/);
    expect(refusalOf({ blocked: new Array(1) })).toMatch(/blocked.0 is missing/);
    expect(refusalOf({ block: [] })).toMatch(/block is not known/);
  });
});

test("path() keeps nothing from the call before", () => {
  const map = wayfield.createMap(6, 3);
  const trip = { from: at(0), to: at(5, 1) };
  const plain = map.path(trip);
  const others = [
    { algorithm: "dfs" },
    { heuristic: "dx / 9" },
    { extra: new Float32Array(18).fill(1) },
    { costLimit: 5 },
    { exact: true, trace: true },
    { blocked: [at(5, 1)], closest: true },
  ];
  for (const options of others) {
    expect(map.path({ ...trip, ...options })).not.toEqual(plain);
    expect(map.path(trip)).toEqual(plain);
  }
  expect(refusal(() => map.path({ ...trip, algorithm: "jps", blocked: [at(2)] }))).toMatch(/blocked cells/);
  expect(refusal(() => map.path({ from: at(0) }))).toBe("In the options of path(), to is missing.");
});

describe("sight", () => {
  test("follows walls and opaque terrains, which a link keeps", async () => {
    const map = corridor(6);
    map.addTerrain({ name: "smoke", opaque: true });
    map.set(at(3), "smoke");
    map.set(at(1), "water");
    const out = new Uint8Array(7).fill(9);
    expect(map.fieldOfView({ from: at(0) }, out)).toBe(out);
    expect([...out]).toEqual([1, 1, 1, 1, 0, 0, 9]);
    expect([...map.fieldOfView({ from: at(3), radius: 1.5 })]).toEqual([0, 0, 1, 1, 1, 0]);
    expect(map.toScene().version).toBe(3);
    const copy = await wayfield.readLink(await map.link("https://example.org/"));
    map.updateTerrain("smoke", { opaque: false });
    expect([copy.lineOfSight(at(0), at(5)), map.lineOfSight(at(0), at(5))]).toEqual([false, true]);
    expect(map.toScene().version).toBe(2);
  });

  test("names a bad argument", () => {
    const map = corridor(6);
    for (const radius of [-1, Number.NaN, "3"])
      expect(refusal(() => map.fieldOfView({ from: at(0), radius }))).toMatch(/radius must be a number of 0 or more/);
    expect(refusal(() => map.fieldOfView({ from: at(0) }, new Uint8Array(5)))).toMatch(/needs room for 6 values/);
    expect(refusal(() => map.lineOfSight(at(0), at(6)))).toMatch(/second point given to lineOfSight/);
  });
});

describe("a field", () => {
  const costsOf = (field, length) => [...field.costs(new Float32Array(length))];

  test("takes a copy of a starting cost for every cell, and keeps it through a bad one and a change of types", () => {
    const map = corridor(5);
    map.addUnitType({ name: "first" });
    map.addUnitType({ name: "second" });
    const goals = Float32Array.of(-12.5, Infinity, Infinity, Infinity, 3);
    const field = map.field({ goals, unit: "second" });
    goals[2] = Number.NaN;
    expect(refusal(() => field.setGoals(goals))).toMatch(/cost at 2, 0 is not a number/);
    expect(refusal(() => map.field({ goals }))).toMatch(/cost at 2, 0 is not a number/);
    expect(refusal(() => field.setGoals(new Float32Array(4)))).toMatch(/must have 5 values/);
    expect(refusal(() => field.setGoals(new Float64Array(5)))).toMatch(/list of points, or a Float32Array/);
    map.removeUnitType("first");
    expect(costsOf(field, 5)).toEqual([-12.5, -2.5, 7.5, 13, 3]);
    expect([[...field.costs()], field.cost(at(1)), field.next(at(2))]).toEqual([[0, 0, 8, 13, 3], -2.5, at(1)]);
    field.setGoals([at(4)]);
    expect(costsOf(field, 5)).toEqual([40, 30, 20, 10, 0]);
  });

  test("flees its goals, and follows them and the map", () => {
    const map = corridor(5);
    const field = map.field({ goals: [at(0)], flee: 1.2 });
    expect(costsOf(field, 5)).toEqual([-8, -18, -28, -38, -48]);
    map.set(at(3), "wall");
    expect([field.route(at(1)), field.cost(at(4))]).toEqual([[at(1), at(2)], null]);
    field.setGoals([at(2)]);
    expect(field.next(at(1))).toEqual(at(0));
    expect(refusal(() => map.field({ goals: [], flee: -1.2 }))).toMatch(/flee must be a number from 1 to 10/);
  });

  test("leads up to a solid goal", async () => {
    const field = (await wayfield.readMap("....#")).field({ goals: [at(4)], within: 2 });
    expect([costsOf(field, 5), field.goalsLeftOut]).toEqual([[20, 10, 0, 0, Infinity], 0]);
  });

  test("does not take an item's price for a starting cost", () => {
    const map = corridor(3);
    expect(refusal(() => map.field({ goals: [at(0), { ...at(2), name: "sword", cost: 150 }] }))).toMatch(
      /goals.1 has a cost among other members.*Pass \{ x, y \} to ignore it/,
    );
    const goals = [
      { ...at(0), name: "key" },
      { ...at(2), cost: 5 },
    ];
    expect(costsOf(map.field({ goals }), 3)).toEqual([0, 10, 5]);
  });
});
