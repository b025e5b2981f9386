// Runs the peers on queries that core/bench has just timed, and prints a Markdown table.
import { readFile } from "node:fs/promises";
import type { Board, Peer, Place } from "./peers.ts";

interface Sample extends Board {
  name: string;
  queries: { start: Place; goal: Place; cost: number; aStarMs: number }[];
}

/** A peer gets no further query on a map once it has taken this long there, setting up included. */
const PATIENCE_MS = 1500;

const figure = (value: number) => String(Number(value.toPrecision(3)));
const printRow = (cells: string[]) => console.log(`| ${cells.join(" | ")} |`);

/** How many times as long as our A* a peer takes, on the queries that it gets to. Wrong costs earn no time. */
async function judge(peer: Peer, sample: Sample): Promise<string> {
  const solver = peer.prepare(sample);
  if (!solver) return "";
  const deadline = performance.now() + PATIENCE_MS;
  let theirs = 0;
  let ours = 0;
  for (const { start, goal, cost, aStarMs } of sample.queries) {
    const solve = solver(start, goal);
    const began = performance.now();
    const answer = await solve();
    theirs += performance.now() - began;
    ours += aStarMs;
    if (!(Math.abs(answer - cost) <= 0.01)) return "other costs";
    if (performance.now() > deadline) break;
  }
  return ours > 0 ? figure(theirs / ours) : "";
}

/** `path` is the file of samples that core/bench wrote. */
export async function comparePeers(path: string): Promise<void> {
  // Some peers chatter on the console as they load and as they go.
  const { log } = console;
  console.log = () => {};
  const { PEERS } = await import("./peers.ts");
  const rows: string[][] = [];
  for (const line of (await readFile(path, "utf8")).split("\n").filter(Boolean)) {
    const sample: Sample = JSON.parse(line);
    const cells = [sample.name];
    for (const peer of PEERS) cells.push(await judge(peer, sample).catch((error) => `failed: ${error}`));
    rows.push(cells);
  }
  console.log = log;
  console.log("\n### npm peers, as multiples of our A\\*'s time\n");
  printRow(["Queries", ...PEERS.map(({ name }) => name)]);
  printRow(["---", ...PEERS.map(() => "---")]);
  rows.forEach(printRow);
}
