// Level editors have no idea of a wall, a start or a goal, so these are guessed from what things are called.
import type { Point } from "../engine.ts";
import { InputError } from "../errors.ts";
import { counted, formatCount, quoted } from "../format.ts";
import { LIMITS } from "../limits.ts";
import type { Layer } from "./level.ts";
import { NO_TERRAIN } from "./mapping.ts";
import { lastPart, listed } from "./names.ts";

const COLLISION = /\bcolli[sd]\w*/;
const NEGATION = /\b(no|non|not)\b/;
const WALL = /\b(walls?|solids?|block(s|ed|ers?|ing)?|obstacles?|barriers?|impassable|unwalkable|boundar(y|ies))\b/;
const WATER = /\b(water|rivers?|lakes?|sea|ocean|ponds?)\b/;
const FLOOR = /\b(floors?|ground|grass|land|sand|bridges?|roads?|paths?|walkable|passable|ladders?|stairs)\b/;
const DECORATION = /\b(tops?|shadows?|deco\w*|details?|back\w*|bg|fore\w*|fg|over\w*|above|sky|lights?|camera)\b/;
const START = /\b(start|player|hero)\b/;
const SPAWN = /^(spawn( ?point)?|entrance|entry)\W*$/;
const GOAL = /\b(goal|exit|finish|end|target|destination)s?\b/;

/** "PlayerStart_2" becomes "player start". */
function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z]+/g, " ")
    .trim();
}

export function terrainOfName(name: string): string | undefined {
  const words = wordsOf(name);
  if (NEGATION.test(words)) return undefined;
  if (COLLISION.test(words)) return "wall";
  if (DECORATION.test(words)) return undefined;
  return WATER.test(words) ? "water" : WALL.test(words) ? "wall" : undefined;
}

/** From a tile's or a layer's properties, such as `collides = true` or `walkable = false`. */
export function terrainOfProperties(properties: [name: string, value: unknown][]): string | undefined {
  for (const [name, value] of properties) {
    const text = String(value).toLowerCase();
    const [on, off] = [["true", "1", "yes", ""].includes(text), ["false", "0", "no"].includes(text)];
    if (off && /\b(walkable|passable)\b/.test(wordsOf(name))) return "wall";
    const terrain = on ? terrainOfName(name) : /^(type|kind|terrain)$/i.test(name) && terrainOfName(text);
    if (terrain) return terrain;
  }
  return undefined;
}

const isFloor = (name: string): boolean => FLOOR.test(wordsOf(name));
const isEmpty = ({ keys, plane }: Layer): boolean => keys[0]?.count === plane.cells.length;
const isFull = ({ keys }: Layer): boolean => keys[0]?.count === 0;
const gives = (layer: Layer, terrain: string): boolean =>
  !isEmpty(layer) && (layer.guess === terrain || layer.keys.some(({ guess, count }) => guess === terrain && count > 0));

/** The layer's own name counts first, and then its groups'. */
function terrainOfLayer({ name }: Layer): string | undefined {
  const own = lastPart(name);
  return terrainOfName(own) ?? (isFloor(own) ? undefined : terrainOfName(name));
}

/** With no name to go by: whatever covers part of the map, unless it is called a floor or lies under the rest. */
function likelyWalls(layers: Layer[]): Layer[] {
  const drawn = layers.filter((layer) => layer.kind !== "objects" && !isEmpty(layer));
  const partial = drawn.filter((layer) => !isFull(layer) && !layer.guess && !DECORATION.test(wordsOf(layer.name)));
  const raised = partial.filter((layer) => layer !== drawn[0] && !isFloor(layer.name));
  if (drawn[0]?.kind === "values") return partial;
  return raised.length > 0 ? raised : partial.slice(0, 1);
}

/** Sets the guesses of layers and of their named keys. Those that a reader has made stay. */
export function guessTerrains(layers: Layer[]): void {
  // Where a level has grids of values, its tiles are only drawn from them.
  const valued = layers.filter((layer) => layer.kind === "values" && !isEmpty(layer));
  const candidates = valued.length > 0 ? valued : layers;
  for (const layer of candidates) {
    layer.guess ??= terrainOfLayer(layer);
    for (const key of layer.keys.slice(1)) {
      const label = key.label ?? (layer.kind === "objects" ? key.name : "");
      key.guess ??= terrainOfName(label) ?? (layer.kind === "values" && isFloor(label) ? "plain" : undefined);
      if (layer.kind === "objects" && roleOf(label)) key.guess = NO_TERRAIN;
    }
  }
  // An island or a bridge lies over water.
  for (const [index, layer] of candidates.entries()) {
    const below = candidates.slice(0, index);
    const overWater = below.some((other) => gives(other, "water")) && !below.some((other) => gives(other, "wall"));
    if (overWater && layer.kind !== "objects" && isFloor(lastPart(layer.name))) layer.guess ??= "plain";
  }
  if (candidates.some((layer) => gives(layer, "wall"))) return;
  for (const layer of likelyWalls(candidates)) layer.guess = "wall";
}

export interface Marker extends Point {
  /** What it is called: its name, its class and so on, the most telling first. */
  names: string[];
}

function roleOf(name: string): "start" | "goal" | undefined {
  const words = wordsOf(name);
  if (GOAL.test(words)) return "goal";
  return (START.test(words) && !/\b(enemy|monster|npc|camera)\b/.test(words)) || SPAWN.test(words)
    ? "start"
    : undefined;
}

export function guessMarkers(markers: Marker[]): { starts: Point[]; goals: Point[]; notices: string[] } {
  const notices: string[] = [];
  const playing = (role: string, limit: number): Point[] => {
    const found = markers.flatMap(({ x, y, names }) => {
      const name = names.find(roleOf);
      return name !== undefined && roleOf(name) === role ? [{ x, y, name }] : [];
    });
    if (found.length > limit)
      throw new InputError(`The level has more than the limit of ${formatCount(limit)} ${role}s.`);
    const names = listed([...new Set(found.map(({ name }) => quoted(name)))]);
    if (found.length > 0) notices.push(`Took ${names} for ${counted(found.length, role)}.`);
    return found.map(({ x, y }) => ({ x, y }));
  };
  return { starts: playing("start", LIMITS.squads), goals: playing("goal", LIMITS.goals), notices };
}
