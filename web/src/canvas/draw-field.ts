// The Field view's two layers: the ground, which changes with edits, and the figures, which change every frame.
import type { FieldSample } from "#wasm/engine.ts";
import { formatSteps } from "#wasm/format.ts";
import { clamp, sight } from "../state/camera.ts";
import { drawing } from "../state/drawing.ts";
import { fieldFrame, fieldGround, overview, routes } from "../state/frames.ts";
import { view } from "../state/view.ts";
import { samePoint } from "../tools/gesture.ts";
import { DETAIL } from "../worker/frames.ts";
import { drawGoals, drawPointer, drawStart } from "./draw-markers.ts";
import { drawUnits } from "./draw-units.ts";
import { INK, squadLook } from "./palette.ts";
import { angleOf, type Pen } from "./pen.ts";

function drawSamples(pen: Pen, samples: FieldSample[]): void {
  const { context, cellSize } = pen;
  const labelled = cellSize >= DETAIL.fieldValues;
  const length = labelled ? cellSize * 0.13 : clamp(cellSize * 0.25, 5.5, 8);
  context.beginPath();
  for (const { at, way } of samples) {
    if (way === undefined) continue;
    const { x, y } = pen.centre({ x: at.x, y: at.y + (labelled ? 0.2 : 0) });
    const toward = (angle: number, by: number): [number, number] => [
      x + Math.cos(angle) * by,
      y + Math.sin(angle) * by,
    ];
    const angle = angleOf(way);
    context.moveTo(...toward(angle, -length));
    context.lineTo(...toward(angle, length));
    context.moveTo(...toward(angle + 1.1, length * 0.6));
    context.lineTo(...toward(angle, length));
    context.lineTo(...toward(angle - 1.1, length * 0.6));
  }
  pen.stroke(`${INK}a0`, 1.3);

  if (!labelled) return;
  pen.font(Math.min(cellSize * 0.27, 15));
  for (const { at, cost } of samples) pen.label(formatSteps(cost), pen.x(at.x + 0.5), pen.y(at.y + 0.32));
}

function drawRoutes(pen: Pen): void {
  const { squads, rules, map } = drawing.value;
  const width = clamp(pen.cellSize * 0.22, 2, 4);
  for (const [index, { id }] of squads.entries()) {
    // Side by side, so that a stretch that routes share shows all of them.
    const lane = (index % 3) - (Math.min(squads.length, 3) - 1) / 2;
    pen.polyline(routes.value[index]?.points ?? [], rules.wrap ? map : null, lane * (width + 0.5));
    pen.cased(squadLook(id).colour, width);
  }
}

export function drawFieldGround(pen: Pen): void {
  pen.picture(overview.value);
  pen.picture(fieldGround.value?.picture);
  pen.cellLines(sight.value.cells);
  if (view.value.routes) drawRoutes(pen);
  drawSamples(pen, fieldGround.value?.samples ?? []);
}

export function drawFieldFigures(pen: Pen): void {
  const { squads, goals } = drawing.value;
  if (fieldFrame.value)
    drawUnits(
      pen,
      fieldFrame.value.sprites,
      squads.map(({ id }) => squadLook(id)),
    );
  for (const { at } of squads) {
    drawStart(
      pen,
      at,
      squads.filter((other) => samePoint(other.at, at)).map(({ id }) => squadLook(id).colour),
    );
  }
  drawGoals(pen, goals);
  drawPointer(pen);
}
