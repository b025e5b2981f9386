import type { ClassHandle } from "../engine.ts";

/** Owns one object in the engine's memory, which the garbage collector cannot free. */
export class Handle<T extends ClassHandle> {
  readonly #name: string;
  readonly #object: T;

  constructor(name: string, object: T) {
    this.#name = name;
    this.#object = object;
  }

  get live(): T {
    this.check();
    return this.#object;
  }

  check(): void {
    if (this.#object.isDeleted()) throw new Error(`This ${this.#name} has been disposed.`);
  }

  dispose(): void {
    if (!this.#object.isDeleted()) this.#object.delete();
  }
}
