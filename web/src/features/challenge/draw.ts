// What a challenge draws over the field: the player's walls, and what the next would add.
import type { Point } from "#wasm/engine.ts";
import { formatSteps } from "#wasm/format.ts";
import { hoveredCell } from "../../document/view.ts";
import type { Pen } from "../../stage/canvas/pen.ts";
import { INK, PAPER } from "../../stage/palette.ts";
import { samePoint } from "../../stage/tools/gesture.ts";
import { cursor } from "../../stage/tools/key-input.ts";
import { pointerPosition } from "../../stage/tools/pointer-input.ts";
import { isPlaced, placed, preview, stroke, wallsLeft } from "./play.ts";

const WALL = "#ffc247";
const REFUSED = "#b3261e";

function blocks(pen: Pen, cells: Point[]): void {
  if (pen.tiling.isHex) {
    pen.outline(cells);
    return;
  }
  const inset = pen.cellSize * 0.05;
  const side = pen.cellSize - 2 * inset;
  pen.context.beginPath();
  for (const { x, y } of cells) pen.context.roundRect(pen.x(x) + inset, pen.y(y) + inset, side, side, side * 0.18);
}

/** Above the cell, or below it at the top of the pane. */
function drawTip(pen: Pen, at: Point, text: string, colour: string): void {
  const { context } = pen;
  pen.font(14, 700);
  const [width, height] = [context.measureText(text).width + 16, 24];
  const [{ x, y }, clear] = [pen.centre(at), pen.cellSize / 2 + 4];
  const left = Math.max(2, Math.min(x - width / 2, context.canvas.clientWidth - width - 2));
  const top = y - clear > height + 2 ? y - clear - height : y + clear;
  context.beginPath();
  context.roundRect(left, top, width, height, 7);
  pen.fill(colour);
  context.fillStyle = PAPER;
  context.fillText(text, left + width / 2, top + height / 2 + 0.5);
}

function drawPreview(pen: Pen): void {
  const { at, verdict } = preview.value ?? {};
  // A finger leaves its last cell hovered.
  if (!at || !samePoint(at, hoveredCell.value) || !(pointerPosition.value ?? cursor.value)) return;
  if (isPlaced(at)) drawTip(pen, at, "Take back", INK);
  else if (verdict === "closes") drawTip(pen, at, "Closes the last way", REFUSED);
  else if (typeof verdict === "number") {
    blocks(pen, wallsLeft.value > 0 ? [at] : []);
    pen.fill(`${WALL}90`);
    drawTip(pen, at, `+${formatSteps(verdict)}`, verdict > 0 ? INK : `${INK}90`);
  }
}

export function drawChallenge(pen: Pen, drawFigures: (pen: Pen) => void): void {
  blocks(pen, placed.value);
  pen.fill(WALL);
  pen.stroke(INK, Math.min(1.5, pen.cellSize / 8));
  drawFigures(pen);
  const [first] = stroke.value;
  if (!first) {
    drawPreview(pen);
    return;
  }
  blocks(pen, stroke.value);
  pen.fill(isPlaced(first) ? `${INK}80` : `${WALL}90`);
}
