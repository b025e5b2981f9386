// What a teacher adds to the map: labels, and the marks of a question.
import { drawing } from "../../document/current.ts";
import { clamp } from "../../ui/clamp.ts";
import { askedCell, markedCell } from "../asking.ts";
import { showsDiagram } from "../camera.ts";
import { INK, PAPER, PATH } from "../palette.ts";
import type { Pen } from "./pen.ts";

const RIGHT = "#12805c";
const ASKED = "#1668dc";

/** A label lies along the foot of its cell, clear of a diagram's numbers, and inside the map. */
function drawLabels(pen: Pen): void {
  const { context, cellSize } = pen;
  const { labels } = drawing.value;
  const size = clamp(cellSize * 0.16, showsDiagram.value ? 9.5 : 12, 18);
  pen.font(size, 550);
  for (const { at, text } of labels) {
    const [width, height] = [context.measureText(text).width + size, size * 1.3];
    const foot = pen.within(at, 0.5, 1);
    const left = Math.max(pen.x(0), Math.min(foot.x - width / 2, pen.x(pen.tiling.extent.width) - width));
    const top = foot.y - height - 1;
    context.beginPath();
    context.roundRect(left, top, width, height, 4);
    pen.fill(`${INK}e0`);
    context.fillStyle = PAPER;
    context.fillText(text, left + width / 2, top + height / 2 + 0.5);
  }
}

export function drawNotes(pen: Pen): void {
  const { context, cellSize } = pen;
  const [asked, marked] = [askedCell.value, markedCell.value];
  if (asked) {
    pen.outline([asked]);
    pen.stroke(ASKED, clamp(cellSize * 0.05, 2, 5));
    pen.font(Math.max(cellSize * 0.4, 12), 750);
    pen.labelCell("?", asked, 0.5, 0.46);
  }
  if (marked) {
    pen.outline([marked.at]);
    context.setLineDash(marked.right ? [] : [6, 7]);
    pen.stroke(marked.right ? RIGHT : PATH, clamp(cellSize * 0.05, 2, 4));
    context.setLineDash([]);
  }
  drawLabels(pen);
}
