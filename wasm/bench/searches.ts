// Queries against the baselines' two searches. Every search of ours returns its path.
import type { GridMap, Path, PathfinderOptions } from "../src/api/index.ts";
import { type Corpus, MUD, PLAIN, patched, type QuerySet, ROAD, type Trip } from "./corpus.ts";
import { check, milliseconds, printByMap, sum } from "./measure.ts";

const ROUNDS = 2;
/** How many queries a pathfinder answers, and so earns its landmarks, before it is timed. */
const WARM_UP = 5000;

/** It gives a cost in steps, or -1. */
type Solver = (trip: Trip) => number;

export const stepsOf = ({ cost }: Path): number => (cost === null ? -1 : cost / 10);

/** Each solver's total of its best time on each trip. All must give the costs that the first does. */
export function race<Name extends string>(set: QuerySet, solvers: Record<Name, Solver>): Record<Name, number> {
  const entries = Object.entries<Solver>(solvers).map(([name, solve]) => ({
    name,
    solve,
    best: set.trips.map(() => Infinity),
  }));
  const costs: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const { name, solve, best } of entries) {
      for (const [index, trip] of set.trips.entries()) {
        const start = performance.now();
        const cost = solve(trip);
        best[index] = Math.min(best[index] ?? Infinity, performance.now() - start);
        costs[index] ??= cost;
        check(Math.abs(cost - costs[index]) < 0.001, `a cost by ${name} on ${set.name}`);
      }
    }
  }
  return Object.fromEntries(entries.map(({ name, best }) => [name, sum(best)])) as Record<Name, number>;
}

/** A map, and the pathfinders on it. */
class Searches {
  readonly map: GridMap;
  readonly #set: QuerySet;
  readonly #owned: { dispose(): void }[] = [];
  /** That of the latest pathfinder's first query, which prepares the map. */
  firstQueryMs = 0;

  constructor(corpus: Corpus, set: QuerySet) {
    this.#set = set;
    this.map = corpus.mapOf(set, { moves: set.diagonals ? "8" : "4" });
  }

  finder(options: PathfinderOptions): (trip: Trip) => Path {
    const finder = this.map.pathfinder(options);
    this.#owned.push(finder);
    const [first] = this.#set.trips;
    this.firstQueryMs = milliseconds(() => first && finder.find(first.from, first.from));
    return ({ from, to }) => finder.find(from, to);
  }

  solver(options: PathfinderOptions): Solver {
    const find = this.finder(options);
    return (trip) => stepsOf(find(trip));
  }

  dispose(): void {
    for (const handle of [...this.#owned, this.map]) handle.dispose();
  }
}

function measureEightMoves(corpus: Corpus, set: QuerySet): Record<string, number> {
  const searches = new Searches(corpus, set);
  const fastest = searches.solver({ exact: true });
  const { firstQueryMs } = searches;
  const early = Array.from({ length: Math.ceil(WARM_UP / set.trips.length) }, () => set.trips)
    .flat()
    .map((trip) => milliseconds(() => fastest(trip)));
  const ms = race(set, {
    array: corpus.baselineSearch(set),
    astar: searches.solver({ exact: true, algorithm: "astar" }),
    fastest,
    unguided: searches.solver({ exact: true, landmarks: 0 }),
    watched: (trip) => stepsOf(searches.map.path({ ...trip, exact: true })),
  });
  searches.dispose();
  return {
    "`array` ms a query": ms.array / set.trips.length,
    "`find`": ms.array / ms.fastest,
    "Over its first 5,000 queries": ms.array / set.trips.length / (sum(early) / early.length),
    "With no landmarks": ms.array / ms.unguided,
    "`find` with `astar`": ms.array / ms.astar,
    "`map.path()`": ms.array / ms.watched,
    "First `find` ms": firstQueryMs,
    "Longest `find` ms": Math.max(...early),
  };
}

function measurePatches(corpus: Corpus, even: QuerySet): Record<string, number> {
  const set = { ...patched(even, [PLAIN, PLAIN, ROAD, MUD]), trips: even.trips.filter((_, index) => index % 4 === 0) };
  const searches = new Searches(corpus, set);
  const expanded = { watched: 0, landmarks: 0 };
  const counting =
    (name: keyof typeof expanded, find: (trip: Trip) => Path): Solver =>
    (trip) => {
      const path = find(trip);
      expanded[name] += path.expanded;
      return stepsOf(path);
    };
  const ms = race(set, {
    watched: counting("watched", (trip) => searches.map.path({ ...trip, exact: true })),
    plain: searches.solver({ exact: true, landmarks: 0 }),
    landmarks: counting("landmarks", searches.finder({ exact: true, landmarks: 8 })),
  });
  searches.dispose();
  return {
    "`map.path()` ms a query": ms.watched / set.trips.length,
    "With no landmarks": ms.watched / ms.plain,
    "With 8 landmarks": ms.watched / ms.landmarks,
    "Times fewer expansions": expanded.watched / expanded.landmarks,
    "Landmarks ms": searches.firstQueryMs,
  };
}

function measureFourMoves(corpus: Corpus, set: QuerySet): Record<string, number> {
  const searches = new Searches(corpus, set);
  const ms = race(set, {
    hashed: corpus.baselineSearch(set),
    generic: searches.solver({ algorithm: "generic" }),
    fastest: searches.solver({}),
  });
  searches.dispose();
  return {
    "`hashed` ms a query": ms.hashed / set.trips.length,
    "`find`": ms.hashed / ms.fastest,
    "`find` with `generic`": ms.hashed / ms.generic,
    "First `find` ms": searches.firstQueryMs,
  };
}

export function benchSearches(corpus: Corpus): void {
  const eight = corpus.queries.filter(({ diagonals }) => diagonals);
  printByMap("Searches on even ground, moves `8`", eight, (set) => measureEightMoves(corpus, set));
  const four = corpus.queries.filter(({ diagonals }) => !diagonals).map((set) => ({ ...set, inMean: false }));
  printByMap("Searches on even ground, moves `4`", four, (set) => measureFourMoves(corpus, set));
}

export function benchLandmarks(corpus: Corpus): void {
  const sets = corpus.queries.filter(({ diagonals, inMean }) => diagonals && inMean);
  printByMap("Searches on patches of road and mud", sets, (set) => measurePatches(corpus, set));
}
