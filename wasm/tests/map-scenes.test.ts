// A map's markers, and the scenes and links that it makes.
import { expect, test } from "vitest";
import { InputError, loadWayfield } from "../src/api/node.ts";
import { sceneFromLink } from "../src/scene/link.ts";
import { engine } from "./support.ts";

const wayfield = await loadWayfield();
const BASE = "https://example.org/";
const at = (x, y) => ({ x, y });
const squad = { at: at(0, 0), size: 1, speeds: { walk: 16, swim: 0 }, loop: false };

test("a file's markers are copies, ready for a path or a run", async () => {
  const map = await wayfield.readMap("S.#.G\n.....");
  expect([map.starts, map.goals]).toEqual([[at(0, 0)], [at(4, 0)]]);
  map.starts[0].x = map.goals[0].x = 1;
  expect(map.path({ from: map.starts[0], to: map.goals }).cost).toBe(48);
  const grouped = await wayfield.readMap(map.toScene({ goals: [{ ...at(3, 1), group: 2 }], squads: [] }));
  expect([grouped.starts, grouped.goals]).toEqual([[at(0, 0)], [{ ...at(3, 1), group: 2 }]]);
  expect(wayfield.createMap(2, 2).starts).toEqual([]);
});

test("a scene holds the map as it is now, and comes back whole", async () => {
  const map = wayfield.createMap(4, 2, { moves: 4 });
  expect(map.toScene().version).toBe(1);
  map.addTerrain({ name: "forest", cost: 30 });
  map.addUnitType({ name: "elf", costs: { forest: 10 } });
  map.addPortal({ from: at(0, 0), to: at(3, 1) });
  map.set(at(1, 0), "forest");
  map.setOneWay(at(2, 0), ">");
  map.setWeights([2.5], { ...at(1, 1), width: 1, height: 1 });
  const scene = map.toScene({ title: "Wood" });
  expect(scene).toMatchObject({ format: "wayfield", version: 3, title: "Wood", map: { terrain: [".f..", "...."] } });
  expect((await wayfield.readMap(scene)).toScene()).toEqual(scene);
});

test("a link opens on its search", async () => {
  const map = await wayfield.readMap("S.~.G\n.....");
  const search = { from: at(0, 1), to: at(3, 0), swim: 3, algorithm: "dijkstra", exact: true };
  const open = async (options) => sceneFromLink(engine, await map.link(BASE, { search, ...options }));
  expect(await open({ title: "Why?" })).toMatchObject({
    title: "Why?",
    goals: [{ at: search.to, group: 0 }],
    search: { start: search.from, group: 0, swim: 3, exact: true, panes: [{ algorithm: "dijkstra" }] },
    view: { mode: "search" },
  });
  const both = await open({ goals: map.goals });
  expect([both.goals.map(({ group }) => group), both.search.group]).toEqual([[0, 1], 1]);
});

test("a built-in terrain's cost changes for fields, searches, runs and scenes", async () => {
  const map = wayfield.createMap(4, 1);
  map.setCells([0, 1, 2, 0], ["plain", "mud", "water"]);
  const [from, to] = [at(0, 0), at(3, 0)];
  const [field, finder] = [map.field({ goals: [to] }), map.pathfinder()];
  expect([field.cost(from), finder.find(from, to).cost]).toEqual([null, null]);
  map.updateTerrain("water", { cost: 30 });
  map.updateTerrain("mud", { cost: 60 });
  expect([field.cost(from), finder.find(from, to).cost, map.path({ from, to, swim: 1 }).cost]).toEqual([100, 100, 75]);
  const run = (await wayfield.readLink(await map.link(BASE))).simulate({ goals: [to], squads: [squad] });
  run.step(200);
  // A plain step takes 16 ticks.
  expect(Math.round(run.squads()[0].clearedAt / 16)).toBe(10);

  map.updateTerrain("water", { cost: null });
  map.updateTerrain("mud", { cost: 20 });
  expect([field.cost(from), map.toScene().version]).toEqual([null, 1]);
});

const map = wayfield.createMap(2, 2);
const loop = {};
loop.loop = loop;
const everyGroup = Array.from({ length: 8 }, (_, group) => ({ ...at(0, 0), group }));
test.each([
  [() => wayfield.readMap({}), "not a Wayfield scene"],
  [() => wayfield.readMap(loop), "cannot be written as JSON"],
  [() => wayfield.readMap(Promise.resolve("..")), "must be a string or a Uint8Array, or an object"],
  [() => wayfield.readMap({ ...map.toScene(), terrainCosts: { lava: 5 } }), "is not built in"],
  [() => map.toScene({ title: "x".repeat(9999) }), "title is longer"],
  [() => map.toScene({ search: { from: at(0, 0), to: at(2, 0) } }), "search.to.x must be"],
  [() => map.toScene({ search: { from: at(0, 0), to: at(1, 0), unit: "elf" } }), "is not a unit type"],
  [() => map.toScene({ search: { from: at(0, 0), to: at(1, 0) }, goals: everyGroup }), "leave one group"],
  [() => map.updateTerrain("wall", { cost: 10 }), "Add a terrain of your own"],
  [() => map.updateTerrain("mud", { name: "bog" }), "Use addTerrain()"],
  [() => map.updateTerrain("mud", { cost: 91 }), "from 1 to 90"],
])("refusal %#", async (call, message) => {
  const error = await (async () => call())().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(message);
});
