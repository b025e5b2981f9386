// What find() and path() share: handing a trip to the engine, and reading its answer.
import type { Pathfinder as EnginePathfinder } from "../engine.ts";
import { InputError } from "../errors.ts";
import { pointsOfPairs } from "../scene/search.ts";
import type { MapState, Traveller } from "./map-state.ts";
import type { FindOptions, Path, Point } from "./types.ts";

type Searcher = Pick<EnginePathfinder, "find" | "findListed" | "status" | "cost" | "expanded" | "goal" | "assessment">;

/** It has been checked. */
interface Trip extends FindOptions {
  from: Point;
  to: Point | Point[];
}

const NONE: Point[] = [];

/** Throws if the search is refused. */
export function findTrip(map: MapState, searcher: Searcher, traveller: Traveller, trip: Trip): Path {
  const { from, to, blocked = NONE, within = 0 } = trip;
  let path: Point[];
  if (Array.isArray(to) || blocked.length > 0) {
    const goals = Array.isArray(to) ? to : [to];
    map.handOver(goals, blocked);
    path = pointsOfPairs(searcher.findListed(from.x, from.y, goals.length, blocked.length, within));
  } else {
    path = pointsOfPairs(searcher.find(from.x, from.y, to.x, to.y, within));
  }

  const goal = searcher.goal();
  const status = goal < 0 ? searcher.status() : "found";
  if (status === "refused" || status === "running" || status === "cancelled")
    throw new InputError(searcher.assessment().reason);
  return {
    status,
    cost: path.length > 0 ? searcher.cost() : null,
    path: map.foundFor(traveller, path, blocked),
    goal: goal < 0 ? null : goal,
    expanded: searcher.expanded(),
  };
}
