// What the package's calls take. The schemas are made once, since making one costs more than using it.
import * as v from "valibot";
import { between, flag, list, UINT32_MAX, whole } from "../checks.ts";
import { LIMITS } from "../limits.ts";
import { GRID_HEURISTICS, MOVES, TERRAINS } from "../names.ts";
import { group, pane, squad, swimClass } from "../scene/schema.ts";

/** An array or a promise has no unknown keys, and would pass for options that are all left out. */
function options<Entries extends v.ObjectEntries>(entries: Entries) {
  const isPlain = (given: unknown): boolean => !Array.isArray(given) && !(given instanceof Promise);
  return v.pipe(v.custom(isPlain, "should be Object, not an array or a promise"), v.strictObject(entries));
}

export const SIZE = v.object({ width: whole(1, LIMITS.side), height: whole(1, LIMITS.side) });
export const RULES = options({ moves: v.optional(v.picklist(MOVES)), wrap: v.optional(v.boolean()) });
export const CONTENTS = v.union([v.string(), v.instance(Uint8Array)], "must be a string or a Uint8Array");
export const TICKS = whole(0, 1e9);

const NOT_A_URL = "must be a URL, such as https://example.org/";
/** A host and port alone parse as a URL too, of which the host is the scheme. */
export const ADDRESS = v.pipe(v.string(NOT_A_URL), v.url(NOT_A_URL), v.includes("://", NOT_A_URL));

/** Those that depend on a map's size. */
export function argumentsOn({ width, height }: { width: number; height: number }) {
  // It lets other members through, so that a caller's own objects will do.
  const point = v.object({ x: whole(0, width - 1), y: whole(0, height - 1) });
  const goalsWith = <Entries extends v.ObjectEntries>(entries: Entries) =>
    list(v.object({ ...point.entries, ...entries }), LIMITS.goals);
  const points = goalsWith({});
  const squadOptions = v.strictObject({ ...squad.entries, id: v.optional(squad.entries.id), at: point });
  return {
    point,
    set: v.object({ at: point, terrain: v.picklist(TERRAINS) }),
    field: options({
      goals: goalsWith({ cost: v.optional(whole(0, LIMITS.seedCost), 0) }),
      swim: swimClass,
      cap: v.optional(whole(0, UINT32_MAX)),
    }),
    path: options({
      from: point,
      to: v.lazy((to) => (Array.isArray(to) ? points : point)),
      swim: swimClass,
      algorithm: pane.entries.algorithm,
      heuristic: v.optional(v.picklist(GRID_HEURISTICS), "auto"),
      weight: pane.entries.weight,
      exact: flag(false),
      closest: flag(false),
      costLimit: v.optional(between(0, UINT32_MAX)),
    }),
    simulation: options({
      goals: v.optional(goalsWith({ group })),
      squads: v.optional(list(squadOptions, LIMITS.squads)),
      seed: v.optional(whole(0, UINT32_MAX)),
      trades: v.optional(v.boolean()),
    }),
  };
}

export type MapArguments = ReturnType<typeof argumentsOn>;
