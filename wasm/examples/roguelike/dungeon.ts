// Makes a level: nine rooms, with passages that form loops for a monster to flee round.
import type { Area, GridMap, Point } from "wayfield";

export const [WIDTH, HEIGHT] = [25, 19];

export interface Thing extends Point {
  kind: "rat" | "goblin" | "ogre" | "gold" | "potion" | "stairs";
  /** Only monsters have any. */
  health: number;
  damage: number;
  awake?: boolean;
}

const MONSTERS = [
  { kind: "rat", health: 2, damage: 1 },
  { kind: "goblin", health: 5, damage: 1 },
  { kind: "ogre", health: 8, damage: 2 },
] as const;

const below = (limit: number): number => Math.floor(Math.random() * limit);
const within = ({ x, y, width, height }: Area): Point => ({ x: x + below(width), y: y + below(height) });

/** It also puts the hero in the first room. */
export function dig(map: GridMap, hero: Point & { depth: number }): Thing[] {
  const fill = (area: Area, terrain: string): void =>
    map.setCells(new Uint8Array(area.width * area.height), [terrain], area);
  fill({ x: 0, y: 0, width: WIDTH, height: HEIGHT }, "wall");
  const rooms = Array.from({ length: 9 }, (_, index) => {
    const [left, top] = [below(2), below(2)];
    const middle = { x: (index % 3) * 8 + 4, y: Math.floor(index / 3) * 6 + 3 };
    return {
      middle,
      x: middle.x - 3 + left,
      y: middle.y - 2 + top,
      width: 7 - left - below(2),
      height: 5 - top - below(2),
    };
  });
  for (const [index, room] of rooms.entries()) {
    const { x, y } = room.middle;
    // The middle row and column are joined only at times, and the outer ring always.
    if (index % 3 < 2 && (index !== 4 || below(2))) {
      fill({ x, y, width: 8, height: 1 }, "plain");
      map.set({ x: x + 4, y }, below(2) ? "door" : "plain");
    }
    if (index < 6 && (index % 3 !== 1 || below(2))) {
      fill({ x, y, width: 1, height: 6 }, "plain");
      map.set({ x, y: y + 3 }, below(2) ? "door" : "plain");
    }
  }
  for (const room of rooms) {
    fill(room, "plain");
    for (let tufts = below(2) * 5; tufts > 0; tufts--) map.set(within(room), "grass");
  }

  const [first, ...others] = hero.depth % 2 ? rooms : rooms.reverse();
  Object.assign(hero, first.middle);
  map.set(hero, "plain");
  const loot = (kind: Thing["kind"], at: Point): Thing => ({ ...at, kind, health: 0, damage: 0 });
  return others.flatMap((room, index) => [
    index === 7 ? loot("stairs", within(room)) : loot(index % 3 === 1 ? "potion" : "gold", within(room)),
    ...(below(7) < 2 + hero.depth ? [{ ...room.middle, ...MONSTERS[below(hero.depth > 2 ? 3 : 2)] }] : []),
  ]);
}
