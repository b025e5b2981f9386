// Goals, starts and the pointer, which both views share.
import type { Goal, Point } from "#wasm/engine.ts";
import { chosenTeam } from "../../document/selection.ts";
import { hoveredCell } from "../../document/view.ts";
import { clamp } from "../../ui/clamp.ts";
import { picker } from "../asking.ts";
import { sight } from "../camera.ts";
import { groupLook, INK, PAPER, RESOURCE_LOOKS, teamColour, terrainLook } from "../palette.ts";
import { brushMiddle } from "../tools/brush.ts";
import { selectedArea } from "../tools/clipboard.ts";
import { landing } from "../tools/marquee.ts";
import { pointerPosition } from "../tools/pointer-input.ts";
import { brushLayer, brushResource, brushSize, brushTerrain, goalGroup, toolName } from "../tools/settings.ts";
import { areasOf, previewRuns } from "../tools/shapes.ts";
import { drawNotes } from "./draw-notes.ts";
import type { Pen } from "./pen.ts";

const MOST_DETAILED_GOALS = 300;

const markerRadius = (pen: Pen): number => clamp(pen.cellSize * 0.3, 7.5, 15);

function touches(goal: Goal, other: Goal | undefined): boolean {
  return other?.group === goal.group && Math.abs(other.at.x - goal.at.x) <= 1 && Math.abs(other.at.y - goal.at.y) <= 1;
}

function drawBadge(pen: Pen, { at, group }: Goal): void {
  const { colour, letter } = groupLook(group);
  const [centre, radius] = [pen.centre(at), markerRadius(pen) + 2];
  pen.circle(centre, radius + 5);
  pen.fill(`${PAPER}90`);
  pen.circle(centre, radius);
  pen.fill(colour);
  pen.stroke(INK, 2);
  pen.font(radius * 1.15, 750);
  pen.context.fillStyle = INK;
  pen.context.fillText(letter, centre.x, centre.y + 0.5);
}

/** A row of goals is chequered like a finish line, and only its first has a badge. */
export function drawGoals(pen: Pen, goals: Goal[], { x, y, width, height } = sight.value.cells): void {
  const shown = goals.filter(({ at }) => at.x >= x && at.y >= y && at.x < x + width && at.y < y + height);
  const heads = shown.filter((goal, index) => !touches(goal, shown[index - 1]));
  const badged = new Set(heads.length > MOST_DETAILED_GOALS ? [] : heads);
  for (const [index, goal] of shown.entries()) {
    if (badged.has(goal)) continue;
    pen.fillCell(goal.at, index % 2 && touches(goal, shown[index - 1]) ? INK : groupLook(goal.group).colour);
  }
  for (const goal of badged) drawBadge(pen, goal);
}

/** `colours` are those of the squads that start here. */
export function drawStart(pen: Pen, at: Point, colours: string[] = [], size = 1): void {
  const centre = pen.centre(at);
  const radius = markerRadius(pen) * size;
  pen.circle(centre, radius);
  pen.fill(INK);
  pen.stroke(PAPER, 2 * size);
  if (colours.length !== 1) return;
  pen.circle(centre, radius * 0.42);
  pen.fill(colours[0] ?? PAPER);
}

function inkColour(): string {
  if (toolName.value === "goal") return groupLook(goalGroup.value).colour;
  if (brushLayer.value === "terrain") return terrainLook(brushTerrain.value).colour;
  return brushLayer.value === "resource" ? RESOURCE_LOOKS[brushResource.value].colour : teamColour(chosenTeam.value);
}

function drawPreview(pen: Pen, runs: Uint16Array): void {
  const { cells } = sight.value;
  pen.outline(
    areasOf(runs).flatMap((run) => {
      const [x, y] = [Math.max(run.x, cells.x), Math.max(run.y, cells.y)];
      const width = Math.min(run.x + run.width, cells.x + cells.width) - x;
      const height = Math.min(run.y + run.height, cells.y + cells.height) - y;
      return width > 0 && height > 0 ? { x, y, width, height } : [];
    }),
  );
  pen.fill(`${inkColour()}c0`);
}

function drawSelection(pen: Pen): void {
  pen.outline([selectedArea.value ?? [], landing.value ?? []].flat());
  pen.fill(`${PAPER}30`);
  pen.stroke(INK, 2);
  pen.context.setLineDash([4, 6]);
  pen.stroke(PAPER, 1.5);
  pen.context.setLineDash([]);
}

/** It comes last, over the labels. `unitSize` is the side of the unit whose position is being pointed at. */
export function drawPointer(pen: Pen, unitSize = 1): void {
  drawNotes(pen);
  if (previewRuns.value) drawPreview(pen, previewRuns.value);
  drawSelection(pen);
  const { context, cellSize } = pen;
  const position = pointerPosition.value;
  const size = brushSize.value;
  context.beginPath();
  if (position && size > 1 && !picker.value && ["brush", "eraser", "line", "weight"].includes(toolName.value)) {
    const { x, y } = brushMiddle(position, size);
    pen.circle({ x: pen.x(x), y: pen.y(y) }, (size / 2) * cellSize);
  } else if (hoveredCell.value) {
    const side = toolName.value === "select" ? unitSize : 1;
    pen.outline([{ ...hoveredCell.value, width: side, height: side }]);
  }
  pen.stroke(`${PAPER}b0`, 3.5);
  pen.stroke(INK, 1.5);
}
