import type { Point, Terrain } from "#wasm/engine.ts";
import { endTerrainEdit, paint } from "../state/drawing.ts";
import { brushSize } from "../state/tool.ts";
import { type Gesture, type Pointer, samePoint } from "./gesture.ts";

/** An even brush is centred on a cell's lower right corner, so it takes the corner nearest to the pointer. */
export function brushCell({ x, y }: Point, size: number): Point {
  const shift = size % 2 === 0 ? 0.5 : 0;
  return { x: Math.floor(x - shift), y: Math.floor(y - shift) };
}

export function beginStroke(pointer: Pointer, terrain: Terrain): Gesture {
  const size = brushSize.value;
  let last = brushCell(pointer.map, size);
  paint({ from: last, to: last, size, terrain });
  return {
    move({ map }) {
      const next = brushCell(map, size);
      if (!samePoint(next, last)) paint({ from: last, to: next, size, terrain });
      last = next;
    },
    end: () => endTerrainEdit(),
    cancel: () => endTerrainEdit({ discard: true }),
  };
}
