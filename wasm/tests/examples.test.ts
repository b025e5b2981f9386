// Each example shows what its note claims.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pointOf, queryOf, searchGoals, settingsOf } from "../src/scene/search.ts";
import { worldOf } from "../src/scene/world.ts";
import { engine, example } from "./support.ts";

const STROKE = { size: 1, layer: "terrain", terrain: "wall", resource: "wood", amount: 5, team: 0, erase: false };

function run(scene, ticks = 0, stroke = undefined) {
  const world = worldOf(engine, scene);
  if (stroke) world.paint({ ...STROKE, ...stroke });
  const sim = new engine.Simulation(world, scene);
  for (let tick = 0; tick < ticks; tick++) sim.step();
  return sim;
}

const routes = (scene, stroke = undefined) => {
  const sim = run(scene, 0, stroke);
  return scene.squads.map((_, squad) => Array.from(sim.route(squad), (cell) => pointOf(cell, scene.map)));
};

const wetCells = (scene, route) => route.filter(({ x, y }) => engine.mapToRows(scene.map)[0][y][x] === "~").length;
const rowAt = (route, column) => route.find(({ x }) => x === column).y;

/** Each pane's cost and counts. */
function race(scene, stroke = undefined) {
  const { search } = scene;
  const world = worldOf(engine, scene);
  if (stroke) world.paint({ ...STROKE, ...stroke });
  const [start, goal] =
    search.problem === "roads"
      ? [search.from, search.to].map(engine.cityState)
      : [search.board, "123456780"].map(engine.boardState);
  return search.panes.map(settingsOf).map((settings) => {
    const searching = new engine.SearchRun();
    if (search.problem === "grid")
      searching.beginOnGrid(world, search.swim, queryOf(scene, search.start, searchGoals(scene)), settings, false);
    else searching.beginOnGraph(search.problem, start, goal, settings, false);
    expect(searching.advance(1e9)).toBe("found");
    return { cost: searching.result().cost, ...searching.result().counts };
  });
}

const withSearch = (scene, changes) => ({ ...scene, search: { ...scene.search, ...changes } });
const withRouting = (scene, changes) => ({ ...scene, routing: { ...scene.routing, ...changes } });

const CLAIMS = {
  "swim-or-walk"(scene) {
    const [walkers, slow, fast] = routes(scene);
    expect(rowAt(walkers, 48) - rowAt(fast, 48)).toBeGreaterThan(15);
    expect(rowAt(fast, 48) - rowAt(slow, 48)).toBeGreaterThan(15);
    expect(wetCells(scene, slow)).toBeGreaterThan(0);
    expect(routes(scene, { from: { x: 45, y: 20 }, to: { x: 45, y: 56 } })[2]).not.toEqual(fast);
  },

  "seven-classes"(scene) {
    const sim = run(scene);
    expect(scene.squads.map((_, squad) => sim.report(squad).swim)).toEqual([0, 1, 2, 3, 4, 5, 6]);
    const [walkers, ...swimmers] = routes(scene).map((route) => wetCells(scene, route));
    expect(walkers).toBe(0);
    expect(swimmers).toEqual(swimmers.toSorted((a, b) => b - a));
    expect(new Set(swimmers).size).toBeGreaterThanOrEqual(4);
  },

  wrapping(scene) {
    const [[short], [long]] = [routes(scene), routes({ ...scene, rules: { ...scene.rules, wrap: false } })];
    for (const axis of ["x", "y"])
      expect(short.some((cell, i) => Math.abs(cell[axis] - (short[i - 1] ?? cell)[axis]) > 1)).toBe(true);
    expect(long.length).toBeGreaterThan(2 * short.length);
  },

  bridge(scene) {
    const widened = { from: { x: 23, y: 23 }, to: { x: 41, y: 23 }, size: 5, terrain: "road" };
    const [narrow, wide] = [run(scene, 5000), run(scene, 5000, widened)];
    expect(narrow.arrivals()).toBe(80);
    expect(wide.report(0).clearedAt).toBeLessThan(narrow.report(0).clearedAt);
    expect(run({ ...scene, traffic: { ...scene.traffic, trades: false } }, 5000).arrivals()).toBe(0);
  },

  horizon(scene) {
    expect(routes(scene).map(({ length }) => length > 0)).toEqual([true, false]);
    expect(routes(withRouting(scene, { classicFields: false }))[1].length).toBeGreaterThan(253);
  },

  "ten-thousand"(scene) {
    const sim = run(scene, 20);
    expect([sim.unitCount(), sim.liveFields().length]).toEqual([10_000, 3]);
    expect(scene.squads.map((_, squad) => sim.report(squad).away + sim.report(squad).noRoute)).toEqual([0, 0, 0]);
  },

  colony(scene) {
    const sim = run(scene, 1500);
    expect(Math.min(sim.teamDeliveries(0), sim.teamDeliveries(1))).toBeGreaterThan(30);
    const ways = Array.from({ length: sim.unitCount() }, (_, unit) => sim.unitRoute(unit));
    expect(ways.some((route) => wetCells(scene, route) > 5)).toBe(true);
  },

  forbidden(scene) {
    const erased = { from: { x: 28, y: 16 }, to: { x: 28, y: 16 }, size: 20, layer: "forbidden", erase: true };
    expect(rowAt(run(scene, 20).unitRoute(0), 28)).toBeGreaterThanOrEqual(33);
    expect(rowAt(run(scene, 20, erased).unitRoute(0), 28)).toBeLessThanOrEqual(16);
  },

  "round-trips"(scene) {
    const nearestFirst = withRouting(scene, { roundTrips: false });
    const { x } = scene.squads[0].at;
    expect(run(scene, 20).unitRoute(0).at(-1).x).toBeGreaterThan(x);
    expect(run(nearestFirst, 20).unitRoute(0).at(-1).x).toBeLessThan(x);
    expect(run(scene, 600).deliveries()).toBeGreaterThan(run(nearestFirst, 600).deliveries());
  },

  "step-by-step"(scene) {
    expect(scene.view.step.neighbours).not.toBeNull();
    expect(race(scene)[0].expanded).toBeGreaterThan(scene.view.step.expansion);
  },

  "four-ways"(scene) {
    const [dijkstra, astar, ...hasty] = race(scene);
    expect(astar.cost).toBe(dijkstra.cost);
    for (const { cost, expanded } of hasty)
      expect([cost > astar.cost, expanded < astar.expanded]).toEqual([true, true]);
  },

  "greedy-trap"(scene) {
    const [astar, greedy] = race(scene);
    expect(greedy.cost).toBeGreaterThan(1.1 * astar.cost);
    const [opened, through] = race(scene, { from: { x: 17, y: 30 }, to: { x: 17, y: 34 }, terrain: "plain" });
    expect(through.cost).toBe(opened.cost);
  },

  overestimate(scene) {
    const [octile, manhattan] = race(scene);
    expect([manhattan.cost > octile.cost, manhattan.expanded < octile.expanded]).toEqual([true, true]);
    const [auto, exact] = race({ ...scene, rules: { ...scene.rules, moves: "4" } });
    expect(exact.cost).toBe(auto.cost);
  },

  reopening(scene) {
    const [reopens, doesNot] = race(scene);
    const [best] = race(withSearch(scene, { panes: [{ ...scene.search.panes[0], heuristic: "auto" }] }));
    expect([reopens.cost, reopens.reopened > 0]).toEqual([best.cost, true]);
    expect(doesNot.cost).toBeGreaterThan(best.cost);
  },

  "jump-points"(scene) {
    const [astar, jumps, , theta] = race(scene);
    expect(jumps.cost).toBeCloseTo(astar.cost);
    expect(jumps.expanded).toBeLessThan(astar.expanded / 20);
    expect(theta.cost).toBeLessThan(astar.cost);
  },

  romania(scene) {
    const [astar] = scene.search.panes;
    expect(
      race(withSearch(scene, { panes: [astar, { ...astar, algorithm: "greedy" }] })).map(({ cost }) => cost),
    ).toEqual([418, 450]);
  },

  puzzle(scene) {
    const [manhattan, misplaced] = race(scene);
    expect([manhattan.cost, misplaced.cost]).toEqual([31, 31]);
    expect(misplaced.expanded).toBeGreaterThan(5 * manhattan.expanded);
  },
};

const gallery = readFileSync("web/src/dialogs/Gallery.tsx", "utf8");

test.each(readdirSync("public/examples").map((file) => file.replace(".wayfield.json", "")))("%s", async (name) => {
  expect(gallery).toContain(`"${name}"`);
  CLAIMS[name](await example(name));
});
