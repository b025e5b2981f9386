import type { Point } from "#wasm/engine.ts";
import { usesTouch } from "../../ui/device.ts";
import { tiling } from "../camera.ts";

/** How far a click may slip, in CSS pixels. */
const CLICK_SLOP = { fine: 3, coarse: 8 };

export interface Pointer {
  /** In the plane. It may lie beyond the map. */
  map: Point;
  /** In CSS pixels from the pane's corner. */
  screen: Point;
  /** The keyboard's cursor, which reaches no further than its own cell. */
  exact?: boolean;
}

/** What a tool does from pointer down to pointer up. */
export interface Gesture {
  move?(pointer: Pointer): void;
  end?(): void;
  /** A second finger came down, so this was the start of a pinch; or Escape was pressed; or the browser took over. */
  cancel?(): void;
}

/** Runs `onClick` if the pointer never leaves its cell. Otherwise it is the gesture that `begin` starts from there. */
export function clickOrDrag(start: Pointer, onClick: () => void, begin: (start: Pointer) => Gesture): Gesture {
  let drag: Gesture | undefined;
  return {
    move(pointer) {
      const travelled = Math.hypot(pointer.screen.x - start.screen.x, pointer.screen.y - start.screen.y);
      const left = !samePoint(nearestCell(pointer.map), nearestCell(start.map));
      if (left && (pointer.exact || travelled > CLICK_SLOP[usesTouch() ? "coarse" : "fine"])) drag ??= begin(start);
      drag?.move?.(pointer);
    },
    end: () => (drag ? drag.end?.() : onClick()),
    cancel: () => drag?.cancel?.(),
  };
}

export const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const samePoint = (a: Point | null, b: Point | null): boolean => a?.x === b?.x && a?.y === b?.y;

export const nearestCell = (position: Point): Point => tiling.value.clamped(tiling.value.cellAt(position));

export function cellUnder(position: Point): Point | null {
  const cell = nearestCell(position);
  return samePoint(cell, tiling.value.cellAt(position)) ? cell : null;
}
