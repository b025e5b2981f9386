import type { Searcher, SearchSettings } from "../engine.ts";
import { InputError } from "../errors.ts";
import { type HeuristicFunction, useHeuristic } from "../scene/find-path.ts";
import { DEFAULT_PANE, pointsOf } from "../scene/search.ts";
import { checkOptions } from "./arguments.ts";
import type { Handle } from "./handle.ts";
import type { MapState } from "./map-state.ts";
import { findTrip } from "./trip.ts";
import type { CustomPathOptions, Path } from "./types.ts";

/** What runs map.path(). It is kept from call to call, so that a short query takes no time for a large map's memory. */
export class PathSearch {
  readonly #map: MapState;
  readonly #searcher: Handle<Searcher>;
  // What the engine has now. Handing over an object or an array takes longer than a short search.
  #settings: SearchSettings | undefined;
  #hasExtra = false;

  constructor(map: MapState) {
    this.#map = map;
    this.#searcher = map.world.child("map", (world) => new map.engine.Searcher(world));
  }

  find(options: CustomPathOptions): Path {
    const map = this.#map;
    checkOptions("the options of path()", map.schemas.path, options);
    const { heuristic = "auto", exact = false, closest = false, costLimit = -1, turnCost = 0, trace = false } = options;
    const searcher = this.#searcher.live;
    const traveller = map.traveller(options);
    this.#useExtra(searcher, traveller.extra);
    const chosen = useHeuristic(searcher, typeof heuristic === "string" ? heuristic : this.#guarded(heuristic));
    this.#useSettings(searcher, options, chosen.name);
    searcher.configure(traveller.mover("path"), exact, closest, costLimit, turnCost, trace);

    const found = findTrip(map, searcher, traveller, options);
    chosen.check?.();
    if (trace) found.order = pointsOf(searcher.expandedStates(), map);
    return found;
  }

  #useExtra(searcher: Searcher, extra?: Float32Array<ArrayBuffer>): void {
    if (!extra && !this.#hasExtra) return;
    this.#hasExtra = extra !== undefined;
    const fault = searcher.useExtra(this.#map.world.live, extra ?? new Float32Array());
    if (fault) throw new InputError(fault);
  }

  #useSettings(searcher: Searcher, options: CustomPathOptions, heuristic: SearchSettings["heuristic"]): void {
    const { algorithm = DEFAULT_PANE.algorithm, weight = DEFAULT_PANE.weight } = options;
    const [tieBreak, reopen] = [options.tieBreak ?? DEFAULT_PANE.tieBreak, options.reopen ?? undefined];
    const old = this.#settings;
    const isSame = old?.algorithm === algorithm && old.heuristic === heuristic && old.weight === weight;
    if (isSame && old.tieBreak === tieBreak && old.reopen === reopen) return;
    this.#settings = { algorithm, heuristic, weight, tieBreak, reopen };
    searcher.useSettings(this.#settings);
  }

  #guarded(heuristic: HeuristicFunction): HeuristicFunction {
    return (cell) =>
      this.#map.world.whileBusy("A heuristic cannot use the map that is being searched.", () => heuristic(cell));
  }
}
