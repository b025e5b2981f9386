// The open scene as a program that uses the package.
import { algorithmInfo } from "#wasm/names.ts";
import type { Pane, Scene } from "#wasm/scene/schema.ts";
import { DEFAULT_PANE, searchGoals } from "#wasm/scene/search.ts";

/** As JavaScript is written by hand. It is given no text of the user's. */
function literal(value: unknown): string {
  return JSON.stringify(value, null, 1)
    .replace(/"(\w+)":/g, "$1:")
    .replace(/\s+/g, " ");
}

function pathCalls(scene: Scene): string[] {
  const { start, swim, exact, closest, costLimit, panes } = scene.search;
  const goals = searchGoals(scene);
  const query = {
    from: start,
    to: goals.length === 1 ? goals[0] : goals,
    swim,
    ...(exact && { exact }),
    ...(closest && { closest }),
    ...(costLimit !== null && { costLimit }),
  };
  const call = ({ algorithm, heuristic, weight, tieBreak, reopen }: Pane): string => {
    const own = {
      algorithm,
      ...(heuristic !== "auto" && { heuristic }),
      ...(algorithmInfo(algorithm).usesWeight && { weight }),
    };
    const differs = tieBreak !== DEFAULT_PANE.tieBreak || reopen !== DEFAULT_PANE.reopen;
    return `  ${literal(own)},${differs ? " // with the default tie-break and reopening" : ""}`;
  };
  return [
    `const query = ${literal(query)};`,
    "for (const search of [",
    ...panes.map(call),
    "]) {",
    "  const { status, cost, expanded } = map.path({ ...query, ...search });",
    "  console.log(search.algorithm, status, cost, expanded); // cost is in tenths of a step",
    "}",
  ];
}

function runCalls(ticks: number): string[] {
  return [
    "const run = map.simulate();",
    `run.step(${ticks}); // 25 ticks to the second`,
    "console.log(run.squads(), run.deliveries, run.checksum);",
    "run.dispose();",
  ];
}

/** It repeats the searches, if they are what is shown, or else the run as far as `tick`. */
export function scriptOf(scene: Scene, link: string, tick: number): string {
  const { problem, start } = scene.search;
  const searching = scene.view.mode === "search" && problem === "grid" && start && searchGoals(scene).length > 0;
  return [
    'import { loadWayfield } from "wayfield";',
    "",
    "const wayfield = await loadWayfield();",
    `const map = await wayfield.readLink("${link}");`,
    ...(searching ? pathCalls(scene) : runCalls(tick)),
    "map.dispose();",
    "",
  ].join("\n");
}
