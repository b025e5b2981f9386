// A field in the diagram look, and the cells that wait while it is built.
import type { Point, WaitingCell } from "#wasm/engine.ts";
import { formatBrief } from "#wasm/format.ts";
import { pointsOf } from "#wasm/scene/search.ts";
import { drawing } from "../../document/current.ts";
import { shownSquad, view } from "../../document/view.ts";
import { runFrame, runGround } from "../../engine/frames.ts";
import { type Diagram, diagramOn } from "../../stage/canvas/diagram.ts";
import { drawPointer } from "../../stage/canvas/draw-markers.ts";
import { drawPortalLinks, drawPortals } from "../../stage/canvas/draw-portals.ts";
import type { Pen } from "../../stage/canvas/pen.ts";
import { formatShown } from "../../stage/costs.ts";
import { DIAGRAM, groupLook, INK, OPEN, PAPER, squadLook } from "../../stage/palette.ts";
import { buildClock } from "../../stage/playback/build-clock.ts";
import { shownPlan, shownPortals, showsFree } from "../../stage/playback/past.ts";
import { spritesOf } from "../../stage/sprites.ts";
import { DETAIL } from "../../worker/protocol.ts";
import { drawSquadRoutes } from "./draw-routes.ts";

/** The cell beside `at` in one of the core's Directions, which start at the upper left and turn clockwise. */
function beside({ x, y }: Point, way: number): Point {
  const angle = ((way - 3) * Math.PI) / 4;
  return { x: x + Math.round(Math.cos(angle)), y: y + Math.round(Math.sin(angle)) };
}

/** Those with a cost, settled or not. */
function numbered(): WaitingCell[] {
  const ground = runGround.value;
  return [...(ground?.samples ?? []), ...(ground?.wave?.waiting ?? [])];
}

/** Free costs are seldom round, and a cell has no room for 54.58. */
const fitted = (cost: number): number => (showsFree.value && cost >= 100 ? Math.round(cost) : cost);

function shadeCells(diagram: Diagram): void {
  const ground = runGround.value;
  if (ground?.wave) {
    for (const { at } of ground.samples) diagram.fill(at, DIAGRAM.closed);
    for (const { at } of ground.wave.waiting) diagram.fill(at, DIAGRAM.open);
  } else if (view.value.routes && shownSquad.value && !showsFree.value) {
    const route = ground?.routes[shownSquad.value.id]?.cells ?? [];
    for (const at of pointsOf(route, drawing.value.map)) diagram.fill(at, DIAGRAM.path);
  }
}

export function drawGround(pen: Pen): void {
  const ground = runGround.value;
  const { goals, squads } = shownPlan.value;
  const groups = goals.some(({ group }) => group > 0);
  const diagram = diagramOn(pen);
  diagram.ground(ground?.board);
  shadeCells(diagram);
  drawPortalLinks(pen, shownPortals.value);
  drawPortals(pen, shownPortals.value);
  for (const { at, cost } of ground?.samples ?? [])
    if (cost === ground?.wave?.level) diagram.outline(at, DIAGRAM.arrow);
  diagram.grid(ground?.board, [
    ...goals.map(({ at, group }) => ({
      at,
      name: groups ? `goal ${groupLook(group).letter}` : "goal",
      colour: DIAGRAM.goal,
    })),
    ...squads.flatMap(({ at, role }) => (role === "marcher" ? { at, name: "start", colour: INK } : [])),
  ]);
  if (showsFree.value && view.value.routes) drawSquadRoutes(pen);
  for (const { at, slope } of ground?.samples ?? []) diagram.arrow(at, slope, DIAGRAM.arrow);
  for (const { at, way } of ground?.wave?.waiting ?? [])
    if (way !== undefined) diagram.arrow(at, pen.tiling.between(at, beside(at, way)), DIAGRAM.arrow);
}

/** Pale, and wide enough for the number that is written over it. */
function drawUnits(pen: Pen): void {
  const looks = shownPlan.value.squads.map(squadLook);
  for (const { x, y, squad, size } of spritesOf(runFrame.value?.sprites)) {
    const colour = looks[squad]?.colour ?? INK;
    pen.circle({ x: pen.x(x), y: pen.y(y) }, pen.cellSize * (size / 2 - 0.22));
    pen.fill(`${PAPER}d0`);
    pen.cased(colour, Math.max(1.5, pen.cellSize * 0.04));
  }
}

export function drawFigures(pen: Pen): void {
  if (!buildClock.active.value) drawUnits(pen);
  const diagram = diagramOn(pen);
  diagram.numbers(numbered().map(({ at, cost }) => ({ at, middle: formatBrief(fitted(cost)) })));
  drawPointer(pen, runGround.value?.unitSize);
  diagram.rulers();
}

/** In the map look. */
export function drawWaiting(pen: Pen): void {
  const waiting = runGround.value?.wave?.waiting ?? [];
  const diagram = diagramOn(pen);
  for (const { at } of waiting) diagram.fill(at, `${OPEN}b0`);
  if (pen.cellSize < DETAIL.searchTotals) return;
  pen.font(Math.min(pen.cellSize * 0.3, 15), 750);
  for (const { at, cost } of waiting) pen.labelCell(formatShown(cost), at, 0.5, 0.32);
}
