// What the Field view's examples claim, by the name of the file.
import { expect } from "vitest";
import { WATER_COSTS } from "../../src/names.ts";
import { moverOf } from "../../src/scene/rules.ts";
import { mapToRows, worldOf } from "../../src/scene/world.ts";
import { engine } from "../support.ts";
import {
  editedRun,
  expectSnellsLaw,
  line,
  race,
  range,
  routeCost,
  routes,
  rowAt,
  run,
  symbolsAlong,
  wetCells,
  withRouting,
} from "./playing.ts";

/** A wall from `from` to `to`, or up to `most` cells further along the gate, sends every squad round by a longer way. */
function expectGateToTurnAll(scene, from, to, most = 2) {
  const before = routes(scene);
  for (const shift of range(-most, most)) {
    const [right, down] = from.x === to.x ? [shift, 0] : [0, shift];
    const after = routes(scene, line(from.x + right, from.y + down, to.x + right, to.y + down));
    for (const [squad, route] of after.entries()) {
      const apart = route.filter(({ x, y }) => before[squad].every((old) => Math.hypot(old.x - x, old.y - y) > 5));
      expect(apart.length).toBeGreaterThan(15);
      expect(scene.goals.map(({ at }) => at)).toContainEqual(route.at(-1));
    }
  }
}

/** How many units of a squad are at places that pass `test(x, y)`. */
function countWhere(sim, scene, squad, test) {
  const first = scene.squads.slice(0, squad).reduce((sum, { size }) => sum + size, 0);
  const at = sim.positions();
  return range(first, first + scene.squads[squad].size - 1).filter((id) => test(at[2 * id], at[2 * id + 1])).length;
}

function ticksToClear(scene) {
  const sim = run(scene);
  while (sim.report(0).clearedAt === undefined && sim.tick() < 5000) sim.step();
  return sim.tick();
}

export const FIELDS = {
  "round-the-lake"(scene) {
    expectGateToTurnAll(scene, { x: 77, y: 37 }, { x: 77, y: 45 }, 1);
    const sim = run(scene, scene.view.headStart);
    const isWet = (x, y) => symbolsAlong(scene, [{ x: Math.floor(x), y: Math.floor(y) }]) === "~";
    expect(countWhere(sim, scene, 0, (x, y) => x > 78 && Math.abs(y - 41) < 6)).toBeGreaterThan(3);
    expect(countWhere(sim, scene, 2, isWet)).toBeGreaterThan(50);
  },

  "round-the-lake-upright": (scene) => expectGateToTurnAll(scene, { x: 37, y: 22 }, { x: 45, y: 22 }, 1),

  "two-doors"(scene) {
    const queueing = { ...scene, traffic: { ...scene.traffic, avoidJams: false } };
    expect(ticksToClear(scene)).toBeLessThan(0.75 * ticksToClear(queueing));
  },

  lanes(scene) {
    const sim = run(scene, 1400);
    // In the middle of the way, few rows are shared by the two crowds.
    const rows = range(9, 30).map((row) =>
      [0, 1].map((squad) => countWhere(sim, scene, squad, (x, y) => Math.abs(x - 40) < 4 && Math.floor(y) === row)),
    );
    const sum = (pick) => rows.reduce((total, counts) => total + pick(...counts), 0);
    expect(sum(Math.max)).toBeGreaterThan(Math.max(20, 4 * sum(Math.min)));
    expect(sim.arrivals()).toBeGreaterThan(500);
  },

  horde(scene) {
    const at = { x: 8, y: 20 };
    const near = (sim) => countWhere(sim, scene, 0, (x, y) => Math.hypot(x - at.x, y - at.y) < 15);
    expect(near(editedRun(scene, 150, { goals: [{ at, group: 0 }] }, 200))).toBeGreaterThan(200);
    expect(near(run(scene, 350))).toBeLessThan(50);
  },

  lifeguard(scene) {
    expectSnellsLaw(scene);
    const stepped = { ...scene, rules: { ...scene.rules, moves: "8" } };
    expect(routeCost(stepped)).toBeGreaterThan(1.03 * routeCost(scene));
  },

  "swim-or-walk-upright": (scene) => expectGateToTurnAll(scene, { x: 28, y: 20 }, { x: 38, y: 20 }),

  "swim-or-walk"(scene) {
    expectGateToTurnAll(scene, { x: 75, y: 28 }, { x: 75, y: 38 });
    const [walkers, slow, fast] = routes(scene);
    expect(rowAt(walkers, 48) - rowAt(fast, 48)).toBeGreaterThan(15);
    expect(rowAt(fast, 48) - rowAt(slow, 48)).toBeGreaterThan(15);
    expect(wetCells(scene, slow)).toBeGreaterThan(0);
    for (const [squad, route] of [walkers, slow, fast].entries()) {
      for (const { x, y } of range(4, route.length - 5, 3).map((step) => route[step])) {
        const turned = routes(scene, line(x, y - 3, x, y + 3))[squad];
        expect(turned).not.toContainEqual({ x, y });
        expect(turned.at(-1)).toEqual(route.at(-1));
      }
    }
  },

  "seven-classes"(scene) {
    const sim = run(scene);
    expect(scene.squads.map((_, squad) => sim.report(squad).mover)).toEqual([0, 1, 2, 3, 4, 5, 6]);
    const [walkers, ...swimmers] = routes(scene).map((route) => wetCells(scene, route));
    expect(walkers).toBe(0);
    expect(swimmers).toEqual(swimmers.toSorted((a, b) => b - a));
    expect(new Set(swimmers).size).toBeGreaterThanOrEqual(4);
    for (const swim of range(2, 6)) expect(WATER_COSTS[swim]).toBeGreaterThan(WATER_COSTS[swim - 1]);
  },

  wrapping(scene) {
    const [[short], [long]] = [routes(scene), routes({ ...scene, rules: { ...scene.rules, wrap: false } })];
    for (const axis of ["x", "y"])
      expect(short.some((cell, i) => Math.abs(cell[axis] - (short[i - 1] ?? cell)[axis]) > 1)).toBe(true);
    expect(long.length).toBeGreaterThan(2 * short.length);
    for (const tick of [0, 100, 200, 400]) {
      const sim = editedRun(scene, tick, { rules: { ...scene.rules, wrap: false } }, 20);
      expect([sim.route(0).length, sim.report(0).noRoute]).toEqual([long.length, 0]);
    }
  },

  "rolling-ground"(scene) {
    const costOf = (stroke) => race(scene, stroke)[0].cost;
    const [route] = routes(scene);
    const weightAt = ({ x, y }) => scene.map.weight[y * scene.map.width + x];
    // It keeps low, and so passes south, north and south of the three ridges.
    expect(Math.max(...route.map(weightAt))).toBeLessThan(Math.max(...scene.map.weight) / 2);
    expect([25, 49, 73].map((column) => rowAt(route, column) > 30)).toEqual([true, false, true]);
    const hill = { from: route[40], to: route[40], size: 12, layer: "weight", weight: 5 };
    expect(costOf(hill)).toBeGreaterThan(costOf());
    expect(routes(scene, hill)[0]).not.toContainEqual(route[40]);
  },

  bridge(scene) {
    const narrow = run(scene, 2000);
    expect(narrow.arrivals()).toBe(80);
    for (const [row, size] of [
      [22, 1],
      [24, 1],
      [21, 2],
      [22, 2],
      [23, 2],
      [24, 2],
      [23, 3],
      [23, 5],
    ]) {
      const wide = run(scene, 2000, line(23, row, 41, row, { size, terrain: "road" }));
      expect(wide.report(0).clearedAt).toBeLessThan(narrow.report(0).clearedAt);
    }
    expect(run({ ...scene, traffic: { ...scene.traffic, trades: false } }, 5000).arrivals()).toBe(0);
  },

  horizon(scene) {
    expect(routes(scene).map(({ length }) => length > 0)).toEqual([true, false]);
    expect(routes(withRouting(scene, { classicFields: false }))[1].length).toBeGreaterThan(253);
    for (const tick of [0, 50, 1000]) {
      const { noRoute, moving } = editedRun(scene, tick, withRouting(scene, { classicFields: false }), 30).report(1);
      expect([noRoute, moving > 0]).toEqual([0, true]);
    }
  },

  "ten-thousand"(scene) {
    const sim = run(scene, 20);
    expect([sim.unitCount(), sim.liveFields().length]).toEqual([10_000, 3]);
    expect(scene.squads.map((_, squad) => sim.report(squad).away + sim.report(squad).noRoute)).toEqual([0, 0, 0]);
    for (const x of [70, 144, 230]) {
      const walled = editedRun(scene, 5, { stroke: line(x, 20, x, 190) }, 1);
      for (const unit of range(0, 9999, 101))
        expect(Math.abs(rowAt(walled.unitRoute(unit), x) - 105)).toBeGreaterThan(85);
    }
  },

  "combined-arms"(scene) {
    const [infantry, tanks, boats, fliers] = routes(scene);
    expect(symbolsAlong(scene, infantry)).toMatch(/^\.+={30,}p+$/);
    expect(symbolsAlong(scene, tanks)).not.toContain("f");
    expect(rowAt(tanks, 35)).toBeLessThan(12);
    expect(symbolsAlong(scene, boats)).toMatch(/^~+p+$/);
    expect(fliers.length - 1).toBe(scene.goals[0].at.x - scene.squads[3].at.x);
    expect(symbolsAlong(scene, fliers)).toContain("f");
    const sim = run(scene, 1500);
    for (const squad of range(0, 3)) expect(sim.report(squad).arrivals).toBeGreaterThan(0);
    const unitTypes = scene.unitTypes.map((type) => (type.name === "Tank" ? { ...type, costs: { mud: 40 } } : type));
    expect(symbolsAlong(scene, routes({ ...scene, unitTypes })[1])).toContain("f");
  },

  "narrow-gap"(scene) {
    const gates = (stroke) => routes(scene, stroke).map((route) => rowAt(route, 24));
    expect(gates()).toEqual([7, 15, 25]);
    expect(gates(line(20, 7, 28, 7, { erase: true }))).toEqual([expect.any(Number), 7, 25]);
    expect(gates(line(20, 7, 28, 7, { erase: true, size: 3 }))[2]).toBe(6);
    const sim = run(scene, 1500);
    for (const squad of range(0, 2)) expect(sim.report(squad).arrivals).toBeGreaterThan(0);
  },

  portals(scene) {
    const jumps = (route) => route.flatMap((to, i) => (Math.abs(to.x - (route[i - 1] ?? to).x) > 1 ? [to] : []));
    const [route] = routes(scene);
    const { oneWay } = mapToRows(engine, scene);
    expect(jumps(route)).toEqual(scene.portals.map(({ to }) => to));
    expect(route.filter(({ x, y }) => oneWay[y][x] === "v").length).toBe(2);
    expect(routes({ ...scene, portals: scene.portals.slice(0, 1) })[0]).toEqual([]);
    const to = { x: 38, y: 3 };
    expect(jumps(routes({ ...scene, portals: scene.portals.with(0, { ...scene.portals[0], to }) })[0])).toEqual([to]);
    expect(run(scene, 1200).arrivals()).toBeGreaterThanOrEqual(scene.squads[0].size);
  },

  flee(scene) {
    const columns = (sim) => range(0, 83).map((unit) => sim.unitPlace(unit).x);
    const fled = run(scene, 1200);
    expect(Math.min(...columns(fled))).toBeGreaterThan(44);
    expect([fled.arrivals(), fled.report(0).moving, fled.report(1).moving]).toEqual([0, 0, 0]);
    const freely = run({ ...scene, rules: { ...scene.rules, moves: "free" } }, 1200);
    expect([freely.arrivals(), Math.min(...columns(freely)) > 44]).toEqual([0, true]);
    const chased = editedRun(scene, 1200, { goals: [{ at: fled.unitPlace(0), group: 0 }] }, 1200);
    expect(columns(chased)[0]).toBeLessThan(44);
  },

  skirmish(scene) {
    const [knight, ranger, ...raiders] = scene.squads;
    const world = worldOf(engine, scene);
    const reach = ({ at, unit }, others) =>
      new engine.RangeView(
        world,
        moverOf(scene, { unit }),
        at,
        scene.view.range,
        others.map((other) => other.at),
      ).sample({ x: 0, y: 0, ...scene.map }).length;
    expect(scene.view.range).toBe(70);
    // Each raider keeps the knight from more than its own cell.
    for (const [raider, other] of [raiders, raiders.toReversed()])
      expect(reach(knight, [other]) - reach(knight, [other, raider])).toBeGreaterThan(1);
    expect(reach(ranger, [])).toBeGreaterThan(1.2 * reach({ ...ranger, unit: knight.unit }, []));
  },

  lookout(scene) {
    const [scout, guard, sentry] = scene.squads.map(({ at }) => at);
    const world = worldOf(engine, scene);
    const farBank = { x: 15, y: 0, width: 6, height: 16 };
    const across = (blocked) => new engine.RangeView(world, 0, scout, scene.view.range, blocked).sample(farBank).length;
    expect(across([guard, sentry])).toBe(0);
    expect(across([sentry])).toBeGreaterThan(0);
  },

  range(scene) {
    const world = worldOf(engine, scene);
    const painter = new engine.Painter();
    painter.begin(world, { left: 0, top: 0, scale: 1, width: 40, height: 29 });
    const reach = (at) =>
      scene.squads.map(({ unit }) => {
        const mover = moverOf(scene, { unit });
        return painter.range(world, mover, new engine.RangeView(world, mover, at, scene.view.range, []));
      });
    const [[knightOnRoad, rangerOnRoad], [knightInWood, rangerInWood]] = [scene.squads[0].at, { x: 14, y: 9 }].map(
      reach,
    );
    expect(knightOnRoad).toBeGreaterThan(rangerOnRoad);
    expect(knightInWood).toBeLessThan(rangerInWood / 5);
  },
};
