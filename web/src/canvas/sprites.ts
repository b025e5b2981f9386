// Reading the core's packed Sprite records.
import { RESOURCES, type Resource } from "#wasm/names.ts";
import type { Sprites } from "../worker/frames.ts";

const POSES = ["walking", "swimming", "waiting", "lost", "working"] as const;
const FLOATS = 7;

export interface Sprite {
  /** Its centre, in cells. */
  x: number;
  y: number;
  direction: number;
  pose: (typeof POSES)[number];
  /** Its squad's place in the plan. */
  squad: number;
  load: Resource | undefined;
  id: number;
}

export const countSprites = (packed: Sprites): number => packed.length / FLOATS;

/** For crowds, in which an object for each unit would keep the collector busy. */
export function forEachPlace(packed: Sprites, visit: (x: number, y: number, squad: number) => void): void {
  for (let at = 0; at < packed.length; at += FLOATS) visit(packed[at] ?? 0, packed[at + 1] ?? 0, packed[at + 4] ?? 0);
}

export function spritesOf(packed: Sprites = new Float32Array()): Sprite[] {
  const sprites: Sprite[] = [];
  for (let at = 0; at < packed.length; at += FLOATS) {
    const load = packed[at + 5] ?? 0;
    sprites.push({
      x: packed[at] ?? 0,
      y: packed[at + 1] ?? 0,
      direction: packed[at + 2] ?? 0,
      pose: POSES[packed[at + 3] ?? 0] ?? "walking",
      squad: packed[at + 4] ?? 0,
      load: load > 0 ? RESOURCES[load - 1] : undefined,
      id: packed[at + 6] ?? 0,
    });
  }
  return sprites;
}
