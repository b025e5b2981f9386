import { parse } from "../checks.ts";
import { type Engine, type Reachability, unwrap } from "../engine.ts";
import { InputError } from "../errors.ts";
import { cellAt, centerOf, isHex } from "../plane.ts";
import { sceneToJson } from "../scene/file.ts";
import { checkHexagons, NO_ARROWS_ON_HEXAGONS } from "../scene/hex-rules.ts";
import { sceneToLink } from "../scene/link.ts";
import { withPlacedWalls } from "../scene/played.ts";
import type { Scene } from "../scene/schema.ts";
import { dabAt } from "../scene/world.ts";
import { ADDRESS, ARROW, checkTypedArray, RULES } from "./arguments.ts";
import { setCells, setWeights } from "./cells.ts";
import { Crowd } from "./crowd.ts";
import { Field } from "./field.ts";
import type { Handle } from "./handle.ts";
import { MapState } from "./map-state.ts";
import { PathSearch } from "./path-search.ts";
import { Pathfinder } from "./pathfinder.ts";
import { fieldOfView, rangeOn } from "./range.ts";
import { MapWithRules } from "./rule-methods.ts";
import { sceneToRun, sceneToSave } from "./scene-options.ts";
import { Simulation } from "./simulation.ts";
import type {
  Area,
  Arrow,
  CostOptions,
  CustomPathOptions,
  FieldOptions,
  Legend,
  MoverOptions,
  Path,
  PathfinderOptions,
  PathOptions,
  Point,
  RangeOptions,
  Reach,
  RuleOptions,
  Rules,
  SceneData,
  SceneOptions,
  SimulationOptions,
  Terrain,
  TerrainName,
  TripOptions,
  ViewOptions,
} from "./types.ts";

/** A map, and whatever stood on it in the file that it came from. */
export class GridMap extends MapWithRules {
  readonly width: number;
  readonly height: number;
  /** Whatever was skipped, rounded or guessed in reading it. */
  readonly notices: readonly string[];
  readonly #map: MapState;
  #search: PathSearch | undefined;
  readonly #reachability = new Map<number, Handle<Reachability>>();

  /** @internal */
  constructor(engine: Engine, scene: Scene, notices: string[] = []) {
    const map = new MapState(engine, withPlacedWalls(engine, scene));
    super(map);
    this.width = map.width;
    this.height = map.height;
    this.notices = notices;
    this.#map = map;
  }

  get rules(): Required<Rules> {
    this.#map.world.check();
    return { ...this.#map.scene.rules };
  }

  /** The goals that its file marked. Those of group 0 have no `group`. */
  get goals(): (Point & { group?: number })[] {
    this.#map.world.check();
    return this.#map.scene.goals.map(({ at, group }) => ({ ...at, ...(group > 0 && { group }) }));
  }

  /** The starts that its file marked: where each squad stands, or else where the search sets out. */
  get starts(): Point[] {
    this.#map.world.check();
    const { squads, search } = this.#map.scene;
    return squads.length === 0 && search.start ? [{ ...search.start }] : squads.map(({ at }) => ({ ...at }));
  }

  setRules(changes: RuleOptions): void {
    const old = this.rules;
    const { moves = old.moves, wrap = old.wrap, diagonal = old.diagonal } = parse("the rules", RULES, changes);
    const rules = { moves, wrap, diagonal };
    const world = this.#map.world.live;
    const scene = { ...this.#map.scene, rules };
    // Only a map of squares can have cells that hexagons refuse.
    checkHexagons({ ...scene, map: isHex(moves) && !isHex(old.moves) ? world.data() : this.#map });
    world.setRules(rules);
    this.#map.scene = scene;
  }

  /** A cell's middle, in the plane of positions and directions. Neighbours that share a side are 1 apart there. */
  center(cell: Point): Point {
    this.#map.world.check();
    return centerOf(this.#map.scene.rules.moves, this.#map.point("the point given to center()", cell));
  }

  /** The cell that holds a point of that plane. Beyond an edge it is null, unless the map wraps. */
  cellAt(point: Point): Point | null {
    this.#map.world.check();
    const { width, height, scene } = this.#map;
    if (!(Number.isFinite(point?.x) && Number.isFinite(point?.y)))
      throw new InputError("The point given to cellAt() must have an x and a y that are finite numbers.");
    const { x, y } = cellAt(scene.rules.moves, point);
    const cell = { x: ((x % width) + width) % width, y: ((y % height) + height) % height };
    return scene.rules.wrap || (cell.x === x && cell.y === y) ? cell : null;
  }

  /** On a map with terrains of its own, `Own` can name them: `get<"forest">(at)`. */
  get<Own extends string = never>(at: Point): Terrain | Own {
    const world = this.#map.world.live;
    const { x, y } = this.#map.point("the point given to get()", at);
    return this.#map.terrainNames[world.cellAt(x, y)] as Terrain | Own;
  }

  set(at: Point, terrain: TerrainName): void {
    const world = this.#map.world.live;
    const { x, y } = this.#map.point("the point given to set()", at);
    world.setCell(x, y, this.#map.terrain("the arguments of set()", terrain));
  }

  /** Each cell's index in `terrains`, row by row. */
  cells(): Uint8Array {
    return this.#map.world.live.cells();
  }

  /** `values` covers `area`, or the whole map, row by row. */
  setCells(values: ArrayLike<number>, legend: Legend, area?: Area): void {
    setCells(this.#map, values, legend, area);
  }

  /** A step costs its terrain's cost times the weight of the cell entered. `values` covers `area`, or the whole map. */
  setWeights(values: ArrayLike<number>, area?: Area): void {
    setWeights(this.#map, values, area);
  }

  /** Each cell's weight, row by row. It is 1 unless set. */
  weights(out?: Float32Array): Float32Array {
    const world = this.#map.world.live;
    if (out === undefined) return world.weights().slice();
    checkTypedArray("the array given to weights()", out, Float32Array, this.width * this.height);
    out.set(world.weights());
    return out;
  }

  getOneWay(at: Point): Arrow | null {
    const arrow = this.#map.world.live.arrowAt(this.#map.point("the point given to getOneWay()", at));
    return arrow === "." ? null : arrow;
  }

  /** Null takes the arrow away. */
  setOneWay(at: Point, arrow: Arrow | null): void {
    const dab = dabAt(this.#map.point("the point given to setOneWay()", at));
    const given = parse("the arrow", ARROW, arrow);
    if (given && isHex(this.rules.moves)) throw new InputError(NO_ARROWS_ON_HEXAGONS);
    this.#map.world.live.paint({ ...dab, layer: "oneWay", arrow: given ?? "." });
  }

  field(options: FieldOptions): Field {
    this.#map.world.check();
    return new Field(this.#map, options);
  }

  /** One search, in the order that the playground shows. Throws if the algorithm cannot honour the map's rules. */
  path(options: PathOptions | CustomPathOptions): Path {
    this.#search ??= new PathSearch(this.#map);
    return this.#search.find(options);
  }

  pathfinder(options: PathfinderOptions = {}): Pathfinder {
    this.#map.world.check();
    return new Pathfinder(this.#map, options);
  }

  /**
   * The corners of a path of straight lines that is legal, and no dearer by true length. A path from this map is smoothed
   * for the unit, the extra costs and the blocked cells that it was found with, unless `mover` says otherwise.
   */
  smooth(path: Path | Point[], mover?: CostOptions): Point[] {
    const given = Array.isArray(path) ? path : path?.path;
    const points = parse("the path given to smooth()", this.#map.schemas.points, given);
    const { engine, world } = this.#map;
    const who =
      mover === undefined
        ? this.#map.travellerOf(given)
        : this.#map.traveller(parse("the options of smooth()", this.#map.schemas.smooth, mover));
    const { extra = new Float32Array(), blocked = [] } = who;
    return unwrap(engine.smoothAround(world.live, who.mover("path"), points, extra, blocked)).corners;
  }

  /** What can be reached from a cell on a budget, and for how much. */
  range(options: RangeOptions): Reach {
    return rangeOn(this.#map, options);
  }

  /** 1 for each cell in sight and 0 for the others, row by row. Walls and opaque terrains block sight, and can be seen. */
  fieldOfView(options: ViewOptions, out?: Uint8Array): Uint8Array {
    return fieldOfView(this.#map, options, out);
  }

  /** Whether `to` is in the field of view of `from`, at any distance. Between clear cells, sight is mutual. */
  lineOfSight(from: Point, to: Point): boolean {
    const world = this.#map.world.live;
    const { x, y } = this.#map.point("the first point given to lineOfSight()", from);
    const end = this.#map.point("the second point given to lineOfSight()", to);
    return this.#map.engine.lineOfSight(world, x, y, end.x, end.y);
  }

  connected(options: TripOptions): boolean {
    const { from, to, ...who } = parse("the options of connected()", this.#map.schemas.trip, options);
    return this.#reachabilityFor(who).connected(from, [to].flat());
  }

  /** Whether walls on `cells` would leave no way. It changes nothing. */
  wouldBlock(options: TripOptions & { cells: Point[] }): boolean {
    const { cells, from, to, ...who } = parse("the options of wouldBlock()", this.#map.schemas.blocking, options);
    return this.#reachabilityFor(who).wouldBlock(cells, from, [to].flat());
  }

  /** For agents that the game keeps in its own arrays. The map needs moves "free". */
  crowd(): Crowd {
    this.#map.world.check();
    return new Crowd(this.#map);
  }

  simulate(options: SimulationOptions = {}): Simulation {
    return new Simulation(this.#map, sceneToRun(this.#map, options));
  }

  /** The map as it is now, as a scene file's parsed JSON. `readMap` takes it back. */
  toScene(options: SceneOptions = {}): SceneData {
    return JSON.parse(sceneToJson(this.#map.engine, sceneToSave(this.#map, "the options of toScene()", options)));
  }

  /** A link that opens the same scene in the playground that is served at `base`. */
  async link(base: string, options: SceneOptions = {}): Promise<string> {
    const address = parse("the address given to link()", ADDRESS, base);
    return sceneToLink(this.#map.engine, sceneToSave(this.#map, "the options of link()", options), address);
  }

  /** It frees its fields, pathfinders and crowds too. */
  dispose(): void {
    this.#map.world.dispose();
  }

  #reachabilityFor(who: MoverOptions): Reachability {
    const { engine, world } = this.#map;
    const mover = this.#map.mover(who);
    const handle = this.#reachability.get(mover) ?? world.child("map", (live) => new engine.Reachability(live, mover));
    this.#reachability.set(mover, handle);
    return handle.live;
  }
}
