// The ground changes with edits, and the figures with every frame.

import { view } from "../../document/view.ts";
import { runGround } from "../../engine/frames.ts";
import { showsDiagram } from "../../stage/camera.ts";
import { drawGoals, drawPointer } from "../../stage/canvas/draw-markers.ts";
import { drawRunGround, drawRunUnits, drawStarts } from "../../stage/canvas/draw-run.ts";
import type { Pen } from "../../stage/canvas/pen.ts";
import { squadLook } from "../../stage/palette.ts";
import { buildClock } from "../../stage/playback/build-clock.ts";
import { shownPlan } from "../../stage/playback/past.ts";
import { onDemand } from "../../ui/on-demand.ts";
import { drawSquadRoutes } from "./draw-routes.ts";

const diagram = onDemand(() => import("./draw-diagram.ts"));
const range = onDemand(() => import("./draw-range.ts"));

function drawOverField(pen: Pen): void {
  if (view.value.routes) drawSquadRoutes(pen);
  if (runGround.value?.range) range()?.drawRangeCosts(pen);
}

export function drawFieldGround(pen: Pen): void {
  if (showsDiagram.value) diagram()?.drawGround(pen);
  else if (buildClock.active.value) drawRunGround(pen, diagram()?.drawWaiting);
  else drawRunGround(pen, drawOverField);
}

export function drawFieldFigures(pen: Pen): void {
  if (showsDiagram.value) {
    diagram()?.drawFigures(pen);
    return;
  }
  // With a range on show, units are pieces that stand on their markers.
  const showsRange = Boolean(runGround.value?.range);
  if (showsRange) {
    range()?.drawRangePath(pen);
    drawStarts(pen, false);
  }
  if (!buildClock.active.value) drawRunUnits(pen, squadLook);
  if (!showsRange) drawStarts(pen, false);
  drawGoals(pen, shownPlan.value.goals);
  drawPointer(pen, runGround.value?.unitSize);
  if (showsRange) range()?.drawPathCost(pen);
}
