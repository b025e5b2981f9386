// What a run on a large map needs before it can begin, made a piece at a time so that other calls get their turn.
import type { Engine, Timeline, World } from "#wasm/engine.ts";
import { planOf } from "#wasm/scene/rules.ts";
import { moverOfSquad } from "./field-keys.ts";
import type { Drawing } from "./frames.ts";

export class RunStart {
  readonly #engine: Engine;
  /** The run's own copy. */
  readonly #world: World;
  /** Those that have no cost map yet. */
  readonly #movers: number[];

  constructor(engine: Engine, world: World, drawing: Drawing) {
    this.#engine = engine;
    this.#world = world.duplicate();
    this.#movers = [...new Set(planOf(drawing).squads.map((squad) => moverOfSquad(engine, squad)))];
  }

  /** Returns false if there was nothing left to make. */
  advance(): boolean {
    const mover = this.#movers.pop();
    if (mover !== undefined) this.#world.prepare(mover);
    return mover !== undefined;
  }

  /** Call it once. What was made is of no use if `world` has been edited since. */
  timeline(world: World, drawing: Drawing): Timeline {
    const { Timeline } = this.#engine;
    const plan = planOf(drawing);
    return world.revision() === this.#world.revision() ? Timeline.taking(this.#world, plan) : new Timeline(world, plan);
  }

  dispose(): void {
    this.#world.delete();
  }
}
