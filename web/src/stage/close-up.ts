// The part of a map to show, so that some of its cells are seen at a given size.
import type { Point } from "#wasm/engine.ts";
import type { SceneView } from "#wasm/scene/schema.ts";
import { clamp } from "../ui/clamp.ts";
import type { Size } from "../ui/size.ts";

/** Room for a diagram's rulers, in CSS pixels. */
export const RULER = 20;

/** From the first cell's near edge to the last one's far edge, given their middles. */
function extent(middles: Point[], axis: keyof Point): [number, number] {
  const values = middles.map((middle) => middle[axis]);
  return [values.reduce((a, b) => Math.min(a, b)) - 0.5, values.reduce((a, b) => Math.max(a, b)) + 0.5];
}

/** The largest cell size at which the cells with these `middles` are all in the pane. */
export function sizeToFit(middles: Point[], pane: Size, ruled: boolean): number {
  const along = (axis: keyof Point, pixels: number): number => {
    const [from, to] = extent(middles, axis);
    return Math.floor((pixels - (ruled ? RULER : 0)) / (to - from));
  };
  return Math.min(along("x", pane.width), along("y", pane.height));
}

/** It centres on those cells, as far as the `map`'s extent allows. If they do not all fit, the first is in view. */
export function closeUp(
  middles: Point[],
  cellSize: number,
  pane: Size,
  map: Size,
  ruled: boolean,
): SceneView["camera"] {
  // A little more, so that rounding cannot take it under the size at which a number is drawn.
  const size = cellSize + 0.01;
  const ruler = ruled ? RULER / size : 0;
  const centre = (axis: keyof Point, pixels: number, side: number): number => {
    const span = pixels / size - ruler;
    const [from, to] = extent(middles, axis);
    const first = middles[0]?.[axis] ?? 0;
    const start = clamp((from + to - span) / 2, first + 0.5 - span, first - 0.5);
    return (side <= span ? side / 2 : clamp(start, 0, side - span) + span / 2) - ruler / 2;
  };
  const [x, y] = [centre("x", pane.width, map.width), centre("y", pane.height, map.height)];
  return { x, y, width: pane.width / size, height: pane.height / size };
}
