// What the package's calls take. The schemas are made once, since making one costs more than using it.
import * as v from "valibot";
import { between, faultIn, flag, list, parse, text, UINT32_MAX, whole } from "../checks.ts";
import { formatCount } from "../format.ts";
import { LIMITS } from "../limits.ts";
import { ALGORITHMS, ARROWS, GRID_HEURISTICS, MOVES } from "../names.ts";
import { diagonal, group, ownTerrain, pane, portal, squad, swimClass, unitType } from "../scene/schema.ts";

/** An array or a promise has no unknown keys, and would pass for options that are all left out. */
const PLAIN = v.custom(
  (given) => !Array.isArray(given) && !(given instanceof Promise),
  "should be Object, not an array or a promise",
);

export function options<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.pipe(PLAIN, v.strictObject(entries));
}

/**
 * Checks a hot call's options, and fills in no defaults. A schema takes time for every option that it knows, so this runs
 * the entries of those that are given, and the whole only to word the error.
 */
export function checkOptions(subject: string, schema: ReturnType<typeof options>, given: object): void {
  if (!passesQuickly(schema.pipe[1].entries, given)) parse(subject, schema, given);
}

const requiredKeys = new WeakMap<v.ObjectEntries, string[]>();

function passesQuickly(entries: v.ObjectEntries, given: object): boolean {
  if (given?.constructor !== Object) return false;
  for (const key in given) {
    const entry = Object.hasOwn(entries, key) ? entries[key] : undefined;
    if (!entry || !v.is(entry, given[key as keyof object])) return false;
  }
  let required = requiredKeys.get(entries);
  if (!required) {
    required = Object.entries(entries).flatMap(([key, entry]) => (v.is(entry, undefined) ? [] : [key]));
    requiredKeys.set(entries, required);
  }
  return required.every((key) => key in given);
}

/** A schema that takes as it is whatever passes a quick test. */
function unless<Schema extends v.GenericSchema>(isGood: (given: unknown) => boolean, schema: Schema) {
  const asItIs = v.any() as v.GenericSchema as Schema;
  return v.lazy((given) => (isGood(given) ? asItIs : schema));
}

export function isOn({ width, height }: { width: number; height: number }, at: unknown): boolean {
  const { x, y } = (at ?? {}) as { x: number; y: number };
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height;
}

export const SIZE = v.object({ width: whole(1, LIMITS.side), height: whole(1, LIMITS.side) });
const moves = v.pipe(
  v.unknown(),
  v.transform((given) => (given === 4 || given === 8 ? String(given) : given)),
  v.picklist(MOVES),
);
export const RULES = options({
  moves: v.optional(moves),
  wrap: v.optional(v.boolean()),
  diagonal: v.optional(diagonal),
});
export const CONTENTS = v.union([v.string(), v.instance(Uint8Array)], "must be a string or a Uint8Array");
export const TICKS = whole(0, 1e9);
const mover = { swim: swimClass, unit: v.optional(v.string()) };
export const OWN_TERRAIN = options({ ...ownTerrain.entries, symbol: v.optional(v.string()) });
export const COST_CHANGE = options({ cost: v.optional(v.nullable(v.number())) });
export const UNIT_TYPE = options(unitType.entries);
export const POSITION = v.object({ x: v.number(), y: v.number() });
export const PORTAL = options({ ...portal.entries, from: POSITION, to: POSITION });
export const CHANGES = v.pipe(PLAIN, v.looseObject({}));
export const ARROW = v.nullable(v.picklist([...ARROWS, "."]));

type ArrayType = typeof Float32Array | typeof Uint32Array | typeof Uint8Array;

export function checkTypedArray(
  subject: string,
  given: unknown,
  accepted: ArrayType | ArrayType[],
  length?: number,
): void {
  const types = Array.isArray(accepted) ? accepted : [accepted];
  const type = types.find((each) => given instanceof each);
  if (!(type && given instanceof type))
    throw faultIn(subject, null, `must be a ${types.map(({ name }) => name).join(" or a ")}`);
  if (length !== undefined && given.length < length)
    throw faultIn(subject, null, `needs room for ${length} values, and has ${given.length}`);
}

/** A game's own object may have a `cost` that is its price, which would change which goal is nearest. */
const MEANS_ITS_COST = v.custom<object>(
  (goal) =>
    (goal as { cost?: unknown } | null)?.cost === undefined ||
    Object.keys(goal as object).every((key) => key === "x" || key === "y" || key === "cost"),
  "has a cost among other members, so it may not be meant as the goal's starting cost. " +
    "Pass { x, y } to ignore it, or { x, y, cost } to count it",
);

const NOT_A_RADIUS = "must be a number of 0 or more";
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
  const squadOptions = v.strictObject({
    ...squad.entries,
    id: v.optional(squad.entries.id),
    at: point,
    unit: mover.unit,
  });
  const forEachCell = `must have ${formatCount(width * height)} values, one for each cell`;
  const listedGoals = list(
    v.pipe(MEANS_ITS_COST, v.object({ ...point.entries, cost: v.optional(whole(0, LIMITS.seedCost), 0) })),
    LIMITS.goals,
  );
  const goalCosts = v.pipe(
    v.instance(Float32Array, "must be a list of points, or a Float32Array"),
    v.length(width * height, forEachCell),
  );
  const fieldGoals = v.lazy((goals) => (ArrayBuffer.isView(goals) ? goalCosts : listedGoals));
  const runGoals = goalsWith({ group });
  const ends = v.lazy((to) => (Array.isArray(to) ? points : point));
  const extra = v.nullable(
    v.pipe(v.instance(Float32Array, "must be a Float32Array or null"), v.length(width * height, forEachCell)),
  );
  // For hot calls. What they give is the caller's own objects, with any other members.
  const size = { width, height };
  const isCell = (given: unknown): boolean => isOn(size, given);
  const areCells = (given: unknown, limit = Infinity): boolean =>
    Array.isArray(given) && given.length <= limit && given.findIndex((at) => !isCell(at)) < 0;
  const from = unless(isCell, point);
  const to = unless((given) => (Array.isArray(given) ? areCells(given, LIMITS.goals) : isCell(given)), ends);
  const cells = v.optional(unless(areCells, v.array(point)));
  const within = v.optional(whole(0, LIMITS.within));
  const optionalExtra = v.optional(extra, null);
  const plan = {
    goals: v.optional(runGoals),
    squads: v.optional(list(squadOptions, LIMITS.squads)),
    seed: v.optional(whole(0, UINT32_MAX)),
    trades: v.optional(v.boolean()),
    avoidJams: v.optional(v.boolean()),
  };
  const search = {
    from: point,
    to: ends,
    ...mover,
    ...v.pick(pane, ["algorithm", "weight", "tieBreak", "reopen"]).entries,
    exact: flag(false),
    closest: flag(false),
    costLimit: v.optional(between(0, UINT32_MAX)),
    turnCost: v.optional(whole(0, LIMITS.turnCost), 0),
  };
  return {
    point,
    extra,
    goals: to,
    points: v.array(point),
    fieldGoals,
    runGoals,
    area: v.pipe(
      v.object({ ...point.entries, width: whole(1, width), height: whole(1, height) }),
      v.check(
        (area) => area.x + area.width <= width && area.y + area.height <= height,
        `must lie on the ${width} x ${height} map`,
      ),
    ),
    smooth: options({ ...mover, extra: optionalExtra }),
    range: options({ ...mover, from, budget: between(0, UINT32_MAX), blocked: cells, passOnly: cells, stopAt: cells }),
    view: options({ from, radius: v.optional(v.pipe(v.number(NOT_A_RADIUS), v.minValue(0, NOT_A_RADIUS))) }),
    find: options({ blocked: cells, within }),
    trip: options({ ...mover, from: point, to: ends }),
    blocking: options({ ...mover, from: point, to: ends, cells: v.array(point) }),
    field: options({
      ...mover,
      goals: fieldGoals,
      flee: v.optional(between(1, LIMITS.flee)),
      within,
      extra: optionalExtra,
      cap: v.optional(whole(0, UINT32_MAX)),
    }),
    pathfinder: options({
      ...mover,
      algorithm: v.optional(v.picklist(ALGORITHMS)),
      exact: flag(false),
      landmarks: v.optional(whole(0, LIMITS.landmarks)),
      extra: optionalExtra,
    }),
    path: options({
      extra: optionalExtra,
      ...search,
      heuristic: v.optional(v.union([v.string(), v.function()], "must be a name, a formula or a function"), "auto"),
      from,
      to,
      blocked: cells,
      within,
      trace: flag(false),
    }),
    simulation: options(plan),
    scene: options({
      ...plan,
      title: v.optional(text(LIMITS.title).wrapped),
      search: v.optional(options({ ...search, heuristic: v.optional(v.picklist(GRID_HEURISTICS)) })),
    }),
  };
}

export type MapArguments = ReturnType<typeof argumentsOn>;
