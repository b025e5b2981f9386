// The open scene as a program that uses the package.

import { tripOf } from "#wasm/graph/graph.ts";
import { writeGraph } from "#wasm/graph/write.ts";
import { ARROWS, algorithmInfo, TERRAIN_SYMBOLS, USUAL_DIAGONAL } from "#wasm/names.ts";
import type { Problem } from "#wasm/scene/problems.ts";
import { terrainNames } from "#wasm/scene/rules.ts";
import type { Pane, Scene } from "#wasm/scene/schema.ts";
import { DEFAULT_PANE, pointOf, searchGoals } from "#wasm/scene/search.ts";
import { layersInUse } from "#wasm/scene/world.ts";
import { VIEWS } from "../../document/views.ts";
import type { PaneFrame } from "../../worker/protocol.ts";

/** What the screen has that the scene does not. */
interface Shown {
  tick: number;
  panes: Pick<PaneFrame, "assessment" | "formula">[];
}

/** Lines that follow the loading of the engine. */
type Script = (scene: Scene, shown: Shown, link: string) => string[];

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
  const hasLayers = layersInUse(map).some((layer) => layer !== "terrain" && layer !== "oneWay");
  const few = [goals, squads, portals, arrowsOf(scene)].every(({ length }) => length <= MOST_WRITTEN_OUT.things);
  return few && !isColony && !hasLayers && !scene.challenge && !routing.classicFields && traffic.diagonalTiming;
}

function mapCalls(scene: Scene): string[] {
  const { map, terrains, terrainCosts, unitTypes, portals } = scene;
  const rules = {
    ...scene.rules,
    diagonal: scene.rules.diagonal === USUAL_DIAGONAL ? undefined : scene.rules.diagonal,
  };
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
    ...Object.entries(terrainCosts).map(([name, cost]) => `map.updateTerrain("${name}", ${literal({ cost })});`),
    ...unitTypes.map((type) => `map.addUnitType(${literal(type)});`),
    `const tiles = Uint8Array.from(level.join(""), (symbol) => ${literal(used.map((cell) => symbols[cell]).join(""))}.indexOf(symbol));`,
    `map.setCells(tiles, ${literal(used.map((cell) => terrainNames(scene)[cell]))});`,
    ...portals.map((portal) => `map.addPortal(${literal(portal)});`),
    ...arrowsOf(scene).map(([cell, arrow]) => `map.setOneWay(${literal(pointOf(cell, map))}, "${arrow}");`),
    "",
  ];
}

/** One line for each pane, with the options that make its search what the screen shows. */
function searchLoop({ search }: Scene, shown: Shown, heuristicOf: (pane: Pane) => string, body: string[]): string[] {
  const line = (pane: Pane, index: number): string => {
    const { algorithm, weight, tieBreak } = pane;
    const { assessment, formula } = shown.panes[index] ?? {};
    const obstacle =
      assessment?.reason || (formula?.fault && "Its formula has a bad value, at which the library stops.");
    if (obstacle) return `  // Pane ${index + 1} is left out. ${obstacle.replace(/\s+/g, " ")}`;
    const { usesHeuristic, usesWeight } = algorithmInfo(algorithm);
    const heuristic = usesHeuristic ? heuristicOf(pane) : "auto";
    return `  ${literal({
      algorithm,
      ...(heuristic !== "auto" && { heuristic }),
      ...(usesWeight && { weight }),
      ...(tieBreak !== DEFAULT_PANE.tieBreak && { tieBreak }),
      // The app checks a formula before it decides on reopening, and the library does not.
      reopen: pane.reopen ?? (formula ? assessment?.reopen : undefined),
    })},`;
  };
  return ["for (const search of [", ...search.panes.map(line), "]) {", ...body.map((text) => `  ${text}`), "}"];
}

function pathCalls(scene: Scene, shown: Shown): string[] {
  const { start, swim, unit, exact, closest, costLimit, turnCost, smooth } = scene.search;
  const goals = searchGoals(scene);
  if (!start || goals.length === 0) return ["// The search needs a start and a goal: map.path({ from, to })."];
  const query = {
    from: start,
    to: goals.length === 1 ? goals[0] : goals,
    ...(unit ? { unit } : { swim }),
    ...(exact && { exact }),
    ...(closest && { closest }),
    ...(costLimit !== null && { costLimit }),
    ...(turnCost > 0 && { turnCost }),
  };
  return [
    `const query = ${literal(query)};`,
    ...searchLoop(scene, shown, ({ heuristic, formula }) => (heuristic === "own" ? formula : heuristic), [
      `const { status, cost, expanded${smooth ? ", path" : ""} } = map.path({ ...query, ...search });`,
      "console.log(search.algorithm, status, cost, expanded); // cost is in tenths of a step",
      ...(smooth ? ["if (path.length > 0) console.log(map.smooth(path));"] : []),
    ]),
    "// For many paths, map.pathfinder() finds the same costs much faster.",
  ];
}

function simulateCall({ goals, squads, seed, traffic }: Scene): string[] {
  const squadOptions = squads.map(({ at, size, speeds, group, loop, flees, unit }) => ({
    at,
    size,
    speeds,
    group,
    loop,
    flees: flees || undefined,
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
    ...(traffic.avoidJams ? [] : ["  avoidJams: false,"]),
    "});",
  ];
}

const runCalls = (scene: Scene, { tick }: Shown): string[] => [
  ...(canWriteOut(scene) ? simulateCall(scene) : ["const run = map.simulate();"]),
  `run.step(${tick}); // 25 ticks to the second`,
  "console.log(run.squads(), run.deliveries, run.checksum);",
  "run.dispose();",
];

const onMap =
  (calls: (scene: Scene, shown: Shown) => string[]): Script =>
  (scene, shown, link) => [
    ...(canWriteOut(scene) ? mapCalls(scene) : [`const map = await wayfield.readLink("${link}");`]),
    ...calls(scene, shown),
    "map.dispose();",
  ];

const graphCalls: Script = (scene, shown) => [
  "const lines = [",
  ...lines(writeGraph(tripOf(scene.search)).split("\n").filter(Boolean), "  "),
  "];",
  'const graph = await wayfield.readGraph(lines.join("\\n"));',
  ...searchLoop(scene, shown, ({ heuristic }) => (heuristic === "none" ? "none" : "auto"), [
    "const { status, cost, expanded, path, order } = graph.path({ ...search, trace: true });",
    "console.log(search.algorithm, status, cost, expanded, path, order);",
  ]),
];

const puzzleCalls: Script = (scene, shown) =>
  searchLoop(scene, shown, ({ heuristic }) => heuristic, [
    `const { status, cost, expanded, path } = wayfield.solvePuzzle(${literal(scene.search.board)}, search);`,
    "console.log(search.algorithm, status, cost, expanded, path);",
  ]);

const SEARCHES: Record<Problem, Script> = { grid: onMap(pathCalls), roads: graphCalls, puzzle: puzzleCalls };

/** It repeats the searches, if they are what is shown, or else the run as far as it has come. */
export function scriptOf(scene: Scene, link: string, shown: Shown): string {
  const script = VIEWS[scene.view.mode].plays === "search" ? SEARCHES[scene.search.problem] : onMap(runCalls);
  const head = ['import { loadWayfield } from "wayfield";', "", "const wayfield = await loadWayfield();"];
  return [...head, ...script(scene, shown, link), ""].join("\n");
}
