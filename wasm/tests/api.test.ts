import { describe, expect, test } from "vitest";
import * as browserEntry from "../src/api/index.ts";
import * as nodeEntry from "../src/api/node.ts";

const wayfield = await nodeEntry.loadWayfield();
const pond = () => wayfield.readMap("S.~.G\n..~..\n.....");
const [WEST, EAST] = [
  { x: 0, y: 0 },
  { x: 4, y: 0 },
];
const SQUAD = { at: WEST, size: 3, speeds: { walk: 16, swim: 0 }, loop: false };

test("the public API, from which nothing may ever be taken", async () => {
  const members = (object) =>
    [...Object.keys(object), ...Object.getOwnPropertyNames(Object.getPrototypeOf(object))]
      .filter((name) => name !== "constructor")
      .sort()
      .join(" ");
  const map = await pond();
  for (const entry of [nodeEntry, browserEntry])
    expect(Object.keys(entry).sort()).toEqual(["InputError", "loadWayfield"]);
  expect(members(wayfield)).toBe("createMap readLink readMap");
  expect(members(map)).toBe("dispose field get height link notices path rules set setRules simulate width");
  expect(members(map.field({ goals: [] }))).toBe("cost dispose goalsLeftOut reached route");
  expect(members(map.simulate())).toBe("arrivals checksum deliveries dispose squads step tick trades units");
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

describe("bad arguments name their cause", async () => {
  const map = await pond();
  test.each([
    [() => wayfield.createMap(0, 5), "width must be a whole number from 1 to 4,096"],
    [() => wayfield.createMap(2, 2, { moves: 8 }), "rules.moves should be"],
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
    [() => map.simulate().step(-1), "step()"],
    [() => map.link("nowhere"), "must be a URL"],
  ])("%#", async (call, cause) => {
    const error = await (async () => call())().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(nodeEntry.InputError);
    expect(error.message).toContain(cause);
  });
});

test("use after dispose() is an error, not a crash", async () => {
  const map = await pond();
  const [field, run] = [map.field({ goals: [EAST] }), map.simulate()];
  map.dispose();
  map.dispose();
  for (const use of [() => map.get(WEST), () => map.field({ goals: [] }), () => field.cost(WEST)])
    expect(use).toThrow("This map has been disposed.");
  run.step(5);
  for (const handle of [field, run]) handle.dispose();
  expect(() => field.reached).toThrow("This field has been disposed.");
  expect(() => run.step()).toThrow("This simulation has been disposed.");
});
