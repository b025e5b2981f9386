import { parse } from "../checks.ts";
import type { Pathfinder as EnginePathfinder } from "../engine.ts";
import { DEFAULT_PANE, settingsOf } from "../scene/search.ts";
import { checkOptions } from "./arguments.ts";
import { EngineObject } from "./disposable.ts";
import type { MapState } from "./map-state.ts";
import { MoverHandle } from "./mover-handle.ts";
import { findTrip } from "./trip.ts";
import type { FindOptions, Path, PathfinderOptions, Point } from "./types.ts";

/** Many paths on one map, by the fastest search that applies. It follows its map's edits, and ends with its map. */
export class Pathfinder extends EngineObject {
  readonly #map: MapState;
  readonly #finder: MoverHandle<EnginePathfinder>;

  /** @internal */
  constructor(map: MapState, options: PathfinderOptions) {
    super();
    const { algorithm, exact, landmarks, ...who } = parse(
      "the options of pathfinder()",
      map.schemas.pathfinder,
      options,
    );
    const settings = algorithm && settingsOf({ ...DEFAULT_PANE, algorithm });
    this.#map = map;
    this.#finder = new MoverHandle(
      map,
      "pathfinder",
      map.traveller(who),
      (world, mover) => new map.engine.Pathfinder(world, mover, settings, exact, landmarks),
    );
  }

  /** What `path()` gives, with ties broken as it likes. Throws if the algorithm cannot honour the map's rules. */
  find(from: Point, to: Point | Point[], options?: FindOptions): Path {
    const finder = this.#finder.live;
    const map = this.#map;
    if (options !== undefined) checkOptions("the options of find()", map.schemas.find, options);
    map.point("the start given to find()", from);
    if (Array.isArray(to)) parse("the goals given to find()", map.schemas.goals, to);
    else map.point("the goal given to find()", to);
    const trip = { from, to, blocked: options?.blocked, within: options?.within };
    return findTrip(map, finder, this.#finder.traveller, trip);
  }

  /** The array is copied. Null takes the extra costs away. */
  setExtra(extra: Float32Array | null): void {
    this.#finder.setExtra(parse("the array given to setExtra()", this.#map.schemas.extra, extra));
  }

  dispose(): void {
    this.#finder.dispose();
  }
}
