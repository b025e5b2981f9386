// What a game calls in every frame, against the work that it saves.
import { type Corpus, LEGEND, scattered } from "./corpus.ts";
import { rebuilder, timeRepairs } from "./fields.ts";
import { bestInTurn, check, median, milliseconds, printHeadings, printRow, seededRandom } from "./measure.ts";

const CORNER = { x: 0, y: 0 };
const NEAR = { x: 3, y: 2 };

function report(work: string, ms: number, against: string, againstMs: number): void {
  printRow([work, ms, against, againstMs, ms / againstMs]);
}

function benchBulkCalls(corpus: Corpus): void {
  const board = scattered(256);
  const [map, other] = [corpus.mapOf(board), corpus.mapOf(board)];
  const field = map.field({ goals: [CORNER] });
  // A map that has been searched has costs to keep up to date.
  other.connected({ from: CORNER, to: NEAR });
  const random = seededRandom(5);
  const positions = Float32Array.from({ length: 1000 }, () => random(25_600) / 100);
  const [directions, costs] = [new Float32Array(1000), new Uint32Array(board.cells.length)];
  const levels = [board.cells.toReversed(), board.cells];
  const ms = bestInTurn(101, {
    build: rebuilder(field, CORNER),
    directions: () => field.directions(positions, directions),
    costs: () => field.costs(costs),
    setCells: () => other.setCells(levels.reverse()[0] ?? [], LEGEND),
  });
  report("500 `directions`, 256 a side", ms.directions, "A field build", ms.build);
  report("`costs()`", ms.costs, "A field build", ms.build);
  report("`setCells`, the whole map", ms.setCells, "A field build", ms.build);
  for (const handle of [field, map, other]) handle.dispose();
}

function benchEdits(corpus: Corpus): void {
  const map = corpus.mapOf(scattered(1024));
  const [field, finder] = [map.field({ goals: [CORNER] }), map.pathfinder()];
  const { build } = bestInTurn(7, { build: rebuilder(field, CORNER) });
  report("A new wall and a read of a field, 1,024 a side", timeRepairs(map, field, "wall", 1), "A field build", build);

  const random = seededRandom(6);
  const editAndFind = (): void => {
    map.set({ x: 9 + random(1000), y: 9 + random(1000) }, random(2) ? "wall" : "plain");
    finder.find(CORNER, NEAR);
  };
  report(
    "An edit and a short `find`",
    median(Array.from({ length: 201 }, () => milliseconds(editAndFind))),
    "A field build",
    build,
  );

  map.setCells(new Uint8Array(1024), ["wall"], { x: 900, y: 0, width: 1, height: 1024 });
  const beyond = { x: 1000, y: 1000 };
  map.set(beyond, "plain");
  const hopeless = (): void => check(finder.find(CORNER, beyond).status === "unreachable", "a goal behind a wall");
  const first = milliseconds(hopeless);
  report("An unreachable `find`, again", bestInTurn(101, { hopeless }).hopeless, "The first", first);
  for (const handle of [field, finder, map]) handle.dispose();
}

/** 20 doors, each opened or closed at every call. */
function benchDoors(corpus: Corpus): void {
  const map = corpus.mapOf(scattered(1024));
  const random = seededRandom(7);
  map.addTerrain({ name: "door" });
  const doors = Array.from({ length: 20 }, () => ({ x: 9 + random(1000), y: 9 + random(1000) }));
  for (const door of doors) map.set(door, "door");
  const [field, finder] = [map.field({ goals: [CORNER] }), map.pathfinder()];
  const { build } = bestInTurn(7, { build: rebuilder(field, CORNER) });
  const timeToggles = (read: () => unknown): number =>
    median(
      Array.from({ length: 50 }, (_, toggle) =>
        milliseconds(() => {
          map.updateTerrain("door", { cost: toggle % 2 ? 10 : null });
          read();
        }),
      ),
    );
  const [withRead, withFind] = [timeToggles(() => field.cost(CORNER)), timeToggles(() => finder.find(CORNER, NEAR))];
  report("20 doors by `updateTerrain` and a read of a field", withRead, "A field build", build);
  report("The same and a short `find`", withFind, "A field build", build);
  map.updateTerrain("door", { cost: null });
  const [repaired, rebuilt] = [field.costs(), map.field({ goals: [CORNER] }).costs()];
  check(
    repaired.every((cost, cell) => cost === rebuilt[cell]),
    "the field with its doors closed",
  );
  map.dispose();
}

function benchShortPaths({ wayfield }: Corpus): void {
  const [small, large] = [wayfield.createMap(64, 64), wayfield.createMap(4096, 4096)];
  const trip = { from: CORNER, to: NEAR };
  const ms = bestInTurn(501, { small: () => small.path(trip), large: () => large.path(trip) });
  report("A short `map.path()`, 4,096 a side", ms.large, "The same at 64", ms.small);
  for (const map of [small, large]) map.dispose();
}

export function benchGameLoop(corpus: Corpus): void {
  printHeadings("In a game loop", ["Work", "ms", "Against", "ms", "Ratio"]);
  benchBulkCalls(corpus);
  benchEdits(corpus);
  benchDoors(corpus);
  benchShortPaths(corpus);
}
