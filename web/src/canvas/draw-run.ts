// The two layers of the Field and Colony views: the ground changes with edits, and the figures with every frame.

import type { FieldSample, Point } from "#wasm/engine.ts";
import { formatSteps } from "#wasm/format.ts";
import { pointsOf } from "#wasm/scene/search.ts";
import { clamp, sight } from "../state/camera.ts";
import { drawing } from "../state/drawing.ts";
import { runFrame, runGround, shownPlan } from "../state/frames.ts";
import { selectedId } from "../state/selection.ts";
import { mode, view } from "../state/view.ts";
import { samePoint } from "../tools/gesture.ts";
import { DETAIL } from "../worker/frames.ts";
import { drawSelection, drawSites } from "./draw-colony.ts";
import { drawGround } from "./draw-ground.ts";
import { drawGoals, drawPointer, drawStart } from "./draw-markers.ts";
import { drawUnits, unitRadius } from "./draw-units.ts";
import { colonyLook, INK, OPEN, PAPER, squadLook } from "./palette.ts";
import { angleOf, type Pen } from "./pen.ts";
import { spritesOf } from "./sprites.ts";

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

function drawRoute(pen: Pen, points: Point[], colour: string, lane = 0): void {
  const { rules, map } = drawing.value;
  const width = clamp(pen.cellSize * 0.22, 2, 4);
  pen.polyline(points, rules.wrap ? map : null, lane * (width + 0.5));
  pen.cased(colour, width);
}

function drawSquadRoutes(pen: Pen): void {
  const squads = shownPlan.value.squads.filter(({ role }) => role === "marcher");
  for (const [index, squad] of squads.entries()) {
    // Side by side, so that a stretch that routes share shows all of them.
    const lane = (index % 3) - (Math.min(squads.length, 3) - 1) / 2;
    const route = pointsOf(runGround.value?.routes[squad.id]?.cells ?? [], drawing.value.map);
    drawRoute(pen, route, squadLook(squad).colour, lane);
  }
}

function drawChosenUnit(pen: Pen): void {
  const chosen = selectedId("unit");
  const sprite = chosen === null ? undefined : spritesOf(runFrame.value?.sprites).find(({ id }) => id === chosen);
  drawRoute(pen, runFrame.value?.unit?.route ?? [], PAPER);
  if (!sprite) return;
  pen.circle({ x: pen.x(sprite.x), y: pen.y(sprite.y) }, unitRadius(pen) * 1.5 + 4);
  pen.cased(OPEN, 2.5);
}

/** A team's markers are small, since its units leave them for good. */
function drawStarts(pen: Pen, inColony: boolean): void {
  const squads = shownPlan.value.squads.filter(({ role }) => (role !== "marcher") === inColony);
  for (const { at } of squads) {
    const colours = new Set(squads.filter((other) => samePoint(other.at, at)).map((squad) => squadLook(squad).colour));
    drawStart(pen, at, [...colours], inColony ? 0.55 : 1);
  }
}

export function drawRunGround(pen: Pen): void {
  drawGround(pen, runGround.value?.picture);
  pen.cellLines(sight.value.cells);
  if (view.value.routes && mode.value === "field") drawSquadRoutes(pen);
  drawSamples(pen, runGround.value?.samples ?? []);
  drawSites(pen, shownPlan.value);
  if (mode.value === "colony") drawStarts(pen, true);
}

export function drawRunFigures(pen: Pen): void {
  const { squads, goals } = shownPlan.value;
  const frame = runFrame.value;
  if (mode.value === "colony") drawChosenUnit(pen);
  if (frame) drawUnits(pen, frame.sprites, squads.map(mode.value === "colony" ? colonyLook : squadLook), frame.tick);
  if (mode.value === "colony") {
    drawSelection(pen);
  } else {
    drawStarts(pen, false);
    drawGoals(pen, goals);
  }
  drawPointer(pen);
}
