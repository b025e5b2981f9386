import { parse } from "../checks.ts";
import type { Engine, World } from "../engine.ts";
import { InputError } from "../errors.ts";
import { makeScene } from "../scene/gate.ts";
import { sceneToLink } from "../scene/link.ts";
import type { Scene } from "../scene/schema.ts";
import { DEFAULT_PANE, pointsOf, settingsOf } from "../scene/search.ts";
import { worldOf } from "../scene/world.ts";
import { ADDRESS, argumentsOn, type MapArguments, RULES } from "./arguments.ts";
import { Field } from "./field.ts";
import { Handle } from "./handle.ts";
import { Simulation } from "./simulation.ts";
import type { FieldOptions, Path, PathOptions, Point, Rules, SimulationOptions, Terrain } from "./types.ts";

const DAB = { size: 1, layer: "terrain", resource: "none", amount: 1, team: 0, erase: false } as const;

/** A map, and whatever stood on it in the file that it came from. */
export class GridMap {
  readonly width: number;
  readonly height: number;
  /** Whatever was skipped or rounded in reading it. */
  readonly notices: readonly string[];
  readonly #engine: Engine;
  readonly #world: Handle<World>;
  readonly #schemas: MapArguments;
  /** Its cells are as they were read: the present ones are in the world. */
  #scene: Scene;

  /** @internal */
  constructor(engine: Engine, scene: Scene, notices: string[] = []) {
    this.width = scene.map.width;
    this.height = scene.map.height;
    this.notices = notices;
    this.#engine = engine;
    this.#scene = scene;
    this.#schemas = argumentsOn(scene.map);
    this.#world = new Handle(engine, "map", () => worldOf(engine, scene));
  }

  get rules(): Rules {
    this.#world.check();
    return { ...this.#scene.rules };
  }

  setRules(changes: Partial<Rules>): void {
    const { moves = this.rules.moves, wrap = this.rules.wrap } = parse("the rules", RULES, changes);
    this.#world.live.setRules({ moves, wrap });
    this.#scene = { ...this.#scene, rules: { moves, wrap } };
  }

  get(at: Point): Terrain {
    return this.#world.live.terrainAt(parse("the point given to get()", this.#schemas.point, at));
  }

  set(at: Point, terrain: Terrain): void {
    const given = parse("the arguments of set()", this.#schemas.set, { at, terrain });
    this.#world.live.paint({ ...DAB, from: given.at, to: given.at, terrain: given.terrain });
  }

  field(options: FieldOptions): Field {
    this.#world.check();
    return new Field(this.#engine, this.#world, this.#schemas, options);
  }

  /** Throws if the algorithm cannot honour the map's rules. */
  path(options: PathOptions): Path {
    const given = parse("the options of path()", this.#schemas.path, options);
    const { from, to, swim, exact, closest, costLimit, ...chosen } = given;
    const query = { start: from, goals: [to].flat(), exact, closest, costLimit, nodeBudget: undefined };
    const settings = settingsOf({ ...DEFAULT_PANE, ...chosen });

    const { status, cost, states, counts } = this.#engine.findPath(this.#world.live, swim, query, settings);
    if (status === "refused" || status === "running" || status === "cancelled") {
      throw new InputError(this.#engine.assessGrid(this.#world.live, swim, query, settings).reason);
    }
    const path = pointsOf(states, this);
    return { status, cost: path.length > 0 ? cost : null, path, expanded: counts.expanded };
  }

  simulate(options: SimulationOptions = {}): Simulation {
    const scene = this.#sceneWith("the options of simulate()", options);
    return new Simulation(this.#engine, this.#world.live, scene);
  }

  /** A link that opens this map, with those goals and squads, in the playground that is served at `base`. */
  async link(base: string, options: SimulationOptions = {}): Promise<string> {
    const address = parse("the address given to link()", ADDRESS, base);
    const scene = this.#sceneWith("the options of link()", options);
    return sceneToLink(this.#engine, { ...scene, map: this.#world.live.data() }, address);
  }

  dispose(): void {
    this.#world.dispose();
  }

  #sceneWith(subject: string, options: SimulationOptions): Scene {
    this.#world.check();
    const { goals, squads, seed, trades } = parse(subject, this.#schemas.simulation, options);
    const { map, ...old } = this.#scene;
    return makeScene(this.#engine, map, {
      ...old,
      goals: goals?.map(({ group, ...at }) => ({ at, group })) ?? old.goals,
      squads: squads?.map((squad, index) => ({ ...squad, id: squad.id ?? index })) ?? old.squads,
      seed: seed ?? old.seed,
      traffic: { ...old.traffic, trades: trades ?? old.traffic.trades },
    });
  }
}
