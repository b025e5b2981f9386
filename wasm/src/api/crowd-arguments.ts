// What crowd.step() takes. The checks run in every frame, so they use no schema and allocate nothing. The engine checks
// the numbers themselves.
import { faultIn } from "../checks.ts";
import { formatCount } from "../format.ts";
import type { Field } from "./field.ts";

/** A game's own arrays, with a slot for each agent. */
export interface Agents {
  /** The x, y of each disc's centre, in cells. NaN is an empty slot. */
  positions: Float32Array;
  /** As x, y pairs, in cells a second. Add to one for a knock, which dies away. */
  velocities: Float32Array;
  fields: readonly Field[];
  /** Each agent's index into `fields`, or 255 to stand still. All are 0 unless given. */
  follows?: Uint8Array;
  /** In cells, for all or for each. It is 0.4 by default. */
  radius?: number | readonly number[] | Float32Array | Float64Array;
  /** In cells a second on plain land, for all or for each. It is 2.5 by default. */
  speed?: number | readonly number[] | Float32Array | Float64Array;
}

/** In `follows`, the next index stands still. */
const MOST_FIELDS = 255;
const SUBJECT = "the agents given to step()";
const KEYS = new Set(["positions", "velocities", "fields", "follows", "radius", "speed"]);

export function refuse(key: string | null, problem: string): never {
  throw faultIn(SUBJECT, key, problem);
}

/** A detached array looks empty, until one of its methods is called. */
function checkAttached(key: string, array: Float32Array | Uint8Array): void {
  try {
    if (array.length === 0) array.at(0);
  } catch {
    refuse(key, "is detached: its buffer was transferred, or its WebAssembly memory has grown");
  }
}

function checkLength(key: string, { length }: ArrayLike<unknown>, agents: number, each: number): void {
  if (length === agents * each) return;
  const needed = `${formatCount(agents * each)} values, ${each === 1 ? "one" : "two"} for each agent`;
  refuse(key, `must have ${needed}, and has ${formatCount(length)}`);
}

function checkPairs(key: string, given: unknown): void {
  if (!(given instanceof Float32Array)) refuse(key, "must be a Float32Array of x, y pairs");
  checkAttached(key, given);
  if (given.length % 2 !== 0) refuse(key, "must be x, y pairs, and has an odd number of values");
}

/** Copying would turn null, true and "2" into numbers. A callback would box each one. */
function holdsNumbers(values: unknown[]): boolean {
  let index = 0;
  while (index < values.length && typeof values[index] === "number") index++;
  return index === values.length;
}

function checkNumbers(key: string, given: unknown, agents: number): void {
  if (given === undefined || typeof given === "number") return;
  if (given instanceof Float32Array) checkAttached(key, given);
  else if (Array.isArray(given) ? !holdsNumbers(given) : !(given instanceof Float64Array))
    refuse(key, "must be a number, or an array, Float32Array or Float64Array of numbers");
  checkLength(key, given as ArrayLike<number>, agents, 1);
}

function overlap(a: Float32Array, b: unknown): boolean {
  if (!ArrayBuffer.isView(b) || a.buffer !== b.buffer) return false;
  return a.byteOffset < b.byteOffset + b.byteLength && b.byteOffset < a.byteOffset + a.byteLength;
}

/** A step writes positions and velocities, which would spoil whatever shared their memory. */
function checkApart(key: string, given: unknown, { positions, velocities }: Agents): void {
  if (overlap(positions, given)) refuse(key, "shares memory with positions");
  if (key !== "velocities" && overlap(velocities, given)) refuse(key, "shares memory with velocities");
}

export function checkAgents(agents: Agents): void {
  if (typeof agents !== "object" || agents === null || ArrayBuffer.isView(agents) || Array.isArray(agents))
    refuse(null, "must be an object, like { positions, velocities, fields }");
  for (const key in agents) if (!KEYS.has(key)) refuse(key, "is not known");

  const { positions, velocities, fields, follows, radius, speed } = agents;
  checkPairs("positions", positions);
  const count = positions.length / 2;
  checkPairs("velocities", velocities);
  checkLength("velocities", velocities, count, 2);
  if (!Array.isArray(fields)) refuse("fields", "must be an array of fields");
  if (fields.length > MOST_FIELDS) refuse("fields", `has more than the limit of ${MOST_FIELDS} entries`);
  if (follows !== undefined) {
    if (!(follows instanceof Uint8Array)) refuse("follows", "must be a Uint8Array");
    checkAttached("follows", follows);
    checkLength("follows", follows, count, 1);
  }
  checkNumbers("radius", radius, count);
  checkNumbers("speed", speed, count);

  checkApart("velocities", velocities, agents);
  checkApart("follows", follows, agents);
  checkApart("radius", radius, agents);
  checkApart("speed", speed, agents);
}
