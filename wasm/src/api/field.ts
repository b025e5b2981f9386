import { parse } from "../checks.ts";
import type { Engine, Field as EngineField, FieldView, Seed, World } from "../engine.ts";
import { NO_ROUTE } from "../names.ts";
import type { MapArguments } from "./arguments.ts";
import { Handle } from "./handle.ts";
import type { FieldOptions, Point } from "./types.ts";

/** Every cell's cost to the nearest goal. It follows its map's edits, and ends with its map. */
export class Field {
  readonly #world: Handle<World>;
  readonly #field: Handle<EngineField>;
  readonly #point: MapArguments["point"];
  readonly #seeds: Seed[];
  readonly #mover: number;
  readonly #cap: number | undefined;
  #builtAt = -1;
  #goalsLeftOut = 0;

  /** @internal */
  constructor(engine: Engine, world: Handle<World>, schemas: MapArguments, options: FieldOptions) {
    const { goals, swim, cap } = parse("the options of field()", schemas.field, options);
    this.#point = schemas.point;
    this.#seeds = goals.map(({ x, y, cost }) => ({ at: { x, y }, cost }));
    this.#mover = swim;
    this.#cap = cap;
    this.#world = world;
    this.#field = new Handle(engine, "field", () => new engine.Field());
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
    const cost = this.#read((view) => view.costAt(parse("the point given to cost()", this.#point, at)));
    return cost === NO_ROUTE ? null : cost;
  }

  /** The cells of the cheapest way to a goal, counting that goal's own cost; empty where cost() is null. */
  route(from: Point): Point[] {
    return this.#read((view) => view.route(parse("the point given to route()", this.#point, from)));
  }

  dispose(): void {
    this.#field.dispose();
  }

  #current(): EngineField {
    const [field, world] = [this.#field.live, this.#world.live];
    if (this.#builtAt !== world.revision())
      this.#goalsLeftOut = field.build(world, this.#mover, this.#seeds, this.#cap, "auto");
    this.#builtAt = world.revision();
    return field;
  }

  #read<T>(read: (view: FieldView) => T): T {
    const view = this.#current().view(this.#world.live, this.#mover);
    try {
      return read(view);
    } finally {
      view.delete();
    }
  }
}
