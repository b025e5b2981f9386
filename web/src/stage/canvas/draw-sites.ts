// Buildings and flags.

import type { Building, Flag, Plan, Point, Rect } from "#wasm/engine.ts";
import { drawing } from "../../document/current.ts";
import { clamp } from "../../ui/clamp.ts";
import type { Drawing } from "../../worker/protocol.ts";
import { INK, teamColour } from "../palette.ts";
import { drawHouse } from "./draw-house.ts";
import type { Pen } from "./pen.ts";

type Ground = Pick<Drawing, "map" | "rules">;

/** Draws inside the map alone; and if that wraps, once more for each seam that `area` crosses. */
function acrossSeams(pen: Pen, { map, rules }: Ground, area: Rect, draw: (shift: Point) => void): void {
  const shifts = (from: number, length: number, side: number): number[] =>
    rules.wrap ? [0, ...(from < 0 ? [side] : []), ...(from + length > side ? [-side] : [])] : [0];
  pen.context.save();
  pen.context.beginPath();
  pen.context.rect(...pen.box({ x: 0, y: 0, width: map.width, height: map.height }));
  pen.context.clip();
  for (const x of shifts(area.x, area.width, map.width))
    for (const y of shifts(area.y, area.height, map.height)) draw({ x, y });
  pen.context.restore();
}

function drawBuilding(pen: Pen, ground: Ground, building: Building): void {
  const { area } = building;
  acrossSeams(pen, ground, area, ({ x, y }) =>
    drawHouse(pen, pen.box({ ...area, x: area.x + x, y: area.y + y }), building),
  );
}

const discOf = ({ at, radius }: Flag): Rect => ({
  x: at.x - radius,
  y: at.y - radius,
  width: 2 * radius + 1,
  height: 2 * radius + 1,
});

function drawDisc(pen: Pen, ground: Ground, flag: Flag): void {
  acrossSeams(pen, ground, discOf(flag), (shift) => {
    pen.circle(pen.centre({ x: flag.at.x + shift.x, y: flag.at.y + shift.y }), (flag.radius + 0.5) * pen.cellSize);
    pen.fill(`${teamColour(flag.team)}30`);
    pen.context.setLineDash(flag.kind === "war" ? [] : [5, 7]);
    pen.cased(teamColour(flag.team), 1.5);
  });
}

/** A war flag is a pennant, and a clearing flag a square. */
function drawBanner(pen: Pen, { id, at, kind, team }: Flag): void {
  const { context } = pen;
  const { x, y } = pen.centre(at);
  const size = clamp(pen.cellSize * 1.2, 18, 36);
  context.beginPath();
  context.moveTo(x, y);
  context.lineTo(x, y - size);
  for (const down of kind === "war" ? [0.28] : [0, 0.56]) context.lineTo(x + size * 0.72, y - size * (1 - down));
  context.lineTo(x, y - size * 0.44);
  pen.fill(teamColour(team));
  pen.stroke(INK, 2);
  const number = String(id + 1);
  pen.font(size * 0.55, 750);
  pen.label(number, x - 4 - context.measureText(number).width / 2, y - size * 0.7);
}

export function drawSites(
  pen: Pen,
  { buildings, flags }: Pick<Plan, "buildings" | "flags">,
  ground: Ground = drawing.value,
): void {
  for (const flag of flags) drawDisc(pen, ground, flag);
  for (const building of buildings) drawBuilding(pen, ground, building);
  for (const flag of flags) drawBanner(pen, flag);
}
