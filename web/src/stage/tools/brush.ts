import type { Point } from "#wasm/engine.ts";
import type { Transaction } from "../../document/transaction.ts";
import { tiling } from "../camera.ts";
import { type Gesture, type Pointer, samePoint } from "./gesture.ts";
import { brushSize, type Ink } from "./settings.ts";

/** From the middle of a brush's cell to its own. An even brush is centred on a corner. */
const offsetOf = (size: number): Point => (size % 2 === 0 ? tiling.value.corner : { x: 0, y: 0 });

/** The cell that puts the brush's middle nearest to the pointer. */
export function brushCell({ x, y }: Point, size: number): Point {
  const offset = offsetOf(size);
  return tiling.value.cellAt({ x: x - offset.x, y: y - offset.y });
}

export function brushMiddle(position: Point, size: number): Point {
  const [{ x, y }, offset] = [tiling.value.centre(brushCell(position, size)), offsetOf(size)];
  return { x: x + offset.x, y: y + offset.y };
}

export function beginStroke(scene: Transaction, pointer: Pointer, ink: Ink, size = brushSize.value): Gesture {
  let last = brushCell(pointer.map, size);
  void scene.editor.paint({ from: last, to: last, size, ...ink });
  return {
    move({ map }) {
      const next = brushCell(map, size);
      if (!samePoint(next, last)) void scene.editor.paint({ from: last, to: next, size, ...ink });
      last = next;
    },
  };
}
