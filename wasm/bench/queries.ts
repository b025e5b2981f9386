// `find` with several goals, blocked cells, wrap, portals and weights. No landmarks help either side.
import type { FindOptions, GridMap, PathfinderOptions, Point } from "../src/api/index.ts";
import type { Corpus, QuerySet, Trip } from "./corpus.ts";
import { printByMap, seededRandom } from "./measure.ts";
import { race, stepsOf } from "./searches.ts";

/** The time of `find` over a set's trips. Its costs are checked against `map.path()`, whose time it also gives. */
function timeOf(
  map: GridMap,
  set: QuerySet,
  options: PathfinderOptions = {},
  vary: (trip: Trip) => FindOptions & { to?: Point | Point[] } = () => ({}),
): Record<"find" | "path", number> {
  const finder = map.pathfinder({ ...options, landmarks: 0 });
  const queries = new Map(
    set.trips.map((trip) => {
      const { to = trip.to, ...rest } = vary(trip);
      return [trip, { to, rest: rest.blocked && rest }];
    }),
  );
  const ms = race(set, {
    path: (trip) => stepsOf(map.path({ ...trip, to: queries.get(trip)?.to ?? [], ...queries.get(trip)?.rest })),
    find: (trip) => stepsOf(finder.find(trip.from, queries.get(trip)?.to ?? [], queries.get(trip)?.rest)),
  });
  finder.dispose();
  return ms;
}

/** Each call gives so many passable cells. */
function openCells(map: GridMap): (count: number) => Point[] {
  const random = seededRandom(7);
  const one = (): Point => {
    const at = { x: random(map.width), y: random(map.height) };
    return map.get(at) === "plain" ? at : one();
  };
  return (count) => Array.from({ length: count }, one);
}

function measureGoals(corpus: Corpus, set: QuerySet): Record<string, number> {
  const map = corpus.mapOf(set);
  const somewhere = openCells(map);
  const pairs = new Map(set.trips.map((trip) => [trip, [trip.to, ...somewhere(1)]]));
  const both = (trip: Trip): Point[] => pairs.get(trip) ?? [];
  const nearer = (trip: Trip): Point => both(trip)[map.path({ ...trip, to: both(trip) }).goal ?? 0] ?? trip.to;
  const [many, blocked] = [somewhere(300), somewhere(50)];
  const timeWith = (vary?: Parameters<typeof timeOf>[3]): number => timeOf(map, set, {}, vary).find;

  const one = timeWith();
  const two = timeWith((trip) => ({ to: both(trip) }));
  const row = {
    "One goal ms": one / set.trips.length,
    "Two goals": two / one,
    "Two, against the nearer alone": two / timeWith((trip) => ({ to: nearer(trip) })),
    "300 goals": timeWith(() => ({ to: many })) / one,
    "50 blocked cells": timeWith(() => ({ blocked })) / one,
  };
  map.dispose();
  return row;
}

function measureRules(corpus: Corpus, set: QuerySet): Record<string, number> {
  const [map, wrapped] = [corpus.mapOf(set), corpus.mapOf(set, { wrap: true })];
  const plain = timeOf(map, set, { algorithm: "astar" }).find;
  const wrap = timeOf(wrapped, set).find;
  const somewhere = openCells(map);
  while (map.portals.length < 12) {
    const [from, to] = somewhere(2);
    if (from && to && (from.x !== to.x || from.y !== to.y)) map.addPortal({ from, to });
  }
  const random = seededRandom(8);
  wrapped.setWeights(Float32Array.from(set.cells, () => 1 + random(100) / 100));
  const weighted = timeOf(wrapped, set);
  const row = {
    "`astar` ms": plain / set.trips.length,
    Wrap: wrap / plain,
    "12 portals": timeOf(map, set).find / plain,
    "12 portals, with `astar`": timeOf(map, set, { algorithm: "astar" }).find / plain,
    "Wrap and weights, against `map.path()`": weighted.find / weighted.path,
  };
  for (const handle of [map, wrapped]) handle.dispose();
  return row;
}

export function benchQueries(corpus: Corpus): void {
  const sets = corpus.queries
    .filter(({ inMean, diagonals }) => inMean && diagonals)
    .map((set) => ({ ...set, trips: set.trips.filter((_, index) => index % 4 === 0) }));
  printByMap("Goals and blocked cells, as multiples of one goal's time", sets, (set) => measureGoals(corpus, set));
  printByMap("Rules, as multiples of the time of A* on the plain map", sets, (set) => measureRules(corpus, set));
}
