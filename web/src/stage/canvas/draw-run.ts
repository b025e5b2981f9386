// What the Field and Colony views both draw.

import type { FieldSample, Point } from "#wasm/engine.ts";
import { formatSteps } from "#wasm/format.ts";
import { pageMode } from "../../document/modes.ts";
import { runFrame, runGround } from "../../engine/frames.ts";
import { clamp } from "../../ui/clamp.ts";
import { onDemand } from "../../ui/on-demand.ts";
import { DETAIL } from "../../worker/protocol.ts";
import { isAsked } from "../asking.ts";
import { sight } from "../camera.ts";
import type { Look, LookOwner } from "../palette.ts";
import { INK, squadLook } from "../palette.ts";
import { shownPlan, shownPortals, shownRules } from "../playback/past.ts";
import { samePoint } from "../tools/gesture.ts";
import { drawGround } from "./draw-ground.ts";
import { drawStart } from "./draw-markers.ts";
import { drawPath } from "./draw-paths.ts";
import { drawPortalLinks, drawPortals } from "./draw-portals.ts";
import { drawUnits } from "./draw-units.ts";
import type { Pen } from "./pen.ts";

const sites = onDemand(() => import("./draw-sites.ts"));

function drawSamples(pen: Pen, samples: FieldSample[]): void {
  const { context, cellSize } = pen;
  const ground = runGround.value;
  // A range has numbers of its own.
  const labelled = ground?.wave ? cellSize >= DETAIL.searchTotals : !ground?.range && cellSize >= DETAIL.fieldValues;
  const length = labelled ? cellSize * 0.13 : clamp(cellSize * 0.25, 5.5, 8);
  context.beginPath();
  for (const { at, slope } of samples) {
    if (slope.x === 0 && slope.y === 0) continue;
    const { x, y } = pen.within(at, 0.5, labelled ? 0.7 : 0.5);
    const toward = (angle: number, by: number): [number, number] => [
      x + Math.cos(angle) * by,
      y + Math.sin(angle) * by,
    ];
    const angle = Math.atan2(slope.y, slope.x);
    context.moveTo(...toward(angle, -length));
    context.lineTo(...toward(angle, length));
    context.moveTo(...toward(angle + 1.1, length * 0.6));
    context.lineTo(...toward(angle, length));
    context.lineTo(...toward(angle - 1.1, length * 0.6));
  }
  pen.stroke(`${INK}a0`, 1.3);
  // Where the way on is a portal, a ring takes the arrow's place.
  for (const { at } of samples.filter(({ portal }) => portal)) {
    pen.circle(pen.centre(at), Math.max(cellSize * 0.46, 13));
    pen.stroke(`${INK}a0`, 1.3);
  }

  if (!labelled) return;
  pen.font(Math.min(cellSize * 0.27, 15));
  for (const { at, cost } of samples) pen.labelCell(formatSteps(cost), at, 0.5, 0.32);
}

export function drawRoute(pen: Pen, points: Point[], colour: string, lane = 0, unitSize = 1): void {
  const width = clamp(pen.cellSize * 0.22, 2, 4);
  const ground = { rules: shownRules.value, portals: shownPortals.value };
  drawPath(pen, points, ground, { colour, width, unitSize, shift: lane * (width + 0.5) });
}

/** A team's markers are small, since its units leave them for good. */
export function drawStarts(pen: Pen, inColony: boolean): void {
  const squads = shownPlan.value.squads.filter(({ role }) => (role !== "marcher") === inColony);
  for (const { at } of squads) {
    const colours = new Set(squads.filter((other) => samePoint(other.at, at)).map((squad) => squadLook(squad).colour));
    drawStart(pen, at, [...colours], inColony ? 0.55 : 1);
  }
}

/** The map and its field. `drawRoutes` draws over those, and under the arrows and buildings. */
export function drawRunGround(pen: Pen, drawRoutes?: (pen: Pen) => void): void {
  drawGround(pen, runGround.value?.picture);
  pen.cellLines(sight.value.cells);
  drawPortalLinks(pen, shownPortals.value);
  drawRoutes?.(pen);
  drawPortals(pen, shownPortals.value);
  if (pageMode.value.showsCosts) drawSamples(pen, runGround.value?.samples.filter(({ at }) => !isAsked(at)) ?? []);
  const plan = shownPlan.value;
  if (plan.buildings.length + plan.flags.length > 0) sites()?.drawSites(pen, plan);
}

export function drawRunUnits(pen: Pen, lookOf: (squad: LookOwner) => Look): void {
  const frame = runFrame.value;
  if (frame) drawUnits(pen, frame.sprites, shownPlan.value.squads.map(lookOf), frame.tick);
}
