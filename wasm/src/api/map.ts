import * as v from "valibot";
import { between, flag, list, parse, UINT32_MAX } from "../checks.ts";
import type { Engine, World } from "../engine.ts";
import { InputError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { MOVES, TERRAINS } from "../names.ts";
import { makeScene } from "../scene/gate.ts";
import { sceneToLink } from "../scene/link.ts";
import { pane, type Scene, swimClass } from "../scene/schema.ts";
import { pointOf, settingsOf } from "../scene/search.ts";
import { worldOf } from "../scene/world.ts";
import { Field } from "./field.ts";
import { Handle, pointOn } from "./handle.ts";
import { Simulation } from "./simulation.ts";
import type { FieldOptions, Path, PathOptions, Point, Rules, SimulationOptions, Terrain } from "./types.ts";

const DAB = { size: 1, layer: "terrain", resource: "none", amount: 1, team: 0, erase: false } as const;
const rulesSchema = v.partial(v.strictObject({ moves: v.picklist(MOVES), wrap: v.boolean() }));
const objects = v.optional(v.array(v.looseObject({})));
/** Only their shapes: the scene's gate checks the values. */
const simulationSchema = v.strictObject({
  goals: objects,
  squads: objects,
  seed: v.optional(v.number()),
  trades: v.optional(v.boolean()),
});

/** A map, and whatever stood on it in the file that it came from. */
export class GridMap {
  readonly width: number;
  readonly height: number;
  /** Whatever was skipped or rounded in reading it. */
  readonly notices: readonly string[];
  readonly #engine: Engine;
  readonly #world: Handle<World>;
  readonly #point: ReturnType<typeof pointOn>;
  /** Its cells are as they were read: the present ones are in the world. */
  #scene: Scene;

  /** @internal */
  constructor(engine: Engine, scene: Scene, notices: string[] = []) {
    this.width = scene.map.width;
    this.height = scene.map.height;
    this.notices = notices;
    this.#engine = engine;
    this.#scene = scene;
    this.#point = pointOn(scene.map);
    this.#world = new Handle("map", worldOf(engine, scene));
  }

  get rules(): Rules {
    return { ...this.#scene.rules };
  }

  setRules(changes: Partial<Rules>): void {
    const { moves = this.rules.moves, wrap = this.rules.wrap } = parse("In the rules", rulesSchema, changes);
    this.#world.live.setRules({ moves, wrap });
    this.#scene = { ...this.#scene, rules: { moves, wrap } };
  }

  get(at: Point): Terrain {
    return this.#world.live.terrainAt(parse("In the point given to get()", this.#point, at));
  }

  set(at: Point, terrain: Terrain): void {
    const given = parse("In the arguments of set()", v.object({ at: this.#point, terrain: v.picklist(TERRAINS) }), {
      at,
      terrain,
    });
    this.#world.live.paint({ ...DAB, from: given.at, to: given.at, terrain: given.terrain });
  }

  field(options: FieldOptions): Field {
    void this.#world.live;
    return new Field(this.#engine, this.#world, this, options);
  }

  /** Throws if the algorithm cannot honour the map's rules. */
  path(options: PathOptions): Path {
    const schema = v.strictObject({
      ...v.pick(pane, ["algorithm", "heuristic", "weight"]).entries,
      from: this.#point,
      to: v.pipe(
        v.unknown(),
        v.transform((to) => [to].flat()),
        list(this.#point, LIMITS.goals),
      ),
      swim: swimClass,
      exact: flag(false),
      closest: flag(false),
      costLimit: v.optional(between(0, UINT32_MAX)),
    });
    const { from, to, swim, exact, closest, costLimit, ...chosen } = parse("In the options of path()", schema, options);
    const query = { start: from, goals: to, exact, closest, costLimit, nodeBudget: undefined };
    const settings = settingsOf({ ...chosen, tieBreak: "lowest-h", reopen: null });

    const { status, cost, states, counts } = this.#engine.findPath(this.#world.live, swim, query, settings);
    if (status === "refused" || status === "running" || status === "cancelled") {
      throw new InputError(this.#engine.assessGrid(this.#world.live, swim, query, settings).reason);
    }
    const path = Array.from(states, (cell) => pointOf(cell, this));
    return { status, cost: path.length > 0 ? cost : null, path, expanded: counts.expanded };
  }

  simulate(options: SimulationOptions = {}): Simulation {
    const scene = this.#sceneWith(options);
    return new Simulation(new this.#engine.Simulation(this.#world.live, scene), scene.squads.length);
  }

  /** A link that opens this map, with those goals and squads, in the playground that is served at `base`. */
  async link(base: string, options: SimulationOptions = {}): Promise<string> {
    const address = parse("In the address given to link()", v.pipe(v.string(), v.url("must be a URL")), base);
    return sceneToLink(this.#engine, { ...this.#sceneWith(options), map: this.#world.live.data() }, address);
  }

  dispose(): void {
    this.#world.dispose();
  }

  #sceneWith(options: SimulationOptions): Scene {
    parse("In the options of the simulation", simulationSchema, options);
    const { map, ...old } = this.#scene;
    return makeScene(this.#engine, map, {
      ...old,
      goals: options.goals?.map(({ x, y, group }) => ({ at: { x, y }, group })) ?? old.goals,
      squads: options.squads?.map((squad, id) => ({ id, ...squad })) ?? old.squads,
      seed: options.seed ?? old.seed,
      traffic: { ...old.traffic, trades: options.trades ?? old.traffic.trades },
    });
  }
}
