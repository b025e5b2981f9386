import { parse } from "../checks.ts";
import { type Field as EngineField, type FieldGoal, unwrap } from "../engine.ts";
import { InputError } from "../errors.ts";
import { pointOf, pointsOfPairs } from "../scene/search.ts";
import { checkTypedArray, POSITION } from "./arguments.ts";
import { EngineObject } from "./disposable.ts";
import type { MapState } from "./map-state.ts";
import { MoverHandle } from "./mover-handle.ts";
import type { FieldOptions, Point } from "./types.ts";

type Goals = FieldGoal[] | Float32Array<ArrayBuffer>;

/** As the engine takes them. An array is not copied. */
function placed(goals: (Point & { cost: number })[] | Float32Array): Goals {
  return Array.isArray(goals) ? goals.map(({ x, y, cost }) => ({ at: { x, y }, cost })) : (goals as Goals);
}

/** A bad cost in an array is refused with its cell, and leaves the last goals in place. */
function giveGoals(field: EngineField, goals: Goals): Error | undefined {
  if (!Array.isArray(goals)) return field.setStarts(goals);
  field.setGoals(goals);
}

/** Every cell's cost to the nearest goal. The first read after an edit repairs it. It ends with its map. */
export class Field extends EngineObject {
  readonly #map: MapState;
  readonly #field: MoverHandle<EngineField>;
  /** Our own copy. */
  #goals: Goals;

  /** @internal */
  constructor(map: MapState, options: FieldOptions) {
    super();
    const { goals, cap, flee = 0, within = 0, ...who } = parse("the options of field()", map.schemas.field, options);
    this.#map = map;
    this.#goals = placed(goals).slice();
    this.#field = new MoverHandle(
      map,
      "field",
      map.traveller(who),
      (world, mover) => new map.engine.Field(world, mover, cap, flee, within, "auto"),
      (field) => giveGoals(field, this.#goals),
    );
  }

  /** @internal Undefined for anything but a field of that map. */
  static inEngine(field: unknown, map: MapState): EngineField | undefined {
    return field instanceof Field && field.#map === map ? field.#field.live : undefined;
  }

  /** How many cells have a route, goals included. */
  get reached(): number {
    return this.#field.live.summary().reached;
  }

  /** Goals on cells that the unit cannot enter, nor come `within` reach of. */
  get goalsLeftOut(): number {
    return this.#field.live.goalsLeftOut();
  }

  /** Null if no goal can be reached from there. */
  cost(at: Point): number | null {
    const cost = this.#field.live.cost(this.#map.cell("the point given to cost()", at));
    return Number.isFinite(cost) ? cost : null;
  }

  /** The best next cell, which may be a portal's exit. Null at a goal, and with no route. */
  next(at: Point): Point | null {
    const cell = this.#field.live.next(this.#map.cell("the point given to next()", at));
    return cell < 0 ? null : pointOf(cell, this.#map);
  }

  /** The cells of the cheapest way to a goal, counting that goal's own cost; empty where cost() is null. */
  route(from: Point): Point[] {
    const pairs = this.#field.live.route(this.#map.cell("the point given to route()", from));
    return this.#map.foundFor(this.#field.traveller, pointsOfPairs(pairs));
  }

  /**
   * The points of the way that directions() leads, from any position to the middle of a goal; empty with no route. They
   * are less than 0.75 apart, except through a portal or across the seam.
   */
  line(from: Point): Point[] {
    const field = this.#field.live;
    return pointsOfPairs(field.line(parse("the position given to line()", POSITION, from)));
  }

  /** Every cell's cost, row by row, rounded and at least 0; 0xFFFFFFFF where there is no route. */
  costs(out?: Uint32Array): Uint32Array;
  /** Every cell's cost, row by row, with its fraction; Infinity where there is no route. */
  costs(out: Float32Array): Float32Array;
  costs(out?: Uint32Array | Float32Array): Uint32Array | Float32Array {
    const field = this.#field.live;
    if (out === undefined) return field.costs().slice();
    checkTypedArray("the array given to costs()", out, [Uint32Array, Float32Array], this.#map.width * this.#map.height);
    out.set(out instanceof Float32Array ? field.floatCosts() : field.costs());
    return out;
  }

  /**
   * `positions` holds x, y pairs in the plane of `map.center()`. For each, it gives a unit vector that leads
   * on without entering an obstacle, or out of one. That is 0, 0 off the map, at a goal, with no route, and on a portal
   * that is the way on.
   */
  directions(positions: Float32Array, out?: Float32Array): Float32Array {
    const field = this.#field.live;
    checkTypedArray("the positions given to directions()", positions, Float32Array);
    if (positions.length % 2 !== 0) throw new InputError("The positions given to directions() must be x, y pairs.");
    const directions = out === undefined ? new Float32Array(positions.length) : out;
    checkTypedArray("the array given to directions()", directions, Float32Array, positions.length);
    this.#map.engine.floatScratch(positions.length).set(positions);
    directions.set(field.directions(positions.length));
    return directions;
  }

  setGoals(goals: FieldOptions["goals"]): void {
    const field = this.#field.live;
    const next = placed(parse("the goals given to setGoals()", this.#map.schemas.fieldGoals, goals));
    unwrap(giveGoals(field, next));
    // A new array in every turn would take a good part of a build's time.
    if (Array.isArray(next) || Array.isArray(this.#goals)) this.#goals = next.slice();
    else this.#goals.set(next);
  }

  /** The array is copied. Null takes the extra costs away. */
  setExtra(extra: Float32Array | null): void {
    this.#field.setExtra(parse("the array given to setExtra()", this.#map.schemas.extra, extra));
  }

  dispose(): void {
    this.#field.dispose();
  }
}
