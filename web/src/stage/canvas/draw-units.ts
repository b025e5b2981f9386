import { clamp } from "../../ui/clamp.ts";
import type { Sprites } from "../../worker/protocol.ts";
import { INK, type Look, PAPER, RESOURCE_LOOKS } from "../palette.ts";
import { areDiscs, countSprites, type Sprite, spritesOf } from "../sprites.ts";
import { drawDiscs } from "./draw-discs.ts";
import { drawDots } from "./draw-dots.ts";
import { OUTLINES } from "./outlines.ts";
import type { Pen } from "./pen.ts";

/** Beyond this many, or below this cell size in CSS pixels, units are plain squares. */
const DETAILED = { units: 1000, discs: 4000, cellSize: 2.5 };
const MOST_MARKS = 80;

export const unitRadius = ({ cellSize }: Pen): number =>
  Math.max(cellSize * 0.44 - Math.max(0, cellSize - 14) * 0.15, 2.6);

/** The way that a unit faces, as a vector of some length. */
function facing({ aheadX, aheadY }: Sprite, length: number): [number, number] {
  const scale = length / Math.hypot(aheadX, aheadY);
  return [aheadX * scale, aheadY * scale];
}

/** The screen position of a point given in a unit's own frame, in radii. */
function local(pen: Pen, sprite: Sprite, ahead: number, aside: number): [number, number] {
  const [cos, sin] = facing(sprite, unitRadius(pen));
  return [pen.x(sprite.x) + ahead * cos - aside * sin, pen.y(sprite.y) + ahead * sin + aside * cos];
}

function drawWakes(pen: Pen, sprites: Sprite[]): void {
  pen.context.beginPath();
  for (const sprite of sprites.filter(({ pose }) => pose === "swimming")) {
    for (const side of [1, -1]) {
      pen.context.moveTo(...local(pen, sprite, -0.9, 0.45 * side));
      pen.context.lineTo(...local(pen, sprite, -3, 1.15 * side));
    }
  }
  pen.stroke(`${PAPER}90`, Math.max(1, unitRadius(pen) / 5));
}

/** It fills the square that it holds, and a dart shows its heading. */
function drawLargeUnit(pen: Pen, sprite: Sprite, colour: string): void {
  const { x, y, size } = sprite;
  const { context, cellSize } = pen;
  const [centre, half] = [{ x: pen.x(x), y: pen.y(y) }, (size / 2 - 0.1) * cellSize];
  const line = clamp(half / 8, 1, 2);
  context.beginPath();
  context.roundRect(centre.x - half, centre.y - half, 2 * half, 2 * half, half * 0.34);
  pen.fill(colour);
  pen.stroke(INK, line);
  const [cos, sin] = facing(sprite, half * 0.42);
  context.beginPath();
  for (const [ahead, aside] of OUTLINES.dart)
    context.lineTo(centre.x + ahead * cos - aside * sin, centre.y + ahead * sin + aside * cos);
  pen.fill(`${INK}d0`);
}

function drawSmallUnit(pen: Pen, sprite: Sprite, { colour, shape }: Look, tick: number): void {
  const { context } = pen;
  const radius = unitRadius(pen);
  const line = clamp(radius / 4, 0.8, 2);
  const lunge = sprite.pose === "working" ? 0.22 * Math.sin(tick * 0.6 + sprite.id) : 0;
  const dot = (ahead: number, size: number): void => {
    const [x, y] = local(pen, sprite, ahead + lunge, 0);
    pen.circle({ x, y }, radius * size);
  };

  if (shape === "disc") {
    dot(0, 1);
  } else {
    context.beginPath();
    for (const [ahead, aside] of OUTLINES[shape]) context.lineTo(...local(pen, sprite, ahead + lunge, aside));
    context.closePath();
  }
  pen.fill(colour);
  pen.stroke(INK, line);

  if (sprite.load) {
    dot(0.95, 0.66);
    pen.fill(RESOURCE_LOOKS[sprite.load].colour);
    pen.stroke(INK, line);
  } else if (shape !== "dart" && radius > 3) {
    dot(0.42, 0.24);
    pen.fill(INK);
  }
}

function drawUnit(pen: Pen, sprite: Sprite, look: Look, tick: number): void {
  // It holds a portal's exit while it is on its way there.
  pen.context.globalAlpha = sprite.pose === "jumping" ? 0.45 : 1;
  if (sprite.size > 1) drawLargeUnit(pen, sprite, look.colour);
  else drawSmallUnit(pen, sprite, look, tick);
  pen.context.globalAlpha = 1;
}

function drawSteppers(pen: Pen, sprites: Sprite[], looks: Look[], tick: number): void {
  drawWakes(pen, sprites);
  for (const sprite of sprites) {
    const look = looks[sprite.squad];
    if (look) drawUnit(pen, sprite, look, tick);
  }
}

/** In a large crowd only some get a mark, or the marks would hide it. */
function markLost(pen: Pen, sprites: Sprite[]): void {
  const lost = sprites.filter(({ pose }) => pose === "lost");
  const every = Math.ceil(lost.length / MOST_MARKS);
  pen.font(Math.max(10, unitRadius(pen) * 1.6), 800);
  for (const { x, y, size } of lost.filter((_, index) => index % every === 0)) {
    const radius = unitRadius(pen) * size;
    pen.label("?", pen.x(x) + radius, pen.y(y) - radius * 1.3);
  }
}

/** `looks` is by squad. */
export function drawUnits(pen: Pen, packed: Sprites, looks: Look[], tick: number): void {
  const discs = areDiscs(packed);
  if (countSprites(packed) > (discs ? DETAILED.discs : DETAILED.units) || pen.cellSize < DETAILED.cellSize) {
    drawDots(pen, packed, looks);
    return;
  }
  const sprites = spritesOf(packed);
  if (discs) drawDiscs(pen, sprites, looks);
  else drawSteppers(pen, sprites, looks, tick);
  markLost(pen, sprites);
}
