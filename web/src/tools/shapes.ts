// Lines, rectangles, ellipses and fills. They are previewed until the pointer is let go.
import { signal } from "@preact/signals";
import type { Point, Shape } from "#wasm/engine.ts";
import { drawing, endMapEdit } from "../state/drawing.ts";
import { engine } from "../state/engine.ts";
import { brushSize, currentInk, solidShapes } from "../state/tool.ts";
import { brushCell } from "./brush.ts";
import { type Gesture, nearestCell, type Pointer, samePoint } from "./gesture.ts";

/** A larger map takes too long to flood at every move. */
const MOST_PREVIEWED_CELLS = 512 * 512;

/** Three numbers a run of cells: its column, its row and its length. */
export const previewRuns = signal<Uint16Array | null>(null);

let wanted: Shape | null = null;
let busy = false;

/** Only one request is out at a time, and the newest shape wins. */
async function preview(shape: Shape | null): Promise<void> {
  wanted = shape;
  if (!shape) previewRuns.value = null;
  if (!shape || busy) return;
  busy = true;
  const runs = await engine.editor.runsOf(shape).finally(() => (busy = false));
  if (wanted) previewRuns.value = runs;
  if (wanted !== shape) void preview(wanted);
}

export function beginShape(kind: Shape["kind"], pointer: Pointer): Gesture {
  const [size, ink, solid] = [brushSize.value, currentInk(), solidShapes.value];
  const cellOf = (at: Point): Point => (kind === "line" ? brushCell(at, size) : nearestCell(at));
  const previewed = kind !== "fill" || drawing.value.map.terrain.length <= MOST_PREVIEWED_CELLS;
  const from = cellOf(pointer.map);
  let to = from;
  const shape = (): Shape => ({ kind, solid, stroke: { ...ink, size, from: kind === "fill" ? to : from, to } });
  if (previewed) void preview(shape());
  return {
    move({ map }) {
      if (samePoint(cellOf(map), to)) return;
      to = cellOf(map);
      if (previewed) void preview(shape());
    },
    end() {
      void preview(null);
      void engine.editor.draw(shape());
      endMapEdit();
    },
    cancel: () => void preview(null),
  };
}
