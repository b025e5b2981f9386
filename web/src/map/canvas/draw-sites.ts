// Buildings and flags.
import type { Building, Flag, Plan, Point, Rect } from "#wasm/engine.ts";
import { drawing } from "../../document/current.ts";
import { clamp } from "../../ui/clamp.ts";
import { INK, RESOURCE_LOOKS, teamColour } from "../palette.ts";
import type { Pen } from "./pen.ts";

/** Draws inside the map alone; and if that wraps, once more for each seam that `area` crosses. */
function acrossSeams(pen: Pen, area: Rect, draw: (shift: Point) => void): void {
  const { map, rules } = drawing.value;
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

/** Its number is the one that jobs and fields name it by. Its colour is its team's. */
function drawBuilding(pen: Pen, { id, team, area, wants }: Building): void {
  const { context } = pen;
  acrossSeams(pen, area, (shift) => {
    const [x, y, width, height] = pen.box({ ...area, x: area.x + shift.x, y: area.y + shift.y });
    const slab = (offset: number, colour: string, share = 1): void => {
      context.beginPath();
      context.roundRect(
        x + offset,
        y + offset + height * (1 - share),
        width,
        height * share,
        Math.min(pen.cellSize * 0.35, 8),
      );
      pen.fill(colour);
    };
    slab(pen.cellSize * 0.22, `${INK}50`);
    slab(0, teamColour(team));
    pen.stroke(INK, 1.5);
    slab(0, `${INK}38`, 0.42);

    const size = Math.min(width, height);
    if (size < 14) return;
    const number = String(id + 1);
    pen.font(Math.min(size * 0.42, (width * 1.3) / number.length, 26), 750);
    pen.label(number, x + width / 2, y + height * 0.32);
    const pitch = Math.min(size * 0.3, width / (wants.length + 0.5), 18);
    for (const [index, kind] of wants.filter((want) => want !== "none").entries()) {
      pen.circle({ x: x + width / 2 + (index - (wants.length - 1) / 2) * pitch, y: y + height * 0.79 }, pitch * 0.42);
      pen.fill(RESOURCE_LOOKS[kind].colour);
      pen.stroke(INK, 1);
    }
  });
}

const discOf = ({ at, radius }: Flag): Rect => ({
  x: at.x - radius,
  y: at.y - radius,
  width: 2 * radius + 1,
  height: 2 * radius + 1,
});

function drawDisc(pen: Pen, flag: Flag): void {
  acrossSeams(pen, discOf(flag), (shift) => {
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

export function drawSites(pen: Pen, { buildings, flags }: Pick<Plan, "buildings" | "flags">): void {
  for (const flag of flags) drawDisc(pen, flag);
  for (const building of buildings) drawBuilding(pen, building);
  for (const flag of flags) drawBanner(pen, flag);
}
