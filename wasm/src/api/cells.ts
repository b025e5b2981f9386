// Loading many cells at once.
import { parse } from "../checks.ts";
import type { LegendEntry } from "../engine.ts";
import { InputError } from "../errors.ts";
import { formatCount, quoted } from "../format.ts";
import { terrainOfCell } from "../scene/rules.ts";
import type { MapState } from "./map-state.ts";
import type { Area, Legend } from "./types.ts";

function entriesOf(map: MapState, legend: Legend): LegendEntry[] {
  if (typeof legend !== "object" || legend === null)
    throw new InputError(
      'The legend given to setCells() must give each value a terrain, like { 0: "plain", 1: "wall" }.',
    );
  return (legend instanceof Map ? [...legend] : Object.entries(legend)).map(([key, name]) => {
    if (!/^-?\d{1,10}$/.test(String(key)))
      throw new InputError(`The legend given to setCells() has ${quoted(String(key))}, which is not a whole number.`);
    return { value: Number(key) | 0, terrain: terrainOfCell(map.terrain(`the legend's entry for ${key}`, name)) };
  });
}

export function setCells(map: MapState, values: ArrayLike<number>, legend: Legend, given?: Area): void {
  const world = map.world.live;
  const area =
    given === undefined
      ? { x: 0, y: 0, width: map.width, height: map.height }
      : parse("the area given to setCells()", map.schemas.area, given);
  const size = area.width * area.height;
  const holdsIntegers = [
    Uint8Array,
    Uint8ClampedArray,
    Int8Array,
    Uint16Array,
    Int16Array,
    Uint32Array,
    Int32Array,
  ].some((type) => values instanceof type);
  const isList = Array.isArray(values) || values instanceof Float32Array || values instanceof Float64Array;
  if (!holdsIntegers && !(isList && Array.from(values).every(Number.isInteger)))
    throw new InputError("The values given to setCells() must be an array or a typed array of whole numbers.");
  if (values.length !== size)
    throw new InputError(
      `setCells() needs ${formatCount(size)} values for ${area.width} x ${area.height} cells, and was given ${formatCount(values.length)}.`,
    );

  const entries = entriesOf(map, legend);
  map.engine.intScratch(size).set(values);
  const known = world.setCells(area, entries);
  if (known === size) return;
  const place = `${area.x + (known % area.width)}, ${area.y + Math.floor(known / area.width)}`;
  throw new InputError(
    `The legend given to setCells() has no terrain for the value ${values[known]}, at ${place}. No cell was changed.`,
  );
}
