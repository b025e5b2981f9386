import type { Rect, Viewport } from "#wasm/engine.ts";
import type { Picture } from "./frames.ts";

type Pixels = Uint8ClampedArray<ArrayBuffer>;

export async function toPicture(pixels: Pixels, width: number, area: Rect): Promise<Picture> {
  return { bitmap: await createImageBitmap(new ImageData(pixels, width)), area };
}

export function viewportPicture(pixels: Pixels, { left, top, scale, width, height }: Viewport): Promise<Picture> {
  return toPicture(pixels, width, { x: left, y: top, width: width / scale, height: height / scale });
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
