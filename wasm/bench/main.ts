// Usage: main.ts BUILD [MAPS] [--only PART,...] [--record]. It measures the built package, as a user gets it. BUILD is
// core/bench's build folder.
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import type * as Package from "../src/api/node.ts";
import { comparePeers } from "./compare.ts";
import { Corpus } from "./corpus.ts";
import { benchCrowds } from "./crowds.ts";
import { recordRatios } from "./earlier.ts";
import { benchFields, benchFree, benchOwnRules } from "./fields.ts";
import { benchGameLoop } from "./game-loop.ts";
import { benchHexagons } from "./hexagons.ts";
import { benchQueries } from "./queries.ts";
import { benchLandmarks, benchSearches } from "./searches.ts";
import { benchTactics } from "./tactics.ts";
import { benchWeights } from "./weights.ts";

const { values, positionals } = parseArgs({
  options: { only: { type: "string" }, record: { type: "boolean" } },
  allowPositionals: true,
});
const [build = "", ...maps] = positionals;

/** A part of core/bench. npm runs scripts in the project's root, but users give paths from where they stand. */
function runCore(part: string): void {
  const folders = maps.map((folder) => resolve(process.env.INIT_CWD ?? ".", folder));
  const { status } = spawnSync(process.execPath, ["wayfield_bench.cjs", part, ...folders], {
    cwd: build,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
}

const PARTS: Record<string, (corpus: Corpus) => void | Promise<void>> = {
  colony: () => runCore("colony"),
  growth: () => runCore("growth"),
  fields: benchFields,
  rules: benchOwnRules,
  free: benchFree,
  weights: benchWeights,
  hexagons: benchHexagons,
  searches: benchSearches,
  landmarks: benchLandmarks,
  queries: benchQueries,
  loop: benchGameLoop,
  crowds: benchCrowds,
  tactics: benchTactics,
  peers: comparePeers,
};

const wanted = values.only?.split(",") ?? Object.keys(PARTS);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

runCore("corpus");
const { loadWayfield }: typeof Package = await import(new URL("../dist/node.js", import.meta.url).href);
const corpus = await Corpus.load(await loadWayfield(), build);
for (const name of wanted) await PARTS[name]?.(corpus);
if (values.record) recordRatios();
