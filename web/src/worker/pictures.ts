import type { Rect, Viewport } from "#wasm/engine.ts";
import { areaOf, type Picture } from "./frames.ts";

const SHORTEST_PAUSE_MS = 120;
const THROTTLED_SHARE = 0.1;

export type Pixels = Uint8ClampedArray<ArrayBuffer>;

export async function toPicture(pixels: Pixels, width: number, area: Rect): Promise<Picture> {
  return { bitmap: await createImageBitmap(new ImageData(pixels, width)), area };
}

export function viewportPicture(pixels: Pixels, viewport: Viewport): Promise<Picture> {
  return toPicture(pixels, viewport.width, areaOf(viewport));
}

/** Remembers what something was last made from, so that it is made again only when that differs. */
export class Inputs {
  #last = "";

  changed(...inputs: unknown[]): boolean {
    const key = JSON.stringify(inputs);
    if (key === this.#last) return false;
    this.#last = key;
    return true;
  }
}

/** For what the run itself keeps changing: it is made again only so often, to leave most of the time for ticks. */
export class Throttle {
  readonly #inputs = new Inputs();
  #owed = false;
  #readyAt = 0;

  /** Whether a change is still waiting its turn. */
  get owed(): boolean {
    return this.#owed;
  }

  make<T>(inputs: unknown[], urgent: boolean, make: () => T): T | undefined {
    this.#owed = this.#inputs.changed(inputs) || this.#owed;
    const start = performance.now();
    if (!urgent && !(this.#owed && start >= this.#readyAt)) return undefined;
    const made = make();
    this.#owed = false;
    this.#readyAt = start + Math.max(SHORTEST_PAUSE_MS, (performance.now() - start) / THROTTLED_SHARE);
    return made;
  }
}
