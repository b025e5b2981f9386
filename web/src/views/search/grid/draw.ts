// A Search pane's two layers: the terrain, and the search at the moment shown.

import type { Point, StateView } from "#wasm/engine.ts";
import { pointOf, pointsOf } from "#wasm/scene/search.ts";
import { drawing } from "../../../document/current.ts";
import { searchGround } from "../../../engine/frames.ts";
import { isAsked } from "../../../stage/asking.ts";
import { showsDiagram, sight } from "../../../stage/camera.ts";
import { drawGround } from "../../../stage/canvas/draw-ground.ts";
import { drawGoals, drawPointer, drawStart } from "../../../stage/canvas/draw-markers.ts";
import { drawPath } from "../../../stage/canvas/draw-paths.ts";
import { drawPortalLinks, drawPortals } from "../../../stage/canvas/draw-portals.ts";
import { drawSites } from "../../../stage/canvas/draw-sites.ts";
import type { Pen } from "../../../stage/canvas/pen.ts";
import { INK, LANDMARK, PAPER, PATH, SMOOTHED } from "../../../stage/palette.ts";
import { clamp } from "../../../ui/clamp.ts";
import { onDemand } from "../../../ui/on-demand.ts";
import { DETAIL, type PaneFrame } from "../../../worker/protocol.ts";
import { handledNeighbours, shownPane } from "../narration.ts";
import { formatCost, VERDICTS } from "../wording.ts";
import { drawFormulaFaults } from "./draw-formula.ts";

const diagram = onDemand(() => import("./draw-diagram.ts"));

const cellOf = (state: number): Point => pointOf(state, drawing.value.map);

/** Where a number goes in its cell, how large it is and how wide it may be, all as shares of the cell. */
const SLOTS = {
  g: { right: 0.26, down: 0.17, size: 0.185, width: 0.42, weight: 500 },
  h: { right: 0.74, down: 0.17, size: 0.185, width: 0.42, weight: 500 },
  f: { right: 0.5, down: 0.78, size: 0.25, width: 0.9, weight: 700 },
};
const TOTAL_ALONE = { ...SLOTS.f, size: 0.32, weight: 650 };

function drawValues(pen: Pen, states: StateView[]): void {
  const write = (key: keyof typeof SLOTS, { right, down, size, width, weight } = SLOTS[key]): void => {
    const textOf = (state: StateView): string =>
      `${key === "f" && state.reopened ? "↻" : ""}${formatCost(state[key], "grid")}`;
    const texts = states.map(textOf);
    const longest = texts.reduce((most, text) => (text.length > most.length ? text : most));
    // The costs of a large map are long, and shrink so as not to run into each other.
    const wanted = Math.min(pen.cellSize, 80) * size;
    pen.font(wanted, weight);
    pen.font(
      wanted * Math.min(1, (pen.cellSize * pen.tiling.room.width * width) / pen.context.measureText(longest).width),
      weight,
    );
    for (const [index, { state }] of states.entries()) pen.labelCell(texts[index] ?? "", cellOf(state), right, down);
  };
  if (states.length === 0) return;
  if (pen.cellSize < DETAIL.searchValues) write("f", TOTAL_ALONE);
  else for (const key of ["g", "h", "f"] as const) write(key);
}

/** Boxes the cell being expanded, and at the slowest pace marks what became of each neighbour so far. */
function drawExpansion(pen: Pen, pane: PaneFrame): void {
  if (!pane.current) return;
  const outline = (state: number, colour: string): void => {
    pen.outline([cellOf(state)]);
    pen.cased(colour, 2);
  };
  outline(pane.current.state, PAPER);
  const shown = handledNeighbours(pane);
  const radius = clamp(pen.cellSize * 0.16, 6, 11);
  pen.font(radius * 1.5, 800);
  for (const [index, { state, verdict }] of shown.entries()) {
    const { colour, sign } = VERDICTS[verdict];
    if (index === shown.length - 1) outline(state, colour);
    const centre = pen.centre(cellOf(state));
    // A small cell has only its total, which the sign keeps clear of.
    if (pen.cellSize < DETAIL.searchValues) centre.y -= pen.cellSize * 0.2;
    pen.circle(centre, radius);
    pen.fill(colour);
    pen.stroke(INK, 1.5);
    pen.context.fillStyle = INK;
    pen.context.fillText(sign, centre.x, centre.y + 0.5);
  }
}

export const unitSize = (): number =>
  drawing.value.unitTypes.find(({ name }) => name === drawing.value.search.unit)?.size ?? 1;

function drawLandmark(pen: Pen, at: Point): void {
  const { x, y } = pen.centre(at);
  const radius = clamp(pen.cellSize * 0.5, 7, 13);
  pen.context.beginPath();
  for (const [right, down] of [
    [0, -1],
    [0.8, 0],
    [0, 1],
    [-0.8, 0],
  ] as const)
    pen.context.lineTo(x + right * radius, y + down * radius);
  pen.context.closePath();
  pen.fill(LANDMARK);
  pen.stroke(INK, 1.5);
}

function drawPane(pen: Pen, pane: PaneFrame): void {
  const ground = drawing.value;
  const style = { width: clamp(pen.cellSize * 0.25, 2, 4), unitSize: unitSize() };
  const trace = (states: number[], colour: string, thickness: number): void =>
    drawPath(pen, pointsOf(states, ground.map), ground, { ...style, colour, width: style.width * thickness });
  // Up close, the ground under the open cells has to show.
  pen.context.globalAlpha = clamp(1.25 - pen.cellSize / 50, 0.62, 1);
  pen.overlay(pane.overlay);
  pen.context.globalAlpha = 1;
  drawFormulaFaults(pen, pane);
  trace(pane.path, PATH, pane.smooth ? 0.6 : 1);
  if (pane.smooth) {
    // Its jumps are those of the grid path, which has drawn them.
    const bare = { ...ground, portals: [], rules: { ...ground.rules, wrap: false } };
    drawPath(pen, pane.smooth.corners, bare, { ...style, colour: SMOOTHED }, Array.from(pane.smooth.jumps));
  }
  if (pane.hovered) trace(pane.hovered.path, PAPER, 0.7);
  for (const at of pane.landmarks) drawLandmark(pen, at);
  if (!pane.ended) drawExpansion(pen, pane);
}

export function drawSearchGround(pen: Pen): void {
  if (showsDiagram.value) diagram()?.drawGround(pen);
  else drawMapGround(pen);
}

export function drawSearchFigures(pen: Pen, index: number): void {
  if (showsDiagram.value) diagram()?.drawFigures(pen, index, unitSize());
  else drawMapFigures(pen, index);
}

function drawMapGround(pen: Pen): void {
  drawGround(pen, searchGround.value);
  pen.cellLines(sight.value.cells);
  drawPortalLinks(pen, drawing.value.portals);
  drawSites(pen, { buildings: drawing.value.buildings, flags: [] });
}

function drawMapFigures(pen: Pen, index: number): void {
  const { goals, search } = drawing.value;
  const pane = shownPane(index);
  if (pane) drawPane(pen, pane);
  drawPortals(pen, drawing.value.portals);
  if (search.start) drawStart(pen, search.start);
  drawGoals(
    pen,
    goals.filter(({ group }) => group === search.group),
  );
  drawValues(pen, pane?.states.filter(({ state }) => !isAsked(cellOf(state))) ?? []);
  drawPointer(pen, unitSize());
}
