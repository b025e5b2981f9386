import { parse } from "../checks.ts";
import type { Engine, Simulation as EngineSimulation, World } from "../engine.ts";
import type { Scene } from "../scene/schema.ts";
import { TICKS } from "./arguments.ts";
import { Handle } from "./handle.ts";
import type { FieldBudget, Point, SquadProgress } from "./types.ts";

/** A run on its own copy of a map, at 25 ticks to the second. The same inputs give the same checksum everywhere. */
export class Simulation {
  readonly #run: Handle<EngineSimulation>;
  readonly #squadCount: number;

  /** @internal */
  constructor(engine: Engine, world: World, scene: Scene) {
    this.#run = new Handle(engine, "simulation", () => new engine.Simulation(world, scene));
    this.#squadCount = scene.squads.length;
  }

  get tick(): number {
    return this.#run.live.tick();
  }

  get arrivals(): number {
    return this.#run.live.arrivals();
  }

  get deliveries(): number {
    return this.#run.live.deliveries();
  }

  /** How often units have traded places. */
  get trades(): number {
    return this.#run.live.trades();
  }

  get fieldBudget(): FieldBudget {
    const run = this.#run.live;
    const { neededBytes, budgetWaits } = run.fieldTotals();
    return { bytes: run.plan().routing.fieldBudget, neededBytes, waits: budgetWaits };
  }

  /** Sixteen hexadecimal digits. */
  get checksum(): string {
    return this.#run.live.checksum();
  }

  step(ticks = 1): void {
    const run = this.#run.live;
    for (let left = parse("the ticks given to step()", TICKS, ticks); left > 0; left--) run.step();
  }

  /** Each unit's cell, squad by squad; null for one that is off the map. */
  units(): (Point | null)[] {
    const run = this.#run.live;
    return Array.from({ length: run.unitCount() }, (_, id) => run.unitPlace(id) ?? null);
  }

  squads(): SquadProgress[] {
    const run = this.#run.live;
    return Array.from({ length: this.#squadCount }, (_, squad) => {
      const { arrivals, noRoute, clearedAt = null } = run.report(squad);
      return { arrivals, noRoute, clearedAt };
    });
  }

  dispose(): void {
    this.#run.dispose();
  }
}
