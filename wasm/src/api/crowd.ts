import { type Crowd as EngineCrowd, unwrap } from "../engine.ts";
import { InputError } from "../errors.ts";
import { checkTypedArray } from "./arguments.ts";
import { type Agents, checkAgents, refuse } from "./crowd-arguments.ts";
import { EngineObject } from "./disposable.ts";
import { Field } from "./field.ts";
import type { Handle } from "./handle.ts";
import type { MapState } from "./map-state.ts";

const USUAL_RADIUS = 0.4;
const USUAL_SPEED = 2.5;

/** One of the engine's arrays. Its view is kept from step to step, since making one allocates. */
class EngineArray<View extends Float32Array | Uint8Array> {
  readonly #lend: (length: number) => View;
  #view: View | undefined;

  constructor(lend: (length: number) => View) {
    this.#lend = lend;
  }

  /** A view is emptied when the engine's memory grows. */
  view(length: number): View {
    if (length === 0 || this.#view?.length !== length) this.#view = this.#lend(length);
    return this.#view;
  }

  /** A single number stands for every agent. */
  set(values: number | ArrayLike<number>): void {
    if (typeof values === "number") this.view(1)[0] = values;
    else this.view(values.length).set(values);
  }
}

function checkFree({ scene }: MapState): void {
  if (scene.rules.moves === "free") return;
  throw new InputError(
    `A crowd needs moves "free", and this map has "${scene.rules.moves}". Call map.setRules({ moves: "free" }).`,
  );
}

/** Moves a game's own agents as discs that follow fields, keep apart and slide along walls. It ends with its map. */
export class Crowd extends EngineObject {
  readonly #map: MapState;
  readonly #crowd: Handle<EngineCrowd>;
  readonly #positions = new EngineArray((length) => this.#crowd.live.positions(length));
  readonly #velocities = new EngineArray((length) => this.#crowd.live.velocities(length));
  readonly #follows = new EngineArray((length) => this.#crowd.live.follows(length));
  readonly #radii = new EngineArray((length) => this.#crowd.live.radii(length));
  readonly #speeds = new EngineArray((length) => this.#crowd.live.speeds(length));

  /** @internal */
  constructor(map: MapState) {
    super();
    checkFree(map);
    this.#map = map;
    this.#crowd = map.world.child("crowd", (world) => new map.engine.Crowd(world));
  }

  /** Changes `positions` and `velocities` in place, unless it throws. Keep each agent in one slot from step to step. */
  step(agents: Agents, seconds: number): void {
    const crowd = this.#crowd.live;
    checkFree(this.#map);
    checkAgents(agents);
    if (typeof seconds !== "number") throw new InputError("The seconds given to step() must be a number.");
    const { positions, velocities, fields, follows = 0, radius = USUAL_RADIUS, speed = USUAL_SPEED } = agents;
    for (let index = 0; index < fields.length; index++) {
      const field = Field.inEngine(fields[index], this.#map);
      crowd.setField(index, field ?? refuse(`fields.${index}`, "must be a field of the crowd's own map"));
    }
    this.#positions.set(positions);
    this.#velocities.set(velocities);
    this.#follows.set(follows);
    this.#radii.set(radius);
    this.#speeds.set(speed);
    unwrap(crowd.step(fields.length, seconds));
    positions.set(this.#positions.view(positions.length));
    velocities.set(this.#velocities.view(velocities.length));
  }

  /** An extra cost for each cell, from how slowly the agents there have lately moved, ready for `field.setExtra`. */
  jams(out?: Float32Array): Float32Array {
    const crowd = this.#crowd.live;
    if (out === undefined) return crowd.jams().slice();
    checkTypedArray("the array given to jams()", out, Float32Array, this.#map.width * this.#map.height);
    out.set(crowd.jams());
    return out;
  }

  dispose(): void {
    this.#crowd.dispose();
  }
}
