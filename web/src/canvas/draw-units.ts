import { clamp } from "../state/camera.ts";
import type { Sprites } from "../worker/frames.ts";
import { INK, PAPER, type Shape } from "./palette.ts";
import { angleOf, type Pen } from "./pen.ts";

/** The core's Pose. */
const POSE = { swimming: 1, lost: 3 };
const SPRITE_FLOATS = 5;
/** Beyond this many, or below this cell size in CSS pixels, units are plain squares. */
const DETAILED = { units: 2500, cellSize: 3 };

/** Corners for a unit of radius 1 that faces right. */
export const OUTLINES: Record<Exclude<Shape, "disc">, [number, number][]> = {
  diamond: [
    [1.35, 0],
    [0, 1.1],
    [-1.2, 0],
    [0, -1.1],
  ],
  dart: [
    [1.45, 0],
    [-1.05, 1.1],
    [-0.6, 0],
    [-1.05, -1.1],
  ],
  square: [
    [0.9, 0.9],
    [-0.9, 0.9],
    [-0.9, -0.9],
    [0.9, -0.9],
  ],
};

interface Figure {
  x: number;
  y: number;
  angle: number;
  pose: number;
}

function figuresBySquad(pen: Pen, sprites: Sprites): Figure[][] {
  const squads: Figure[][] = [];
  for (let at = 0; at < sprites.length; at += SPRITE_FLOATS) {
    const squad = sprites[at + 4] ?? 0;
    squads[squad] ??= [];
    squads[squad].push({
      x: pen.x(sprites[at] ?? 0),
      y: pen.y(sprites[at + 1] ?? 0),
      angle: angleOf(sprites[at + 2] ?? 0),
      pose: sprites[at + 3] ?? 0,
    });
  }
  return squads;
}

/** The screen position of a point given in a figure's own frame, in radii. */
function local({ x, y, angle }: Figure, radius: number, ahead: number, aside: number): [number, number] {
  const [cos, sin] = [Math.cos(angle) * radius, Math.sin(angle) * radius];
  return [x + ahead * cos - aside * sin, y + ahead * sin + aside * cos];
}

function drawWakes(pen: Pen, figures: Figure[], radius: number): void {
  pen.context.beginPath();
  for (const figure of figures.filter(({ pose }) => pose === POSE.swimming)) {
    for (const side of [1, -1]) {
      pen.context.moveTo(...local(figure, radius, -0.9, 0.45 * side));
      pen.context.lineTo(...local(figure, radius, -3, 1.15 * side));
    }
  }
  pen.stroke(`${PAPER}90`, Math.max(1, radius / 5));
}

function drawBodies(pen: Pen, figures: Figure[], radius: number, colour: string, shape: Shape): void {
  const { context } = pen;
  for (const figure of figures) {
    context.beginPath();
    if (shape === "disc") context.arc(figure.x, figure.y, radius, 0, 2 * Math.PI);
    else for (const [ahead, aside] of OUTLINES[shape]) context.lineTo(...local(figure, radius, ahead, aside));
    context.closePath();
    pen.fill(colour);
    pen.stroke(INK, clamp(radius / 4, 0.8, 2));

    if (figure.pose === POSE.lost) {
      pen.label("?", figure.x + radius, figure.y - radius * 1.3);
    } else if (shape !== "dart" && radius > 3) {
      const [x, y] = local(figure, radius, 0.42, 0);
      pen.circle({ x, y }, radius * 0.24);
      pen.fill(INK);
    }
  }
}

export function drawUnits(pen: Pen, sprites: Sprites, looks: { colour: string; shape: Shape }[]): void {
  const { context, cellSize } = pen;
  const detailed = sprites.length / SPRITE_FLOATS <= DETAILED.units && cellSize >= DETAILED.cellSize;
  const radius = Math.max(cellSize * 0.4 - Math.max(0, cellSize - 16) * 0.12, 2.2);
  const side = Math.max(cellSize * 0.85, 2);
  pen.font(Math.max(10, radius * 1.6), 800);
  for (const [squad, figures] of figuresBySquad(pen, sprites).entries()) {
    const look = looks[squad];
    if (!figures || !look) continue;
    if (detailed) {
      drawWakes(pen, figures, radius);
      drawBodies(pen, figures, radius, look.colour, look.shape);
    } else {
      context.fillStyle = look.colour;
      for (const { x, y } of figures) context.fillRect(x - side / 2, y - side / 2, side, side);
    }
  }
}
