// What is written over a range: its costs, and the way to the cell under the pointer.
import { formatBrief } from "#wasm/format.ts";
import { pointOf, pointsOf } from "#wasm/scene/search.ts";
import { drawing } from "../../document/current.ts";
import { runFrame, runGround } from "../../engine/frames.ts";
import { drawRoute } from "../../stage/canvas/draw-run.ts";
import type { Pen } from "../../stage/canvas/pen.ts";
import { INK, PAPER } from "../../stage/palette.ts";
import { clamp } from "../../ui/clamp.ts";

/** A cell has no room for a free cost's second decimal. */
const costText = (cost: number): string => formatBrief(cost < 10 ? cost : Math.round(cost));

export function drawRangeCosts(pen: Pen): void {
  pen.font(clamp(pen.cellSize * 0.33, 9.5, 15), 500);
  pen.context.fillStyle = `${INK}d8`;
  for (const { at, cost } of runGround.value?.range?.costs.filter(({ cost }) => cost > 0) ?? []) {
    const { x, y } = pen.centre(at);
    pen.context.fillText(costText(cost), x, y);
  }
}

export function drawRangePath(pen: Pen): void {
  const points = pointsOf(runFrame.value?.rangePath?.cells ?? [], drawing.value.map);
  if (points.length > 1) drawRoute(pen, points, PAPER, 0, runGround.value?.unitSize);
}

/** Apart from the path, since it lies over the pointer's outline. */
export function drawPathCost(pen: Pen): void {
  const path = runFrame.value?.rangePath;
  const end = path?.cells.at(-1);
  if (!path?.cost || end === undefined) return;
  const half = (runGround.value?.unitSize ?? 1) / 2;
  const middle = pen.within(pointOf(end, drawing.value.map), half, half);
  pen.circle(middle, 15);
  pen.fill(PAPER);
  pen.stroke(INK, 2);
  pen.font(13, 750);
  pen.context.fillStyle = INK;
  pen.context.fillText(costText(path.cost), middle.x, middle.y + 0.5);
}
