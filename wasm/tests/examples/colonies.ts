// What the Colony view's examples claim, by the name of the file.
import { expect } from "vitest";
import { editedRun, line, range, run, wetCells, withRouting } from "./playing.ts";

export const COLONIES = {
  colony(scene) {
    const sim = run(scene, 1500);
    expect(Math.min(sim.teamDeliveries(0), sim.teamDeliveries(1))).toBeGreaterThan(30);
    const ways = Array.from({ length: sim.unitCount() }, (_, unit) => sim.unitRoute(unit));
    expect(ways.some((route) => wetCells(scene, route) > 5)).toBe(true);
    for (const later of [run(scene, 100), run(scene, 600), sim]) {
      const workers = range(0, later.unitCount() - 1)
        .map((unit) => later.reportUnit(unit))
        .filter(({ role }) => role === "worker");
      expect(workers.filter(({ task, field }) => task !== "none" && field).length).toBeGreaterThan(
        0.9 * workers.length,
      );
    }
  },

  "colony-upright": (scene) => COLONIES.colony(scene),

  forbidden(scene) {
    const crossings = (sim) => range(0, 19).flatMap((unit) => sim.unitRoute(unit).find(({ x }) => x === 28)?.y ?? []);
    expect(Math.min(...crossings(run(scene, 20)))).toBeGreaterThanOrEqual(33);
    // All of it, and only a lane along the bridge.
    for (const size of [20, 2]) {
      const stroke = line(22, 15, 34, 15, { size, layer: "forbidden", erase: true });
      for (const tick of [0, 150, 300, 500, 900]) {
        const later = [600, 700, 800].flatMap((ticks) => crossings(editedRun(scene, tick, { stroke }, ticks)));
        expect(later.length).toBeGreaterThan(0);
        expect(Math.max(...later)).toBeLessThanOrEqual(16);
      }
    }
  },

  "round-trips"(scene) {
    const nearestFirst = withRouting(scene, { roundTrips: false });
    const { x } = scene.squads[0].at;
    const [ahead, behind] = [run(scene, 20), run(nearestFirst, 20)];
    for (const unit of range(0, 11)) {
      expect(ahead.unitRoute(unit).at(-1).x).toBeGreaterThan(x);
      expect(behind.unitRoute(unit).at(-1).x).toBeLessThan(x);
    }
    expect(run(scene, 600).deliveries()).toBeGreaterThan(run(nearestFirst, 600).deliveries());
  },
};
