// A Search pane's two layers: the terrain, and the search at the moment shown.
import type { Point, StateView } from "#wasm/engine.ts";
import { formatSteps } from "#wasm/format.ts";
import { pointOf } from "#wasm/scene/search.ts";
import { VERDICTS } from "../search/wording.ts";
import { clamp, sight } from "../state/camera.ts";
import { drawing } from "../state/drawing.ts";
import { overview, searchFrame, searchGround } from "../state/frames.ts";
import { searchClock } from "../state/search-clock.ts";
import { DETAIL, type PaneFrame } from "../worker/frames.ts";
import { drawSites } from "./draw-colony.ts";
import { drawGoals, drawPointer, drawStart } from "./draw-markers.ts";
import { INK, PAPER, PATH } from "./palette.ts";
import type { Pen } from "./pen.ts";

const cellOf = (state: number): Point => pointOf(state, drawing.value.map);

function drawValues(pen: Pen, states: StateView[]): void {
  const write = (
    size: number,
    weight: number,
    right: number,
    down: number,
    text: (state: StateView) => string,
  ): void => {
    pen.font(Math.min(pen.cellSize * size, size * 80), weight);
    for (const state of states) {
      const { x, y } = cellOf(state.state);
      pen.label(text(state), pen.x(x + right), pen.y(y + down));
    }
  };
  const total = ({ f, reopened }: StateView): string => `${reopened ? "↻" : ""}${formatSteps(Math.round(f))}`;
  if (pen.cellSize < DETAIL.searchValues) {
    write(0.32, 650, 0.5, 0.78, total);
  } else {
    write(0.185, 500, 0.26, 0.17, ({ g }) => formatSteps(Math.round(g)));
    write(0.185, 500, 0.74, 0.17, ({ h }) => formatSteps(Math.round(h)));
    write(0.25, 700, 0.5, 0.78, total);
  }
}

/** Boxes the cell being expanded, and at the slowest pace marks what became of each neighbour so far. */
function drawExpansion(pen: Pen, { current, neighbours }: PaneFrame): void {
  if (!current) return;
  const handled = searchClock.moment.value.neighbours;
  const outline = (state: number, colour: string): void => {
    pen.context.beginPath();
    pen.context.rect(...pen.box({ ...cellOf(state), width: 1, height: 1 }));
    pen.cased(colour, 2);
  };
  outline(current.state, PAPER);
  const shown = handled === null ? [] : neighbours.slice(0, handled);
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

function drawPane(pen: Pen, pane: PaneFrame): void {
  const { rules, map } = drawing.value;
  const trace = (states: number[]): void => pen.polyline(states.map(cellOf), rules.wrap ? map : null);
  const width = clamp(pen.cellSize * 0.25, 2, 4);
  // Up close, the ground under the open cells has to show.
  pen.context.globalAlpha = clamp(1.25 - pen.cellSize / 50, 0.62, 1);
  pen.picture(pane.overlay, false);
  pen.context.globalAlpha = 1;
  trace(pane.path);
  pen.cased(PATH, width);
  if (pane.hovered) {
    trace(pane.hovered.path);
    pen.cased(PAPER, width * 0.7);
  }
  if (!pane.ended) drawExpansion(pen, pane);
}

export function drawSearchGround(pen: Pen): void {
  pen.picture(overview.value);
  pen.picture(searchGround.value);
  pen.cellLines(sight.value.cells);
  drawSites(pen, { buildings: drawing.value.buildings, flags: [] });
}

export function drawSearchFigures(pen: Pen, index: number): void {
  const { goals, search } = drawing.value;
  const pane = searchFrame.value?.problem === "grid" ? searchFrame.value.panes[index] : undefined;
  if (pane) drawPane(pen, pane);
  if (search.start) drawStart(pen, search.start);
  drawGoals(
    pen,
    goals.filter(({ group }) => group === search.group),
  );
  drawValues(pen, pane?.states ?? []);
  drawPointer(pen);
}
