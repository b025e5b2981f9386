// The open scene as a program that uses the package.
import { tripOf } from "#wasm/graph/graph.ts";
import { writeGraph } from "#wasm/graph/write.ts";
import { ARROWS, algorithmInfo, COLONY_LAYERS, TERRAIN_SYMBOLS } from "#wasm/names.ts";
import { terrainNames } from "#wasm/scene/rules.ts";
import type { Pane, Scene } from "#wasm/scene/schema.ts";
import { DEFAULT_PANE, pointOf, searchGoals } from "#wasm/scene/search.ts";

/** A scene with more than this is read from its link, since its rows would bury the calls. */
const MOST_WRITTEN_OUT = { side: 100, rows: 70, things: 40 };

/** As JavaScript is written by hand. A user's text stays inside its string. */
function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  const keyOf = (key: string): string => (/^[a-z]\w*$/i.test(key) ? key : JSON.stringify(key));
  return members.length > 0
    ? `{ ${members.map(([key, member]) => `${keyOf(key)}: ${literal(member)}`).join(", ")} }`
    : "{}";
}

const lines = (items: unknown[], indent: string): string[] => items.map((item) => `${indent}${literal(item)},`);

function arrowsOf({ map }: Scene): [cell: number, arrow: string][] {
  return [...map.oneWay.entries()].flatMap(([cell, arrow]) => (arrow > 0 ? [[cell, ARROWS[arrow - 1] ?? ""]] : []));
}

/** Whether it is small, and holds nothing that the library's calls cannot make. */
function canWriteOut(scene: Scene): boolean {
  const { map, goals, squads, portals, buildings, flags, routing, traffic } = scene;
  if (map.width > MOST_WRITTEN_OUT.side || map.height > MOST_WRITTEN_OUT.rows) return false;
  const isColony = buildings.length + flags.length > 0 || squads.some(({ role }) => role !== "marcher");
  const hasLayers = COLONY_LAYERS.some((layer) => map[layer].some(Boolean));
  const few = [goals, squads, portals, arrowsOf(scene)].every(({ length }) => length <= MOST_WRITTEN_OUT.things);
  return few && !isColony && !hasLayers && !routing.classicFields && traffic.diagonalTiming;
}

function mapCalls(scene: Scene): string[] {
  const { map, rules, terrains, unitTypes, portals } = scene;
  const symbols = TERRAIN_SYMBOLS + terrains.map(({ symbol }) => symbol).join("");
  const used = [...new Set(map.terrain)].sort((a, b) => a - b);
  const rows = Array.from({ length: map.height }, (_, y) =>
    Array.from(map.terrain.subarray(y * map.width, (y + 1) * map.width), (cell) => symbols[cell]).join(""),
  );
  return [
    "const level = [",
    ...lines(rows, "  "),
    "];",
    `const map = wayfield.createMap(${map.width}, ${map.height}, ${literal(rules)});`,
    ...terrains.map((terrain) => `map.addTerrain(${literal(terrain)});`),
    ...unitTypes.map((type) => `map.addUnitType(${literal(type)});`),
    `const tiles = Uint8Array.from(level.join(""), (symbol) => ${literal(used.map((cell) => symbols[cell]).join(""))}.indexOf(symbol));`,
    `map.setCells(tiles, ${literal(used.map((cell) => terrainNames(scene)[cell]))});`,
    ...portals.map((portal) => `map.addPortal(${literal(portal)});`),
    ...arrowsOf(scene).map(([cell, arrow]) => `map.setOneWay(${literal(pointOf(cell, map))}, "${arrow}");`),
    "",
  ];
}

function pathCalls(scene: Scene): string[] {
  const { start, swim, unit, exact, closest, costLimit, turnCost, smooth, panes } = scene.search;
  const goals = searchGoals(scene);
  const query = {
    from: start,
    to: goals.length === 1 ? goals[0] : goals,
    ...(unit ? { unit } : { swim }),
    ...(exact && { exact }),
    ...(closest && { closest }),
    ...(costLimit !== null && { costLimit }),
    ...(turnCost > 0 && { turnCost }),
  };
  const call = ({ algorithm, heuristic, formula, weight, tieBreak, reopen }: Pane): string => {
    const own = {
      algorithm,
      ...(heuristic !== "auto" && { heuristic: heuristic === "own" ? formula : heuristic }),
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
    `  const { status, cost, expanded${smooth ? ", path" : ""} } = map.path({ ...query, ...search });`,
    "  console.log(search.algorithm, status, cost, expanded); // cost is in tenths of a step",
    ...(smooth ? ["  console.log(map.smooth(path));"] : []),
    "}",
    "// For many paths, map.pathfinder() finds the same costs much faster.",
  ];
}

function simulateCall({ goals, squads, seed, traffic }: Scene): string[] {
  const squadOptions = squads.map(({ at, size, speeds, group, loop, unit }) => ({
    at,
    size,
    speeds,
    group,
    loop,
    unit: unit || undefined,
  }));
  return [
    "const run = map.simulate({",
    "  goals: [",
    ...lines(
      goals.map(({ at, group }) => ({ ...at, group })),
      "    ",
    ),
    "  ],",
    "  squads: [",
    ...lines(squadOptions, "    "),
    "  ],",
    `  seed: ${seed},`,
    `  trades: ${traffic.trades},`,
    "});",
  ];
}

function runCalls(start: string[], ticks: number): string[] {
  return [
    ...start,
    `run.step(${ticks}); // 25 ticks to the second`,
    "console.log(run.squads(), run.deliveries, run.checksum);",
    "run.dispose();",
  ];
}

function graphScript({ search }: Scene): string {
  const optionsOf = ({ algorithm, heuristic, weight, tieBreak, reopen }: Pane) => ({
    algorithm,
    ...(heuristic === "none" && { heuristic }),
    ...(algorithmInfo(algorithm).usesWeight && { weight }),
    ...(tieBreak !== DEFAULT_PANE.tieBreak && { tieBreak }),
    reopen: reopen ?? undefined,
  });
  return [
    'import { loadWayfield } from "wayfield";',
    "",
    "const wayfield = await loadWayfield();",
    "const lines = [",
    ...lines(writeGraph(tripOf(search)).split("\n").filter(Boolean), "  "),
    "];",
    'const graph = await wayfield.readGraph(lines.join("\\n"));',
    "for (const search of [",
    ...lines(search.panes.map(optionsOf), "  "),
    "]) {",
    "  const { cost, path, order } = graph.path({ ...search, trace: true });",
    "  console.log(search.algorithm, cost, path, order);",
    "}",
    "",
  ].join("\n");
}

/** It repeats the searches, if they are what is shown, or else the run as far as `tick`. */
export function scriptOf(scene: Scene, link: string, tick: number): string {
  const { problem, start } = scene.search;
  const searching = scene.view.mode === "search" && problem === "grid" && start && searchGoals(scene).length > 0;
  if (scene.view.mode === "search" && problem === "roads") return graphScript(scene);
  const writtenOut = canWriteOut(scene);
  return [
    'import { loadWayfield } from "wayfield";',
    "",
    "const wayfield = await loadWayfield();",
    ...(writtenOut ? mapCalls(scene) : [`const map = await wayfield.readLink("${link}");`]),
    ...(searching
      ? pathCalls(scene)
      : runCalls(writtenOut ? simulateCall(scene) : ["const run = map.simulate();"], tick)),
    "map.dispose();",
    "",
  ].join("\n");
}
