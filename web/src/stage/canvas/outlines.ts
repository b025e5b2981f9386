import type { Shape } from "../palette.ts";

/** Corners for a unit of radius 1 that faces right. */
export const OUTLINES: Record<Exclude<Shape, "disc">, [number, number][]> = {
  diamond: [
    [1.35, 0],
    [0, 1.1],
    [-1.2, 0],
    [0, -1.1],
  ],
  dart: [
    [1.45, 0],
    [-1.05, 1.1],
    [-0.6, 0],
    [-1.05, -1.1],
  ],
  square: [
    [0.9, 0.9],
    [-0.9, 0.9],
    [-0.9, -0.9],
    [0.9, -0.9],
  ],
};
