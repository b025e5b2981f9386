// Lines, rectangles, ellipses, fills and finish lines. They are previewed until the pointer is let go.

import { signal } from "@preact/signals";
import type { Point, Rect, Shape } from "#wasm/engine.ts";
import { ask, drawing, run } from "../../document/current.ts";
import { addGoals } from "../../document/edits.ts";
import type { Transaction } from "../../document/transaction.ts";
import { tiling } from "../camera.ts";
import { runClock } from "../playback/run-clock.ts";
import { brushCell } from "./brush.ts";
import { type Gesture, nearestCell, type Pointer, samePoint } from "./gesture.ts";
import { brushSize, currentInk, goalGroup, solidShapes } from "./settings.ts";

/** A larger map takes too long to flood at every move. */
const MOST_PREVIEWED_CELLS = 512 * 512;

/** Four numbers a run of cells, as in a Rect. */
export const previewRuns = signal<Uint16Array | null>(null);

export function areasOf(runs: Uint16Array): Rect[] {
  return Array.from({ length: runs.length / 4 }, (_, run) => {
    const [x = 0, y = 0, width = 0, height = 0] = runs.subarray(4 * run, 4 * run + 4);
    return { x, y, width, height };
  });
}

let wanted: Shape | null = null;
let busy = false;

/** Only one request is out at a time, and the newest shape wins. */
async function preview(shape: Shape | null): Promise<void> {
  wanted = shape;
  if (!shape) previewRuns.value = null;
  if (!shape || busy) return;
  busy = true;
  const runs = await ask.runsOf(shape).finally(() => (busy = false));
  if (wanted) previewRuns.value = runs;
  if (wanted !== shape) void preview(wanted);
}

function beginPreviewed(
  kind: Shape["kind"],
  pointer: Pointer,
  size: number,
  lay: (scene: Transaction, shape: Shape) => unknown,
): Gesture {
  const [ink, solid] = [currentInk(), solidShapes.value];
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
      void run((scene) => lay(scene, shape()));
    },
    cancel: () => void preview(null),
  };
}

export function beginShape(kind: Shape["kind"], pointer: Pointer): Gesture {
  return beginPreviewed(kind, pointer, brushSize.value, (scene, shape) => scene.editor.draw(shape));
}

/** A line of goals, listed from where it began. */
export function beginFinishLine(pointer: Pointer): Gesture {
  return beginPreviewed("line", pointer, 1, async (scene, line) => {
    const { from } = line.stroke;
    const runs = areasOf(await ask.runsOf(line));
    const cells = runs.flatMap(({ x, y, width, height }) =>
      Array.from({ length: width * height }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) })),
    );
    const distance = (cell: Point): number => {
      const { x, y } = tiling.value.between(from, cell);
      return Math.hypot(x, y);
    };
    cells.sort((a, b) => distance(a) - distance(b));
    if (addGoals(scene, cells, goalGroup.value)) runClock.sendWave();
  });
}
