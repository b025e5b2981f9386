// A crowd as plain squares. They are set as pixels, since without a GPU each shape costs a canvas far more.

import type { Sprites } from "../../worker/protocol.ts";
import { channelsOf, DISC_SHADES, discColour, type Look, shadeOf } from "../palette.ts";
import { forEachPlace } from "../sprites.ts";
import type { Pen } from "./pen.ts";

/** In CSS pixels. Both are kept from frame to frame. */
let sheet: OffscreenCanvasRenderingContext2D | null = null;
let image: ImageData | null = null;

/** A pixel for each squad and shade. */
function pixelsOf(looks: Look[]): Uint32Array {
  const shadesOf = ({ colour }: Look): number[][] =>
    Array.from({ length: DISC_SHADES }, (_, shade) => [...channelsOf(discColour(colour, shade)), 255]);
  return new Uint32Array(Uint8Array.from(looks.flatMap(shadesOf).flat()).buffer);
}

/** `looks` is by squad. */
export function drawDots(pen: Pen, sprites: Sprites, looks: Look[]): void {
  const { canvas } = pen.context;
  const ratio = pen.context.getTransform().a;
  const [width, height] = [Math.round(canvas.width / ratio), Math.round(canvas.height / ratio)];
  if (width === 0 || height === 0) return;
  if (image?.width !== width || image.height !== height) {
    image = new ImageData(width, height);
    sheet = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  }
  const pixels = new Uint32Array(image.data.buffer);
  const colours = pixelsOf(looks);

  const used = { left: width, top: height, right: 0, bottom: 0 };
  forEachPlace(sprites, (x, y, squad, size, delay) => {
    const side = Math.max(Math.round(pen.cellSize * (size - 0.2)), 2);
    const column = Math.round(pen.x(x) - side / 2);
    const row = Math.round(pen.y(y) - side / 2);
    const left = Math.max(column, 0);
    const right = Math.min(column + side, width);
    const top = Math.max(row, 0);
    const bottom = Math.min(row + side, height);
    const colour = colours[squad * DISC_SHADES + shadeOf(delay)] ?? 0;
    for (let start = top * width; start < bottom * width; start += width) {
      for (let at = start + left; at < start + right; at++) pixels[at] = colour;
    }
    used.left = Math.min(used.left, left);
    used.top = Math.min(used.top, top);
    used.right = Math.max(used.right, right);
    used.bottom = Math.max(used.bottom, bottom);
  });
  if (!sheet || used.right <= used.left || used.bottom <= used.top) return;

  const box = [used.left, used.top, used.right - used.left, used.bottom - used.top] as const;
  sheet.putImageData(image, 0, 0, ...box);
  pixels.fill(0, used.top * width, used.bottom * width);
  pen.context.imageSmoothingEnabled = false;
  pen.context.drawImage(sheet.canvas, ...box, ...box);
}
