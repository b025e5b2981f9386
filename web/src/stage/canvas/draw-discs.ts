// Units under free movement. Each is a copy of a small picture, which costs a canvas far less than a shape does.
import { DISC_SHADES, discColour, INK, type Look, PAPER, shadeOf } from "../palette.ts";
import type { Sprite } from "../sprites.ts";
import { OUTLINES } from "./outlines.ts";
import type { Pen } from "./pen.ts";

/** In cells, for a unit of size 1. */
const RADIUS = 0.4;
/** In CSS pixels: no disc is drawn smaller, and none smaller than the second shows its squad's shape. */
const LEAST_RADIUS = 1.7;
const MARKED_RADIUS = 6;
/** A trail is as long as this many of Sprite's `ahead`. */
const TRAIL_LENGTH = 1.7;
const MOST_TRAILS = 1500;
const MOST_SHEETS = 64;

/** A sheet is a row of square pictures: the disc in each shade, and then these. Each is this many radii wide. */
const [TRAIL, WAKE] = [DISC_SHADES, DISC_SHADES + 1];
const PICTURE_RADII = 2.5;

const sheets = new Map<string, OffscreenCanvas>();

type Context = OffscreenCanvasRenderingContext2D;

/** This and the next two draw in radii, around 0, 0. */
function paintDisc(context: Context, { colour, shape }: Look, shade: number, radius: number): void {
  const line = Math.min(0.24, 1.5 / radius);
  context.arc(0, 0, 1 - line / 2, 0, 2 * Math.PI);
  context.fillStyle = discColour(colour, shade);
  context.fill();
  context.strokeStyle = `${INK}d0`;
  context.lineWidth = line;
  context.stroke();
  if (shape === "disc" || radius < MARKED_RADIUS) return;
  context.beginPath();
  for (const [ahead, aside] of OUTLINES[shape]) context.lineTo(aside * 0.36, -ahead * 0.36);
  context.fillStyle = `${INK}90`;
  context.fill();
}

/** The unit is at the left. */
function paintStreak(context: Context, colour: string, corners: [number, number][]): void {
  const fade = context.createLinearGradient(-1.2, 0, 1.2, 0);
  fade.addColorStop(0, `${colour}c0`);
  fade.addColorStop(1, `${colour}00`);
  for (const [x, y] of corners) context.lineTo(x * 1.2, y);
  context.fillStyle = fade;
  context.fill();
}

function paintPicture(context: Context, look: Look, index: number, radius: number): void {
  // biome-ignore format: corners
  if (index === TRAIL) paintStreak(context, look.colour, [[-1, -0.62], [1, -0.12], [1, 0.12], [-1, 0.62]]);
  else if (index === WAKE)
    paintStreak(context, PAPER, [[-1, -0.5], [1, -1.2], [1, -0.9], [-0.5, 0], [1, 0.9], [1, 1.2], [-1, 0.5]]);
  else paintDisc(context, look, index, radius);
}

/** `radius` is in CSS pixels. The pictures are twice as fine as the screen, so that they stay crisp between its pixels. */
function sheetOf(look: Look, radius: number, pixelRatio: number): OffscreenCanvas {
  const side = Math.min(Math.ceil(2 * PICTURE_RADII * radius * pixelRatio), 512);
  const key = `${look.colour} ${look.shape} ${side} ${pixelRatio}`;
  const known = sheets.get(key);
  if (known) return known;
  if (sheets.size >= MOST_SHEETS) sheets.clear();
  const sheet = new OffscreenCanvas(side * (WAKE + 1), side);
  const context = sheet.getContext("2d");
  for (let index = 0; context && index <= WAKE; index++) {
    context.setTransform(side / PICTURE_RADII, 0, 0, side / PICTURE_RADII, (index + 0.5) * side, side / 2);
    context.beginPath();
    paintPicture(context, look, index, radius);
  }
  sheets.set(key, sheet);
  return sheet;
}

/** `looks` is by squad. */
export function drawDiscs(pen: Pen, sprites: Sprite[], looks: Look[]): void {
  const { context, cellSize } = pen;
  const screen = context.getTransform();
  const { a: ratio, e: left, f: top } = screen;
  const radiusOf = ({ size }: Sprite): number => Math.max(RADIUS * size * cellSize, LEAST_RADIUS);
  const sheetBySquad: OffscreenCanvas[] = [];
  const stamp = (sprite: Sprite, index: number, x: number, y: number, side: number): void => {
    const look = looks[sprite.squad];
    if (!look) return;
    const sheet = sheetBySquad[sprite.squad] ?? sheetOf(look, radiusOf(sprite), ratio);
    sheetBySquad[sprite.squad] = sheet;
    context.drawImage(sheet, index * sheet.height, 0, sheet.height, sheet.height, x, y, side, side);
  };

  context.imageSmoothingEnabled = true;
  for (const sprite of sprites.length <= MOST_TRAILS ? sprites : []) {
    const [backX, backY] = [-sprite.aheadX * TRAIL_LENGTH * cellSize, -sprite.aheadY * TRAIL_LENGTH * cellSize];
    const [length, radius, swims] = [Math.hypot(backX, backY), radiusOf(sprite), sprite.pose === "swimming"];
    if (length < 1.3 * radius) continue;
    const across = (ratio * radius * PICTURE_RADII * (swims ? 1.3 : 1)) / length;
    const [x, y] = [left + ratio * pen.x(sprite.x), top + ratio * pen.y(sprite.y)];
    context.setTransform(ratio * backX, ratio * backY, -backY * across, backX * across, x, y);
    stamp(sprite, swims ? WAKE : TRAIL, 0, -0.5, 1);
  }
  context.setTransform(screen);

  for (const sprite of sprites) {
    const side = radiusOf(sprite) * PICTURE_RADII;
    stamp(sprite, shadeOf(sprite.delay), pen.x(sprite.x) - side / 2, pen.y(sprite.y) - side / 2, side);
  }
}
