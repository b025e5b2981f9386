// What the Search view's examples claim, by the name of the file.
import { expect } from "vitest";
import { queryOf, searchGoals, settingsOf } from "../../src/scene/search.ts";
import { mapToRows, worldOf } from "../../src/scene/world.ts";
import { engine } from "../support.ts";
import { line, race, range, withSearch } from "./playing.ts";

export const SEARCHES = {
  "step-by-step"(scene) {
    expect(scene.view.step.neighbours).not.toBeNull();
    expect(race(scene)[0].expanded).toBeGreaterThan(scene.view.step.expansion);
    const searching = new engine.SearchRun();
    const query = queryOf(scene, scene.search.start, searchGoals(scene));
    searching.beginOnGrid(worldOf(engine, scene), 0, query, settingsOf(scene.search.panes[0]), true);
    searching.advance(1e9);
    for (const expansion of range(1, searching.recorded() - 1)) {
      searching.seek(expansion, undefined);
      const lowest = Math.min(...searching.openList(1000, "forward").map(({ g, h }) => g + h));
      searching.seek(expansion + 1, undefined);
      expect(searching.current().f).toBe(lowest);
    }
  },

  "four-ways"(scene) {
    const [dijkstra, astar, ...hasty] = race(scene);
    expect(astar.cost).toBe(dijkstra.cost);
    for (const { cost, expanded } of hasty)
      expect([cost > astar.cost, expanded < astar.expanded]).toEqual([true, true]);
    const rows = mapToRows(engine, scene).terrain;
    const places = range(2, 69, 6).flatMap((y) => range(2, 95, 6).map((x) => ({ x, y })));
    for (const at of places.filter(({ x, y }) => rows[y][x] !== "#")) {
      const [blind, guided, ...others] = race({ ...scene, goals: [{ at, group: 0 }] });
      expect(guided.cost).toBe(blind.cost);
      for (const { expanded } of others) expect(expanded).toBeLessThanOrEqual(guided.expanded);
    }
  },

  "greedy-trap"(scene) {
    const [astar, greedy] = race(scene);
    expect(greedy.cost).toBeGreaterThan(1.1 * astar.cost);
    const { x: goal } = scene.goals[0].at;
    for (const size of [1, 2, 3]) {
      for (const x of range(7, 26)) {
        const [opened, through] = race(scene, line(x, 30, x, 33, { size, terrain: "plain" }));
        expect(through.cost).toBeLessThan(greedy.cost);
        const left = x - ((size - 1) >> 1);
        if (goal >= left && goal < left + size) expect(through.cost).toBe(opened.cost);
      }
    }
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
    expect(race(withSearch(scene, { panes: [{ ...scene.search.panes[1], reopen: true }] }))[0].cost).toBe(best.cost);
  },

  "jump-points"(scene) {
    const [astar, jumps, , theta] = race(scene);
    expect(jumps.cost).toBeCloseTo(astar.cost);
    expect(jumps.expanded).toBeLessThan(astar.expanded / 20);
    expect(theta.cost).toBeLessThan(astar.cost);
    // Walls in three directions, wherever they leave the ends and the ways between them open.
    for (const [x, y] of range(9, 45, 9).flatMap((x) => range(1, 33, 8).map((y) => [x, y]))) {
      for (const [right, down] of [
        [0, 5],
        [5, 0],
        [4, 4],
      ]) {
        const [plain, jumping, , anyAngle] = race(scene, line(x, y, x + right, y + down));
        expect(jumping.cost).toBeCloseTo(plain.cost);
        expect([jumping.expanded < plain.expanded / 5, anyAngle.cost < plain.cost]).toEqual([true, true]);
      }
    }
  },

  landmarks(scene) {
    const [usual, informed] = race(scene);
    expect(informed.expanded).toBeLessThan(usual.expanded / 5);
    const { terrain } = mapToRows(engine, scene);
    const places = range(21, 65, 11).flatMap((y) => range(3, 59, 11).map((x) => ({ x, y })));
    for (const at of places.filter(({ x, y }) => !"#~".includes(terrain[y][x]))) {
      const [plain, guided] = race({ ...scene, goals: [{ at, group: 0 }] });
      expect([guided.cost, guided.expanded < plain.expanded]).toEqual([plain.cost, true]);
    }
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
    for (const board of ["123456780", "123405786", "813402765", "012345678", "876543210"]) {
      const [better, worse] = race(withSearch(scene, { board }));
      expect([better.cost, better.expanded <= worse.expanded]).toEqual([worse.cost, true]);
    }
  },
};
