import * as v from "valibot";
import { whole } from "../checks.ts";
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
    if (this.#object.isDeleted()) throw new Error(`This ${this.#name} has been disposed.`);
    return this.#object;
  }

  dispose(): void {
    if (!this.#object.isDeleted()) this.#object.delete();
  }
}

/** The schema of a point on a map. It lets other members through, so that a caller's own objects will do. */
export function pointOn({ width, height }: { width: number; height: number }) {
  return v.object({ x: whole(0, width - 1), y: whole(0, height - 1) });
}
