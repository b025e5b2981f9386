// What two fingers and a wheel ask of a picture.
import type { Point } from "#wasm/engine.ts";

const WHEEL_LINE_PIXELS = 30;

function spanOf([a, b]: Iterable<Point>): { middle: Point; length: number } | null {
  return a && b
    ? { middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, length: Math.hypot(a.x - b.x, a.y - b.y) || 1 }
    : null;
}

/** What was at `from` should be at `to`, and `factor` times as large. */
export interface Pinch {
  from: Point;
  to: Point;
  factor: number;
}

/** Moves a pointer among those that are `down`. With two or more, returns what that asks for. */
export function movePointer(down: Map<number, Point>, id: number, at: Point): Pinch | null {
  const before = spanOf(down.values());
  if (down.has(id)) down.set(id, at);
  const after = spanOf(down.values());
  return before && after && { from: before.middle, to: after.middle, factor: after.length / before.length };
}

/** A wheel that turns sideways pans, by so many pixels. Any other zooms, by a factor. */
export function readWheel({ deltaX, deltaY, deltaMode, ctrlKey }: WheelEvent): { pan: Point } | { zoom: number } {
  const unit = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS;
  if (Math.abs(deltaX) > Math.abs(deltaY)) return { pan: { x: deltaX * unit, y: deltaY * unit } };
  // A trackpad's pinch arrives as a wheel with Ctrl, in much smaller steps.
  const rate = ctrlKey && Math.abs(deltaY) < 50 ? 0.012 : 0.002;
  return { zoom: Math.exp(-deltaY * unit * rate) };
}

/** From the element's top left corner. */
export function pointIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}
