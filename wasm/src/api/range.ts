// What is in a unit's range: where it can go, and what it sees.
import { pointOf, pointsOf } from "../scene/search.ts";
import { checkOptions, checkTypedArray } from "./arguments.ts";
import type { MapState } from "./map-state.ts";
import type { Point, RangeOptions, Reach, ViewOptions } from "./types.ts";

export function rangeOn(map: MapState, options: RangeOptions): Reach {
  checkOptions("the options of range()", map.schemas.range, options);
  const { from, budget, blocked = [], passOnly = [], stopAt = [] } = options;
  const [world, traveller] = [map.world.live, map.traveller(options)];
  map.handOver(blocked, passOnly, stopAt);
  const counts = [blocked.length, passOnly.length, stopAt.length] as const;
  const range = map.engine.range(world, traveller.mover("range"), from, budget, ...counts);
  const { cells, reached, parents } = range;
  const kept = blocked.map(({ x, y }) => ({ x, y }));

  const pathTo = (end: Point): Point[] => {
    let cell = map.cell("the point given to pathTo()", end);
    if (!cells.includes(cell)) return [];
    const path = [pointOf(cell, map)];
    for (let index = reached.indexOf(cell); index > 0; index = reached.lastIndexOf(cell, index)) {
      cell = parents[index] ?? cell;
      path.push(pointOf(cell, map));
    }
    return map.foundFor(traveller, path.reverse(), kept);
  };
  // Whole costs may be too large for a float.
  const costs = Array.from(world.hasWeights() ? range.distances : range.costs);
  // Not enumerable, so that a range can be compared, cloned and posted as plain data.
  return Object.defineProperty({ cells: pointsOf(cells, map), costs, pathTo }, "pathTo", { enumerable: false });
}

export function fieldOfView(map: MapState, options: ViewOptions, out?: Uint8Array): Uint8Array {
  checkOptions("the options of fieldOfView()", map.schemas.view, options);
  const { from, radius = Infinity } = options;
  const size = map.width * map.height;
  if (out !== undefined) checkTypedArray("the array given to fieldOfView()", out, Uint8Array, size);
  const seen = map.engine.fieldOfView(map.world.live, from.x, from.y, radius);
  const view = out?.fill(0, 0, size) ?? new Uint8Array(size);
  for (let index = seen.length - 1; index >= 0; index--) view[seen[index] ?? 0] = 1;
  return view;
}
