// Reading the core's packed Sprite records.
import { POSES, RESOURCES, type Resource, SPRITE } from "#wasm/names.ts";
import type { Sprites } from "../worker/protocol.ts";

export interface Sprite {
  /** Its centre, in cells. */
  x: number;
  y: number;
  /** Its latest step, or about a disc's moves of the last half second. */
  aheadX: number;
  aheadY: number;
  /** The share of its speed that a disc has lost to others; -1 for a unit that steps. */
  delay: number;
  pose: (typeof POSES)[number];
  /** Its squad's place in the plan. */
  squad: number;
  load: Resource | undefined;
  id: number;
  /** The side of its square, in cells. */
  size: number;
}

export const countSprites = (packed: Sprites): number => packed.length / SPRITE.floats;

/** In one run, all units are discs or none is. */
export const areDiscs = (packed: Sprites): boolean => (packed[SPRITE.delay] ?? -1) >= 0;

export function spritesOf(packed: Sprites = new Float32Array()): Sprite[] {
  const sprites: Sprite[] = [];
  for (let at = 0; at < packed.length; at += SPRITE.floats) {
    const load = packed[at + SPRITE.load] ?? 0;
    sprites.push({
      x: packed[at + SPRITE.x] ?? 0,
      y: packed[at + SPRITE.y] ?? 0,
      aheadX: packed[at + SPRITE.aheadX] ?? 0,
      aheadY: packed[at + SPRITE.aheadY] ?? 0,
      delay: packed[at + SPRITE.delay] ?? -1,
      pose: POSES[packed[at + SPRITE.pose] ?? 0] ?? "walking",
      squad: packed[at + SPRITE.squad] ?? 0,
      load: load > 0 ? RESOURCES[load - 1] : undefined,
      id: packed[at + SPRITE.id] ?? 0,
      size: packed[at + SPRITE.size] ?? 1,
    });
  }
  return sprites;
}
