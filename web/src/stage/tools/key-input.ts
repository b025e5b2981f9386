// A cell cursor on the focused map. It drives the same gestures as a pointer does.

import { signal } from "@preact/signals";
import type { Point } from "#wasm/engine.ts";
import { ask, drawing, settledDrawing } from "../../document/current.ts";
import { gestureUnderWay } from "../../document/hold.ts";
import { hoveredCell } from "../../document/view.ts";
import { picker } from "../asking.ts";
import { reveal, tiling, toMap, toScreen } from "../camera.ts";
import { terrainLook } from "../palette.ts";
import { showsPast } from "../playback/past.ts";
import { ARROWS, nearestCell, type Pointer, samePoint } from "./gesture.ts";
import { markerAt } from "./markers.ts";
import { type HeldGesture, runGesture } from "./run-gesture.ts";
import { drawsFinishLines, type ToolName, toolName } from "./settings.ts";
import { beginGesture } from "./tools.ts";

const LEAP_CELLS = 10;
/** Enter clicks with these. With the others it takes hold, and a second Enter lets go. */
const CLICKING: ToolName[] = ["fill", "goal", "start", "building", "flag", "pan", "label"];
const MARKER_NAMES = {
  goal: "goal",
  start: "start",
  site: "building or flag",
  handle: "resize handle",
  portal: "portal",
};

export const cursor = signal<Point | null>(null);
/** For screen readers. */
export const cursorReport = signal("");

function pointerOn(cell: Point): Pointer {
  return { map: tiling.value.centre(cell), screen: toScreen(cell), exact: true };
}

async function report(cell: Point, news = ""): Promise<void> {
  if (!gestureUnderWay.value) await settledDrawing();
  const marker = markerAt(pointerOn(cell).map, "select", true);
  const ground = terrainLook(await ask.terrainAt(cell, showsPast.value)).name;
  const label = drawing.value.labels.find(({ at }) => samePoint(at, cell));
  const things = [ground, marker && MARKER_NAMES[marker.kind], label?.text].filter(Boolean);
  cursorReport.value = `${news}${cell.x}, ${cell.y}: ${things.join(", ")}`;
}

/** Returns a function that stops listening. */
export function listenToKeys(pane: HTMLElement): () => void {
  let gesture: HeldGesture | null = null;

  function finish(how: "end" | "cancel"): void {
    gesture?.[how]();
    gesture = null;
  }

  function place(cell: Point): void {
    cursor.value = hoveredCell.value = cell;
    reveal(cell);
    gesture?.move(pointerOn(cell));
    void report(cell);
  }

  // A pixel past the middle, which often lies on a cell's corner, where rounding would decide.
  const enter = (): void => place(nearestCell(toMap({ x: pane.clientWidth / 2 + 1, y: pane.clientHeight / 2 + 1 })));

  function leave(): void {
    finish("end");
    cursor.value = null;
  }

  function press(cell: Point): void {
    const held = gesture !== null;
    const [tool, pointer] = [toolName.value, pointerOn(cell)];
    gesture ??= runGesture((scene) => beginGesture(tool, pointer, scene));
    const clicks = CLICKING.includes(tool) && !(tool === "goal" && drawsFinishLines.value);
    if (held || clicks || picker.value) finish("end");
    void report(cell, gesture ? "Holding. " : "Done. ");
  }

  function key(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [cell, arrow] = [cursor.value && tiling.value.clamped(cursor.value), ARROWS[event.key]];
    const step = event.shiftKey ? LEAP_CELLS : 1;
    if (cell && arrow) place(tiling.value.clamped({ x: cell.x + arrow[0] * step, y: cell.y + arrow[1] * step }));
    else if (event.key === "Enter" && !event.repeat) cell ? press(cell) : enter();
    else if (cell && gesture && event.key === "Escape") {
      finish("cancel");
      void report(cell, "Cancelled. ");
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const stop = new AbortController();
  const options = { signal: stop.signal };
  pane.addEventListener("focus", () => pane.matches(":focus-visible") && enter(), options);
  pane.addEventListener("blur", leave, options);
  pane.addEventListener("pointerdown", leave, { ...options, capture: true });
  pane.addEventListener("keydown", key, options);
  return () => {
    leave();
    stop.abort();
  };
}
