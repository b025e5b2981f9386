// Runs and searches a scene as the app does.
import { expect } from "vitest";
import { loadGraph, stateOf, tripOf } from "../../src/graph/graph.ts";
import { moverOf, planOf } from "../../src/scene/rules.ts";
import { pointOf, queryOf, searchGoals, settingsOf } from "../../src/scene/search.ts";
import { dabAt, mapToRows, worldOf } from "../../src/scene/world.ts";
import { engine } from "../support.ts";

const STROKE = { ...dabAt({ x: 0, y: 0 }), terrain: "wall", resource: "wood", amount: 5 };

export function run(scene, ticks = 0, stroke = undefined) {
  const world = worldOf(engine, scene);
  if (stroke) world.paint({ ...STROKE, ...stroke });
  const sim = new engine.Simulation(world, planOf(scene));
  for (let tick = 0; tick < ticks; tick++) sim.step();
  return sim;
}

export const range = (from, to, step = 1) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, i) => from + i * step);
/** With the brush's usual size. */
export const line = (x, y, toX, toY, ink = {}) => ({ from: { x, y }, to: { x: toX, y: toY }, size: 2, ...ink });

/** Runs for `before` ticks, takes in a stroke or new settings as the app does, and runs for `after` more. */
export function editedRun(scene, before, { stroke, ...changes }, after) {
  const world = worldOf(engine, scene);
  const timeline = new engine.Timeline(world, planOf(scene));
  for (let tick = 0; tick < before; tick++) timeline.step();
  if (stroke) world.paint({ ...STROKE, ...stroke });
  if (changes.rules) world.setRules(changes.rules);
  timeline.setWorld(world);
  timeline.setPlan(planOf({ ...scene, ...changes }));
  for (let tick = 0; tick < after; tick++) timeline.step();
  return timeline.simulation();
}

export const routes = (scene, stroke = undefined) => {
  const sim = run(scene, 0, stroke);
  return scene.squads.map((_, squad) => Array.from(sim.route(squad), (cell) => pointOf(cell, scene.map)));
};

export function symbolsAlong(scene, route) {
  const { terrain } = mapToRows(engine, scene);
  return route.map(({ x, y }) => terrain[y][x]).join("");
}

export const wetCells = (scene, route) => symbolsAlong(scene, route).replace(/[^~]/g, "").length;
export const rowAt = (route, column) => route.find(({ x }) => x === column).y;

/** Each pane's cost and counts. */
export function race(scene, stroke = undefined) {
  const { search } = scene;
  const world = worldOf(engine, scene);
  if (stroke) world.paint({ ...STROKE, ...stroke });
  const [start, goal] =
    search.problem === "roads"
      ? [search.from, search.to].map((name) => stateOf(tripOf(search).graph, name))
      : [search.board, "123456780"].map(engine.boardState);
  return search.panes.map(settingsOf).map((settings) => {
    const searching = new engine.SearchRun();
    if (search.problem === "roads") loadGraph(engine, searching, tripOf(search));
    if (search.problem === "grid")
      searching.beginOnGrid(
        world,
        moverOf(scene, search),
        queryOf(scene, search.start, searchGoals(scene)),
        settings,
        false,
      );
    else searching.beginOnGraph(search.problem, start, Uint32Array.of(goal), settings, false);
    expect(searching.advance(1e9)).toBe("found");
    const { cost, counts } = searching.result();
    searching.delete();
    return { cost, ...counts };
  });
}

export const withSearch = (scene, changes) => ({ ...scene, search: { ...scene.search, ...changes } });
export const withRouting = (scene, changes) => ({ ...scene, routing: { ...scene.routing, ...changes } });

/** Of the first squad. */
export function routeCost(scene) {
  const sim = run(scene);
  const key = { purpose: "goal", swim: sim.report(0).mover, group: 0, team: 0, kind: "none", site: 0 };
  return sim.look(key).costAt(scene.squads[0].at);
}

/** At any speed, the lifeguard takes the quickest way, on which sin(run) / sin(swim) is the ratio of her speeds. */
export function expectSnellsLaw(scene) {
  const [start, goal] = [scene.squads[0], scene.goals[0]].map(({ at }) => ({ x: at.x + 0.5, y: at.y + 0.5 }));
  const shore = mapToRows(engine, scene).terrain.findIndex((row) => row[0] === ".");
  const leg = (end, x) => Math.hypot(end.x - x, end.y - shore);
  const sine = (end, x) => Math.abs(end.x - x) / leg(end, x);
  const entries = [5, 10, 13, 20, 30, 40].map((water) => {
    const swimmer = { ...scene, unitTypes: [{ ...scene.unitTypes[0], costs: { water } }] };
    const points = run(swimmer).line(0);
    const entry = points[points.findIndex((value, index) => index % 2 === 1 && value <= shore) - 1];
    const exact = range(start.x, goal.x, 0.01).find((x) => 10 * sine(start, x) >= water * sine(goal, x));
    const least = 10 * leg(start, exact) + water * leg(goal, exact);
    expect(Math.abs(entry - exact)).toBeLessThan(1.5);
    expect(Math.abs(routeCost(swimmer) / least - 1)).toBeLessThan(0.015);
    return entry;
  });
  for (const [index, entry] of entries.slice(1).entries()) expect(entry).toBeGreaterThan(entries[index]);
}
