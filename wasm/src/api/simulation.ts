import { parse } from "../checks.ts";
import type { Simulation as EngineSimulation } from "../engine.ts";
import { planOf, terrainOfCell } from "../scene/rules.ts";
import type { Scene } from "../scene/schema.ts";
import { dabAt } from "../scene/world.ts";
import { checkTypedArray, TICKS } from "./arguments.ts";
import { EngineObject } from "./disposable.ts";
import { Handle } from "./handle.ts";
import type { MapState } from "./map-state.ts";
import type { FieldBudget, Point, SimulationOptions, SquadProgress, TerrainName } from "./types.ts";

/** A run on its own copy of a map, at 25 ticks to the second. The same inputs give the same checksum everywhere. */
export class Simulation extends EngineObject {
  readonly #run: Handle<EngineSimulation>;
  readonly #squadCount: number;
  readonly #map: MapState;
  /** As they were when it began. */
  readonly #terrains: string[];

  /** @internal */
  constructor(map: MapState, scene: Scene) {
    super();
    this.#map = map;
    this.#terrains = map.terrainNames;
    this.#run = new Handle(map.engine, "simulation", () => new map.engine.Simulation(map.world.live, planOf(scene)));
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

  /** Each unit's cell, or the nearest to its disc, squad by squad; null for one that is off the map. */
  units(): (Point | null)[] {
    const run = this.#run.live;
    return Array.from({ length: run.unitCount() }, (_, id) => run.unitPlace(id) ?? null);
  }

  /** The x, y of each unit's middle, in cells, as it moves; NaN, NaN for one that is off the map. */
  positions(out?: Float32Array): Float32Array {
    const run = this.#run.live;
    if (out === undefined) return run.positions().slice();
    checkTypedArray("the array given to positions()", out, Float32Array, 2 * run.unitCount());
    out.set(run.positions());
    return out;
  }

  /** Edits the run's own copy of the map. Its units respond at once. */
  set(at: Point, terrain: TerrainName): void {
    const run = this.#run.live;
    const dab = dabAt(this.#map.point("the point given to set()", at));
    run.paint({ ...dab, terrain: terrainOfCell(this.#map.terrain("the arguments of set()", terrain, this.#terrains)) });
  }

  /** Replaces the goals of every group. Units turn at once, from where they are. */
  setGoals(goals: Required<SimulationOptions>["goals"]): void {
    const run = this.#run.live;
    const given = parse("the goals given to setGoals()", this.#map.schemas.runGoals, goals);
    run.setGoals(given.map(({ group, ...at }) => ({ at, group })));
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
