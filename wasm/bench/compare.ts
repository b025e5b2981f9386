// The npm peers against pathfinder().find, each through its own public calls.
import type { Pathfinder } from "../src/api/index.ts";
import { type Corpus, PLAIN, type QuerySet } from "./corpus.ts";
import { milliseconds, printHeadings, printRow } from "./measure.ts";
import type { Peer } from "./peers.ts";

/** The peers are slow, so they get this many of a set's queries. */
const SAMPLE = 10;
/** A peer gets no further query on a map once it has taken this long there. */
const PATIENCE_MS = 1500;

/** How many times as long as ours a peer takes, on the queries that it gets to. Wrong costs earn no time. */
async function judge(peer: Peer, set: QuerySet, finder: Pathfinder): Promise<string | number> {
  const solver = peer.prepare({
    ...set,
    cells: Array.from(set.cells, (cell) => (cell === PLAIN ? "." : "#")).join(""),
  });
  if (!solver) return "";
  const deadline = performance.now() + PATIENCE_MS;
  const every = Math.ceil(set.trips.length / SAMPLE);
  let theirs = 0;
  let ours = 0;
  for (const { from, to } of set.trips.filter((_, index) => index % every === every >> 1)) {
    const { cost } = finder.find(from, to);
    if (!cost) continue;
    ours += milliseconds(() => finder.find(from, to));
    const solve = solver([from.x, from.y], [to.x, to.y]);
    const began = performance.now();
    const answer = await solve();
    theirs += performance.now() - began;
    if (!(Math.abs(answer - cost / 10) <= 0.01)) return "other costs";
    if (performance.now() > deadline) break;
  }
  return theirs / ours;
}

export async function comparePeers(corpus: Corpus): Promise<void> {
  // Some peers chatter on the console as they load and as they go.
  const { log } = console;
  console.log = () => {};
  const { PEERS } = await import("./peers.ts");
  const rows: (string | number)[][] = [];
  for (const set of corpus.queries.filter(({ inMean, trips }) => inMean && trips.length <= 1000)) {
    const map = corpus.mapOf(set, { moves: set.diagonals ? "8" : "4" });
    const finder = map.pathfinder({ exact: true });
    const cells: (string | number)[] = [set.name];
    for (const peer of PEERS) cells.push(await judge(peer, set, finder).catch((error) => `failed: ${error}`));
    rows.push(cells);
    for (const handle of [finder, map]) handle.dispose();
  }
  console.log = log;
  printHeadings("npm packages, as multiples of the time of `find`", ["Queries", ...PEERS.map(({ name }) => name)]);
  for (const row of rows) printRow(row);
}
