import * as v from "valibot";
import { list, parse, UINT32_MAX, whole } from "../checks.ts";
import type { Engine, Field as EngineField, Guide, Seed, World } from "../engine.ts";
import { LIMITS } from "../limits.ts";
import { swimClass } from "../scene/schema.ts";
import { Handle, pointOn } from "./handle.ts";
import type { FieldOptions, Point } from "./types.ts";

const MAX_SEED_COST = 2 ** 30;
const NO_ROUTE = UINT32_MAX;

/** Every cell's cost to the nearest goal. It follows its map's edits, and ends with its map. */
export class Field {
  readonly #world: Handle<World>;
  readonly #field: Handle<EngineField>;
  readonly #point: ReturnType<typeof pointOn>;
  readonly #seeds: Seed[];
  readonly #swim: number;
  readonly #cap: number | undefined;
  #builtAt = -1;
  #goalsLeftOut = 0;

  /** @internal */
  constructor(engine: Engine, world: Handle<World>, size: { width: number; height: number }, options: FieldOptions) {
    this.#point = pointOn(size);
    const goal = v.object({ ...this.#point.entries, cost: v.optional(whole(0, MAX_SEED_COST), 0) });
    const schema = v.strictObject({
      goals: list(goal, LIMITS.goals),
      swim: swimClass,
      cap: v.optional(whole(0, UINT32_MAX)),
    });
    const { goals, swim, cap } = parse("In the options of field()", schema, options);
    this.#seeds = goals.map(({ x, y, cost }) => ({ at: { x, y }, cost }));
    this.#swim = swim;
    this.#cap = cap;
    this.#world = world;
    this.#field = new Handle("field", new engine.Field());
  }

  /** How many cells have a route, goals included. */
  get reached(): number {
    return this.#current().summary().reached;
  }

  /** Goals on cells that the swim class cannot enter. */
  get goalsLeftOut(): number {
    this.#current();
    return this.#goalsLeftOut;
  }

  /** Null if no goal can be reached from there. */
  cost(at: Point): number | null {
    const cost = this.#read((guide) => guide.costAt(parse("In the point given to cost()", this.#point, at)));
    return cost === NO_ROUTE ? null : cost;
  }

  /** The cells that a lone unit visits, from here to a goal; empty if there is no route. */
  route(from: Point): Point[] {
    return this.#read((guide) => guide.route(parse("In the point given to route()", this.#point, from)));
  }

  dispose(): void {
    this.#field.dispose();
  }

  #current(): EngineField {
    const [field, world] = [this.#field.live, this.#world.live];
    if (this.#builtAt !== world.revision())
      this.#goalsLeftOut = field.build(world, this.#swim, this.#seeds, this.#cap, "auto");
    this.#builtAt = world.revision();
    return field;
  }

  #read<T>(read: (guide: Guide) => T): T {
    const guide = this.#current().guide(this.#world.live, this.#swim);
    try {
      return read(guide);
    } finally {
      guide.delete();
    }
  }
}
