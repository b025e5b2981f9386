// Goals, starts and the pointer, which both views share.
import type { Goal, Point } from "#wasm/engine.ts";
import { clamp, sight } from "../state/camera.ts";
import { brushSize, toolName } from "../state/tool.ts";
import { hoveredCell } from "../state/view.ts";
import { brushCell } from "../tools/brush.ts";
import { pointerPosition } from "../tools/pointer-input.ts";
import { groupLook, INK, PAPER } from "./palette.ts";
import type { Pen } from "./pen.ts";

const MOST_DETAILED_GOALS = 300;

const markerRadius = (pen: Pen): number => clamp(pen.cellSize * 0.3, 7.5, 15);

export function drawGoals(pen: Pen, goals: Goal[]): void {
  const { x, y, width, height } = sight.value.cells;
  const shown = goals.filter(({ at }) => at.x >= x && at.y >= y && at.x < x + width && at.y < y + height);
  const radius = markerRadius(pen) + 2;
  pen.font(radius * 1.15, 750);
  for (const { at, group } of shown) {
    const { colour, letter } = groupLook(group);
    const centre = pen.centre(at);
    if (shown.length > MOST_DETAILED_GOALS) {
      pen.context.fillStyle = colour;
      pen.context.fillRect(...pen.box({ ...at, width: 1, height: 1 }));
      continue;
    }
    pen.circle(centre, radius + 5);
    pen.fill(`${PAPER}90`);
    pen.circle(centre, radius);
    pen.fill(colour);
    pen.stroke(INK, 2);
    pen.context.fillStyle = INK;
    pen.context.fillText(letter, centre.x, centre.y + 0.5);
  }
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

export function drawPointer(pen: Pen): void {
  const { context, cellSize } = pen;
  const position = pointerPosition.value;
  const size = brushSize.value;
  context.beginPath();
  if (position && size > 1 && (toolName.value === "brush" || toolName.value === "eraser")) {
    const cell = brushCell(position, size);
    const shift = size % 2 === 0 ? 0.5 : 0;
    pen.circle(pen.centre({ x: cell.x + shift, y: cell.y + shift }), (size / 2) * cellSize);
  } else if (hoveredCell.value) {
    context.rect(...pen.box({ ...hoveredCell.value, width: 1, height: 1 }));
  }
  pen.stroke(`${PAPER}b0`, 3.5);
  pen.stroke(INK, 1.5);
}
