// Turns a pane's pointer events into gestures. One finger uses the tool; two pan and pinch.

import { signal } from "@preact/signals";
import type { Point } from "#wasm/engine.ts";
import { cancelHeld, gestureUnderWay } from "../../document/hold.ts";
import { hoveredCell } from "../../document/view.ts";
import { movePointer, pointIn, readWheel } from "../../ui/zooming.ts";
import { camera, pan, pin, toMap, zoom } from "../camera.ts";
import { cellUnder, type Pointer, samePoint } from "./gesture.ts";
import { type HeldGesture, runGesture } from "./run-gesture.ts";
import { toolName } from "./settings.ts";
import { beginGesture, beginPan } from "./tools.ts";

/** Where a mouse or pen is over the map, in the plane. */
export const pointerPosition = signal<Point | null>(null);

function hover(position: Point | null): void {
  const cell = position && cellUnder(position);
  if (!samePoint(cell, hoveredCell.value)) hoveredCell.value = cell;
}

/** Returns a function that stops listening. */
export function listenToPointers(pane: HTMLElement): () => void {
  const down = new Map<number, Point>();
  let gesture: HeldGesture | null = null;

  function pointerOf(event: MouseEvent): Pointer {
    const screen = pointIn(pane, event);
    return { screen, map: toMap(screen) };
  }

  function finish(how: "end" | "cancel"): void {
    gesture?.[how]();
    gesture = null;
  }

  function press(event: PointerEvent): void {
    const pointer = pointerOf(event);
    pane.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pointer.screen);
    // The first finger may be on another pane.
    if (down.size > 1 || gestureUnderWay.value) {
      cancelHeld();
      return;
    }
    hover(pointer.map);
    const tool = toolName.value;
    gesture = runGesture((scene) => (event.button === 0 ? beginGesture(tool, pointer, scene) : beginPan(pointer)));
  }

  function move(event: PointerEvent): void {
    const pointer = pointerOf(event);
    const pinch = movePointer(down, event.pointerId, pointer.screen);
    if (pinch) {
      pin(toMap(pinch.from), pinch.to, camera.value.cellSize * pinch.factor);
      return;
    }

    pointerPosition.value = event.pointerType === "touch" ? null : pointer.map;
    hover(pointer.map);
    gesture?.move(pointer);
  }

  function release(event: PointerEvent): void {
    if (down.delete(event.pointerId)) finish(event.type === "pointercancel" ? "cancel" : "end");
  }

  function leave(event: PointerEvent): void {
    pointerPosition.value = null;
    // A finger cannot hover, so the cell that it last touched stays in the inspector.
    if (event.pointerType !== "touch") hover(null);
  }

  function key(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !gesture) return;
    finish("cancel");
    event.stopPropagation();
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const asked = readWheel(event);
    if ("pan" in asked) pan(asked.pan.x, asked.pan.y);
    else zoom(asked.zoom, pointIn(pane, event));
  }

  const stop = new AbortController();
  const options = { signal: stop.signal, passive: false };
  pane.addEventListener("pointerdown", press, options);
  pane.addEventListener("pointermove", move, options);
  pane.addEventListener("pointerup", release, options);
  pane.addEventListener("pointercancel", release, options);
  pane.addEventListener("pointerleave", leave, options);
  // A finger does not give the pane the focus.
  addEventListener("keydown", key, { ...options, capture: true });
  pane.addEventListener("wheel", wheel, options);
  pane.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  return () => {
    finish("end");
    stop.abort();
  };
}
