// What the lessons and the challenges claim, by the name of the file.
import { expect } from "vitest";
import { sceneOfStep } from "../../src/scene/lesson.ts";
import { planOf } from "../../src/scene/rules.ts";
import { pointOf, queryOf, searchGoals, settingsOf } from "../../src/scene/search.ts";
import { worldOf } from "../../src/scene/world.ts";
import { SOLUTIONS } from "../solutions.ts";
import { engine } from "../support.ts";
import { expectSnellsLaw, line, race, range, routes, rowAt, run, wetCells, withSearch } from "./playing.ts";

const stepsOf = ({ lesson }) => lesson.map((_, index) => sceneOfStep(engine, lesson, index));

/** `solution` reaches par by moves that the game allows. Taking the best wall each time does not. */
function expectPar(scene, solution) {
  const { walls, par } = scene.challenge;
  const game = new engine.LongestWay(worldOf(engine, scene), planOf(scene));
  const play = (choose) => {
    const placed = [];
    for (game.setWalls(placed); placed.length < walls; game.setWalls(placed)) {
      placed.push(choose(placed.length));
      expect([game.isFree(placed.at(-1)), game.scoreWith(placed.at(-1)) > 0]).toEqual([true, true]);
    }
    return game.score();
  };
  const cells = range(0, scene.map.terrain.length - 1).map((cell) => pointOf(cell, scene.map));
  const gain = (cell) => (game.isFree(cell) ? (game.scoreWith(cell) ?? 0) : 0);
  expect(walls).toBe(20);
  expect(play(() => cells.reduce((best, cell) => (gain(cell) > gain(best) ? cell : best)))).toBeLessThan(par);
  expect(play((move) => solution[move])).toBeGreaterThanOrEqual(par);
}

export const LESSONS = {
  "challenge-1": (scene) => expectPar(scene, SOLUTIONS[0]),
  "challenge-2": (scene) => expectPar(scene, SOLUTIONS[1]),
  "challenge-3": (scene) => expectPar(scene, SOLUTIONS[2]),

  // What the page shows at each step of these two is checked in lessons.spec.ts.
  "lesson-astar"(scene) {
    const steps = stepsOf(scene);
    const stepsTaken = (step) =>
      engine.findPath(
        worldOf(engine, step),
        0,
        queryOf(step, step.search.start, searchGoals(step)),
        settingsOf(step.search.panes[0]),
      ).states.length - 1;
    expect([2, 4, 5, 7, 8].map((index) => stepsTaken(steps[index]))).toEqual([6, 10, 6, 10, 6]);
    // "Try to fool it": no goal does.
    const both = withSearch(steps[7], { panes: [steps[7], steps[4]].map(({ search }) => search.panes[0]) });
    for (const cell of range(0, 53).filter((cell) => both.map.terrain[cell] !== 1)) {
      const [astar, dijkstra] = race({ ...both, goals: [{ at: pointOf(cell, both.map), group: 0 }] });
      expect(astar.cost).toBe(dijkstra.cost);
    }
  },

  "lesson-field"(scene) {
    const steps = stepsOf(scene);
    const [crowd, walled, muddy, last] = [steps[8], steps[2], steps[3], steps[9]];
    expectSnellsLaw(steps[7]);
    expect([steps[0], crowd].map(({ squads }) => squads.map(({ size }) => size))).toEqual([[100], [100]]);
    expect(race(withSearch(walled, { start: muddy.squads[0].at }))[0].cost).toBe(80);
    expect([walled, muddy].map((step) => rowAt(routes({ ...step, squads: muddy.squads })[0], 4))).toEqual([4, 5]);
    expect([steps[5], steps[6]].map((step) => wetCells(step, routes(step)[0]))).toEqual([0, 2]);
    for (const [closed, other] of [
      [4, 15],
      [15, 4],
    ]) {
      const stroke = line(18, closed, 18, closed + 2, { size: 1 });
      expect(range(other, other + 2)).toContain(rowAt(routes(crowd, stroke)[0], 18));
      const once = { ...crowd, squads: crowd.squads.map((squad) => ({ ...squad, loop: false })) };
      expect(run(once, 3000, stroke).arrivals()).toBe(100);
    }
    const goals = last.goals.map(({ at }) => ({ at, cost: 0 }));
    const { reached } = new engine.Field(worldOf(engine, last), 0, goals, undefined, "auto").summary();
    expect([reached, Math.floor(reached / race(last)[0].expanded) + 1]).toEqual([708, 7]);
  },
};
