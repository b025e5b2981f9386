// A crowd as plain squares. They are set as pixels, since without a GPU each shape costs a canvas far more.

import { SPRITE } from "#wasm/names.ts";
import type { Sprites } from "../../worker/protocol.ts";
import { channelsOf, DISC_SHADES, discColour, type Look, shadeOf } from "../palette.ts";
import type { Pen } from "./pen.ts";

type Box = [left: number, top: number, width: number, height: number];

/** In CSS pixels. Both are kept from frame to frame. */
let sheet: OffscreenCanvasRenderingContext2D | null = null;
let image: ImageData | null = null;

/** A pixel for each squad and shade. */
function pixelsOf(looks: Look[]): Uint32Array {
  const shadesOf = ({ colour }: Look): number[][] =>
    Array.from({ length: DISC_SHADES }, (_, shade) => [...channelsOf(discColour(colour, shade)), 255]);
  return new Uint32Array(Uint8Array.from(looks.flatMap(shadesOf).flat()).buffer);
}

/** Returns the bounds of what it set. It reads the records itself, since an object or a call for each would be dear. */
function plot({ camera }: Pen, sprites: Sprites, colours: Uint32Array, { data, width, height }: ImageData): Box {
  const pixels = new Uint32Array(data.buffer);
  const { floats, x, y, size, squad, delay } = SPRITE;
  const { cellSize, left: firstColumn, top: firstRow } = camera;
  let [usedLeft, usedTop, usedRight, usedBottom] = [width, height, 0, 0];
  for (let at = 0; at < sprites.length; at += floats) {
    const side = Math.max(Math.floor(cellSize * ((sprites[at + size] ?? 1) - 0.2) + 0.5), 2);
    const column = Math.floor(((sprites[at + x] ?? 0) - firstColumn) * cellSize - side / 2 + 0.5);
    const row = Math.floor(((sprites[at + y] ?? 0) - firstRow) * cellSize - side / 2 + 0.5);
    const left = Math.max(column, 0);
    const right = Math.min(column + side, width);
    const top = Math.max(row, 0);
    const bottom = Math.min(row + side, height);
    const colour = colours[(sprites[at + squad] ?? 0) * DISC_SHADES + shadeOf(sprites[at + delay] ?? 0)] ?? 0;
    for (let start = top * width; start < bottom * width; start += width) {
      for (let pixel = start + left; pixel < start + right; pixel++) pixels[pixel] = colour;
    }
    usedLeft = Math.min(usedLeft, left);
    usedTop = Math.min(usedTop, top);
    usedRight = Math.max(usedRight, right);
    usedBottom = Math.max(usedBottom, bottom);
  }
  return [usedLeft, usedTop, usedRight - usedLeft, usedBottom - usedTop];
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
  const box = plot(pen, sprites, pixelsOf(looks), image);
  const [left, top, across, down] = box;
  if (!sheet || across <= 0 || down <= 0) return;

  sheet.putImageData(image, 0, 0, ...box);
  for (let row = top; row < top + down; row++)
    image.data.fill(0, 4 * (row * width + left), 4 * (row * width + left + across));
  pen.context.imageSmoothingEnabled = false;
  pen.context.drawImage(sheet.canvas, ...box, ...box);
}
