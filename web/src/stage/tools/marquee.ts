// A drag selects a rectangle of cells; one that starts inside the selection moves it. A click inside deselects.
import { signal } from "@preact/signals";
import type { Point } from "#wasm/engine.ts";
import { tiling } from "../camera.ts";
import { type Area, moved, moveSelected, selectCells, selectedCells } from "./clipboard.ts";
import { type Gesture, nearestCell, type Pointer, samePoint } from "./gesture.ts";

/** Where the selection would land. */
export const landing = signal<Area | null>(null);

function beginMove(area: Area, from: Point): Gesture {
  let dragged = false;
  return {
    move({ map }) {
      const to = nearestCell(map);
      dragged ||= !samePoint(to, from);
      const [corner, step] = [tiling.value.centre(area), tiling.value.between(from, to)];
      const target = tiling.value.cellAt({ x: corner.x + step.x, y: corner.y + step.y });
      landing.value = samePoint(to, from) ? null : moved(area, target);
    },
    end() {
      if (landing.value) moveSelected(landing.value);
      else if (!dragged) selectCells(null);
      landing.value = null;
    },
    cancel: () => (landing.value = null),
  };
}

export function beginMarquee(pointer: Pointer): Gesture {
  const [before, from] = [selectedCells.value, nearestCell(pointer.map)];
  const area = before?.area;
  if (area && tiling.value.holds(area, from)) return beginMove(area, from);

  const move = ({ map }: Pointer): void => {
    const to = nearestCell(map);
    const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
    selectCells({ area: { x, y, width: Math.abs(to.x - from.x) + 1, height: Math.abs(to.y - from.y) + 1 } });
  };
  move(pointer);
  return { move, cancel: () => selectCells(before) };
}
