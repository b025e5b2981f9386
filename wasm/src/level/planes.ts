// Makes the planes of one level, within the limits.
import type { Engine, Moves, PlaneBuilder, ValuePlane } from "../engine.ts";
import { InputError } from "../errors.ts";
import { formatCount, quoted } from "../format.ts";
import { LIMITS } from "../limits.ts";

export interface Size {
  width: number;
  height: number;
}

export function checkSides(what: string, { width, height }: Size): void {
  if (Math.max(width, height) <= LIMITS.side) return;
  throw new InputError(`${what} ${formatCount(width)} x ${formatCount(height)} cells; the limit is 4,096 a side.`);
}

export function checkLayerCount(count: number): void {
  if (count > LIMITS.layers) throw new InputError(`The level has more than the limit of ${LIMITS.layers} layers.`);
}

export type Spend = (cells: number) => void;

/** Counts a level's cells before they are written: each layer's, and again each that a chunk or a shape will write. */
export function workBudget(): Spend {
  let spent = 0;
  return (cells) => {
    spent += cells;
    if (spent <= LIMITS.levelCells) return;
    const limit = formatCount(LIMITS.levelCells);
    throw new InputError(`The level's layers have more than the limit of ${limit} cells in all.`);
  };
}

export async function buildPlane(
  engine: Engine,
  name: string,
  { width, height, moves = "8" }: Size & { moves?: Moves },
  draw: (builder: PlaneBuilder) => unknown,
): Promise<ValuePlane> {
  const builder = new engine.PlaneBuilder(width, height, moves);
  try {
    await draw(builder);
    if (!builder.overflowed()) return builder.finish();
    throw new InputError(`The layer ${quoted(name)} has more than the limit of 65,535 different values.`);
  } finally {
    builder.delete();
  }
}

const isUint32 = (value: unknown): boolean => typeof value === "number" && value >>> 0 === value;

/** `what` starts a sentence. */
export function cellValues(what: string, values: unknown[]): Uint32Array<ArrayBuffer> {
  const stray = values.findIndex((value) => !isUint32(value));
  if (stray < 0) return new Uint32Array(values as number[]);
  throw new InputError(`${what} has something other than a whole number from 0 up, in cell ${formatCount(stray + 1)}.`);
}

export function checkCellCount(what: string, count: number, { width, height }: Size): void {
  if (count === width * height) return;
  throw new InputError(`${what} has ${formatCount(count)} cells, but its size is ${width} x ${height}.`);
}

/** Returns a function that numbers names from 1, in the order in which they first come, and the list of them. */
export function numbering(): [numberOf: (name: string) => number, names: () => string[]] {
  const numbers = new Map<string, number>();
  const numberOf = (name: string): number => {
    if (!numbers.has(name)) numbers.set(name, numbers.size + 1);
    return numbers.get(name) ?? 0;
  };
  return [numberOf, () => ["", ...numbers.keys()]];
}
