// One run of a scene, under one kind of routing and one seed.
import type { Engine } from "#wasm/engine.ts";
import { planOf } from "#wasm/scene/rules.ts";
import { worldOf } from "#wasm/scene/world.ts";
import type { Drawing } from "../../../worker/protocol.ts";
import { REPORT_MS, type Report } from "./timing.ts";

const SAMPLES = 50;

export interface RoutingRun {
  /** From tick 0 to the last, evenly spaced. */
  samples: { tick: number; deliveries: number; arrivals: number }[];
  ms: number;
  peakBytes: number;
}

/** Reports the ticks run so far. */
export async function measureRouting(
  engine: Engine,
  scene: Drawing,
  ticks: number,
  report: Report<number>,
): Promise<RoutingRun> {
  const world = worldOf(engine, scene);
  const sim = new engine.Simulation(world, planOf(scene));
  try {
    const samples: RoutingRun["samples"] = [];
    let [tick, ms] = [0, 0];
    let due = performance.now() + REPORT_MS;
    for (let sample = 0; sample <= SAMPLES; sample++) {
      const start = performance.now();
      for (const end = Math.round((ticks * sample) / SAMPLES); tick < end; tick++) sim.step();
      ms += performance.now() - start;
      samples.push({ tick, deliveries: sim.deliveries(), arrivals: sim.arrivals() });
      if (performance.now() < due) continue;
      await report(tick);
      due = performance.now() + REPORT_MS;
    }
    return { samples, ms, peakBytes: sim.fieldTotals().peakBytes };
  } finally {
    sim.delete();
    world.delete();
  }
}
