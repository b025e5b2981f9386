import { type ClassHandle, unwrap, type World } from "../engine.ts";
import type { Handle } from "./handle.ts";
import type { MapState, Traveller } from "./map-state.ts";

interface TakesExtra extends ClassHandle {
  setExtra(costs: Float32Array<ArrayBuffer>): Error | undefined;
}

/** A field or a pathfinder in the engine. It is made again if its unit type's index changes. */
export class MoverHandle<T extends TakesExtra> {
  readonly #map: MapState;
  readonly #name: string;
  readonly #create: (world: World, mover: number) => T;
  readonly #setUp: ((made: T) => Error | undefined) | undefined;
  #traveller: Traveller;
  #madeFor: number;
  #handle: Handle<T>;

  constructor(
    map: MapState,
    name: string,
    traveller: Traveller,
    create: (world: World, mover: number) => T,
    setUp?: (made: T) => Error | undefined,
  ) {
    this.#map = map;
    this.#name = name;
    this.#create = create;
    this.#setUp = setUp;
    this.#traveller = traveller;
    this.#madeFor = traveller.mover(name);
    this.#handle = this.#make();
  }

  get traveller(): Traveller {
    return this.#traveller;
  }

  get live(): T {
    const object = this.#handle.live;
    const mover = this.#traveller.mover(this.#name);
    if (mover === this.#madeFor) return object;
    this.#handle.dispose();
    this.#madeFor = mover;
    this.#handle = this.#make();
    return this.#handle.live;
  }

  /** A bad value is refused with its cell, and leaves the last costs in place. */
  setExtra(given: Float32Array | null): void {
    const extra = given?.slice();
    unwrap(this.live.setExtra(extra ?? new Float32Array()));
    this.#traveller = { ...this.#traveller, extra };
  }

  dispose(): void {
    this.#handle.dispose();
  }

  #make(): Handle<T> {
    const handle = this.#map.world.child(this.#name, (world) => this.#create(world, this.#madeFor));
    const { extra } = this.#traveller;
    const fault = this.#setUp?.(handle.live) ?? (extra && handle.live.setExtra(extra));
    if (fault) handle.dispose();
    return unwrap(fault ?? handle);
  }
}
