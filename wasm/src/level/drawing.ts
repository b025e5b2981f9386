// Draws objects, and tiles that reach beyond their cells, into layers. A layer holds one key for each cell, so its
// walls are drawn last, where nothing else in it can hide them.
import type { Engine, Moves, Point, Stamp, ValuePlane } from "../engine.ts";
import { SHAPE_UNITS } from "../names.ts";
import type { Key, KeyFacts, Layer } from "./level.ts";
import { IDENTITY, type Matrix } from "./matrix.ts";
import { shortened } from "./names.ts";
import { buildPlane, numbering, type Size, type Spend } from "./planes.ts";
import { type Shape, workOf } from "./shapes.ts";
import { terrainOfName } from "./words.ts";

/** In cells. A corner farther off the map than this is brought in, so that the engine's integers hold it. */
const FARTHEST_CORNER = 1e6;

export interface Canvas {
  engine: Engine;
  size: Size;
  spend: Spend;
  /** Squares, unless it is given. */
  moves?: Moves;
}

export type Content = Pick<Layer, "kind" | "plane" | "keys">;

/** An object, or what each tile of one kind draws. */
export interface Figure {
  key: KeyFacts;
  shapes: Shape[];
}

export const isWall = ({ guess, label, name, tags = [] }: KeyFacts): boolean =>
  guess ? guess === "wall" : [label ?? name, ...tags].some((text) => terrainOfName(text) === "wall");

function inUnits({ corners, closed }: Shape): Shape {
  const units = (cells: number): number =>
    Math.round(Math.min(Math.max(cells || 0, -FARTHEST_CORNER), FARTHEST_CORNER) * SHAPE_UNITS);
  return { corners: corners.map(({ x, y }): Point => ({ x: units(x), y: units(y) })), closed };
}

const workOfAll = (shapes: Shape[], { width, height }: Size): number =>
  shapes.reduce((sum, shape) => sum + workOf(shape, width * height), 0);

/** `factsOf` is not asked about the empty value. */
export function keysOf({ values, counts }: ValuePlane, factsOf: (value: number) => KeyFacts | undefined): Key[] {
  return Array.from(values, (value, index) => ({
    name: "",
    ...(value > 0 && factsOf(value)),
    count: counts[index] ?? 0,
  }));
}

/** Such as "Door (wall)": what tells an object from others of its name. */
function fullName({ name, guess, passable, weight, arrow }: KeyFacts): string {
  const traits = [guess, passable && "passable", weight && `cost ${weight}`, arrow && `one-way ${arrow}`];
  const said = traits.filter(Boolean).join(", ");
  return said ? `${name} (${said})` : name;
}

/** Objects share a key only if they have the same name and the same properties. */
export async function drawObjects(
  { engine, size, spend, moves }: Canvas,
  layer: string,
  objects: Figure[],
): Promise<Content> {
  spend(objects.reduce((sum, { shapes }) => sum + workOfAll(shapes, size), 0));
  const [numberOf] = numbering();
  const kinds = new Map(objects.map(({ key }) => [numberOf(fullName(key)), key]));
  const walls = new Set([...kinds].flatMap(([value, key]) => (isWall(key) ? value : [])));
  const numbered = objects.map(({ key, shapes }) => ({ value: numberOf(fullName(key)), shapes }));
  const plane = await buildPlane(engine, layer, { ...size, moves }, (builder) => {
    for (const { value, shapes } of numbered.sort((a, b) => Number(walls.has(a.value)) - Number(walls.has(b.value))))
      for (const shape of shapes) builder.draw(inUnits(shape), value);
  });
  const uses = new Map<string, number>();
  for (const { name } of kinds.values()) uses.set(name, (uses.get(name) ?? 0) + 1);
  const keys = keysOf(plane, (value) => {
    const key = kinds.get(value) as KeyFacts;
    const names = [key.name, fullName(key)].map(shortened);
    return { ...key, name: names[uses.get(key.name) === 1 ? 0 : 1] ?? "", tags: [...names, ...(key.tags ?? [])] };
  });
  return { kind: "objects", plane, keys };
}

function fillsOwnCell({ shapes }: Stamp): boolean {
  const corners = shapes.flatMap((shape) => shape.corners);
  return corners.length === 1 && corners.every(({ x, y }) => x === SHAPE_UNITS / 2 && y === SHAPE_UNITS / 2);
}

/**
 * Draws each tile of `placed`, which is in the editor's own grid. `stored` says which of its lines are
 * pushed, and `placement` takes it to the map's cells.
 * `figureOf` gives a tile's shapes in the map's cells, from the corner of its own cell.
 */
export async function drawTiles(
  { engine, size, spend, moves = "8" }: Canvas,
  layer: string,
  placed: ValuePlane,
  { stored, placement }: { stored: Moves; placement: Matrix },
  figureOf: (value: number) => Figure,
): Promise<Content> {
  const [numberOf] = numbering();
  const kinds = new Map<number, KeyFacts>();
  const stamps = Array.from(placed.values.subarray(1), (tile, index) => {
    const { key, shapes } = figureOf(tile);
    const isLarge = shapes.some(({ corners }) => corners.length > 1);
    if (isLarge) spend(workOfAll(shapes, size) * (placed.counts[index + 1] ?? 0));
    kinds.set(numberOf(key.name), key);
    // Nor is a small tile hidden by a large one that hangs over it.
    const order = isWall(key) ? 2 : isLarge ? 0 : 1;
    return { value: numberOf(key.name), shapes: shapes.map(inUnits), order };
  });
  // Most layers are as they were placed: no tile is flipped, large or moved.
  const isSameGrid = stored === moves && placed.width === size.width && placed.height === size.height;
  const isAsPlaced =
    isSameGrid &&
    placement.every((part, index) => part === IDENTITY[index]) &&
    kinds.size === stamps.length &&
    stamps.every(fillsOwnCell);
  const plane = isAsPlaced
    ? { ...placed, values: placed.values.map((_, index) => index) }
    : await buildPlane(engine, layer, { ...size, moves }, (builder) =>
        builder.stamp(placed, stamps, placement, stored),
      );
  return { kind: "tiles", plane, keys: keysOf(plane, (value) => kinds.get(value)) };
}
