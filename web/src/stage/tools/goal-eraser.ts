// The eraser when it starts on a goal: it removes the goals that it passes over, and leaves the cells alone.

import type { Point } from "#wasm/engine.ts";
import { drawing } from "../../document/current.ts";
import { removeGoals } from "../../document/edits.ts";
import { clamp } from "../../ui/clamp.ts";
import { tiling } from "../camera.ts";
import { clickOrDrag, type Gesture, type Pointer, samePoint } from "./gesture.ts";
import { goalsInView, type Marker } from "./markers.ts";
import { brushSize } from "./settings.ts";

function distanceToSegment({ x, y }: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.hypot(x - from.x - along * dx, y - from.y - along * dy);
}

/** A click removes `first` alone, whatever the size of the eraser. */
export function beginGoalEraser(pointer: Pointer, first: Marker): Gesture {
  return clickOrDrag(pointer, first.remove, (start) => {
    const { goals } = drawing.value;
    const radius = brushSize.value / 2;
    const left = new Set(goalsInView());
    let last = start.map;
    return {
      move({ map }) {
        const touched = [...left].filter(
          ({ at }) => samePoint(at, first.at) || distanceToSegment(tiling.value.centre(at), last, map) <= radius,
        );
        for (const goal of touched) left.delete(goal);
        const removed = touched.flatMap(({ index }) => (index === undefined ? [] : (goals[index] ?? [])));
        if (removed.length > 0) removeGoals(removed);
        last = map;
      },
    };
  });
}
