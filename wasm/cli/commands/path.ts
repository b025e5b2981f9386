import { type Engine, type Point, type SearchResult, unwrap } from "../../src/engine.ts";
import { InputError } from "../../src/errors.ts";
import { counted, formatSteps } from "../../src/format.ts";
import { LIMITS } from "../../src/limits.ts";
import { GRID_HEURISTICS } from "../../src/names.ts";
import { findPath } from "../../src/scene/find-path.ts";
import { moverOf } from "../../src/scene/rules.ts";
import type { Scene } from "../../src/scene/schema.ts";
import { DEFAULT_PANE, pointsOf, queryOf, searchGoals, settingsOf } from "../../src/scene/search.ts";
import { worldOf } from "../../src/scene/world.ts";
import { type Arguments, type Command, notify, withoutNoise } from "../command.ts";
import { graphInFile, graphInScene, graphPath } from "../graph-path.ts";
import { loadScene, paneOf, RULE_OPTIONS, SEARCH_OPTIONS } from "../input.ts";

function headline({ status, cost }: SearchResult, optimum: number | null): string {
  const [found, cheapest] = [formatSteps(cost), formatSteps(optimum ?? cost)];
  const better = (optimum ?? cost) < cost && cheapest !== found ? ` The cheapest costs ${cheapest}.` : "";
  if (status === "found") return `Found a path that costs ${found} steps.${better}`;
  if (optimum !== null) return `This search missed a path that costs ${cheapest} steps.`;
  if (status === "partial")
    return `No goal can be reached. Getting as close as possible costs ${formatSteps(cost)} steps.`;
  if (status === "blocked") return "No path: the start or the goal cannot be entered.";
  return status === "limit" ? "No path within the cost limit." : "No path: the goal cannot be reached.";
}

const pairsOf = (points: Point[]): number[][] => points.map(({ x, y }) => [x, y]);

/** A scene whose search has no start, and which has one squad of marchers, searches as that squad would. */
function fromLoneSquad(engine: Engine, scene: Scene, args: Arguments): Scene {
  const [squad, other] = scene.squads.filter(({ role }) => role === "marcher");
  if (scene.search.start || !squad || other) return scene;
  const { at, group, unit, speeds } = squad;
  const mover =
    args.has("swim") || args.has("unit") ? {} : { unit, swim: engine.swimClassOf(speeds.walk, speeds.swim) };
  notify(`Took the only squad, at ${at.x},${at.y}, for the start.`);
  return { ...scene, search: { ...scene.search, ...mover, start: at, group } };
}

export const path: Command = {
  summary: "Search for a path to the nearest goal, on a map or a graph",
  operands: ["MAP"],
  options: {
    from: ["X,Y|NAME", "the start (default: the file's own, or its only squad)"],
    to: ["X,Y|NAME", "a goal; give it again for more (default: the file's own)"],
    closest: ["", "if no goal can be reached, get as close as possible"],
    exact: ["", "a diagonal costs the square root of 2, not 1.4"],
    limit: ["TENTHS", "give up on paths that cost more"],
    "turn-cost": ["TENTHS", "for each 45 degrees (60 on hexagons) between one step and the next"],
    smooth: ["", "also pull the path taut, into straight lines"],
    trace: ["", "also list what was expanded, in order"],
    table: ["FORM", "on a graph, print the table of expansions as csv or markdown"],
    "cost-column": ["NAME", "in a graph's edge list, the column that holds the costs"],
    ...SEARCH_OPTIONS,
    heuristic: ["H", `${GRID_HEURISTICS.join(", ")}, or a formula such as "max(dx, dy)"`],
    ...RULE_OPTIONS,
  },

  async run(args, engine) {
    const settings = settingsOf(paneOf(args, { takesFormula: true }));
    const graph = await graphInFile(engine, args);
    if (graph) return graphPath(engine, graph, args);
    const loaded = await loadScene(engine, args);
    const shown = graphInScene(loaded, args);
    if (shown) return graphPath(engine, shown, args);
    if (args.has("table")) throw new InputError("--table is for a graph. On a map, --trace lists the expansions.");
    const scene = args.has("from") ? loaded : fromLoneSquad(engine, loaded, args);
    const start = args.points("from", scene.map).at(-1) ?? scene.search.start;
    const goals = args.has("to") ? args.points("to", scene.map) : searchGoals(scene);
    if (!start) throw new InputError("The map has no start. Give one with --from X,Y.");
    if (goals.length === 0) throw new InputError("The map has no goal. Give one with --to X,Y.");

    const query = queryOf(scene, start, goals);
    query.closest ||= args.has("closest");
    query.exact ||= args.has("exact");
    query.costLimit = args.number("limit", 0, 0xffff_ffff, "number") ?? query.costLimit;

    query.turnCost = args.number("turn-cost", 0, LIMITS.turnCost) ?? query.turnCost;
    const written = args.text("heuristic") ?? "auto";
    const named = GRID_HEURISTICS.find((name) => name === written.toLowerCase());
    const [heuristic, isFormula] = [named ?? written, !named];

    const [world, mover] = [worldOf(engine, scene), moverOf(scene, scene.search)];
    const result = findPath(new engine.SearchRun(), world, {
      mover,
      query,
      settings,
      heuristic,
      trace: args.has("trace"),
    });
    const { status, goalsLeftOut, counts } = result;
    const { guarantee } = result.assess();
    // A formula cannot vouch for itself, and a search that promises nothing may miss a path within the limit.
    const doubted = guarantee !== "optimal" && (isFormula || status === "limit");
    const job = { mover, query, settings: settingsOf(DEFAULT_PANE), heuristic: "auto", trace: false };
    const best = doubted ? findPath(new engine.SearchRun(), world, job) : undefined;
    const optimum = best && (best.status === "found" ? withoutNoise(best.cost, world) : null);
    if (goalsLeftOut > 0 && goals.length > 1)
      notify(`Left out ${counted(goalsLeftOut, "goal")} that cannot be entered.`);

    const points = pointsOf(result.states, scene.map);
    const order = result.order && pairsOf(pointsOf(result.order, scene.map));
    const taut = args.has("smooth") && points.length > 0 ? unwrap(engine.smooth(world, mover, points)) : undefined;
    const smooth = taut && {
      path: pairsOf(taut.corners),
      cost: withoutNoise(taut.cost, world),
      costBefore: withoutNoise(taut.costBefore, world),
    };
    const caveat = guarantee === "optimal" ? "" : " This search does not promise the cheapest path.";
    const cost = points.length > 0 ? withoutNoise(result.cost, world) : null;
    return {
      json: { status, cost, path: pairsOf(points), ...counts, guarantee, optimum, goalsLeftOut, smooth, order },
      lines: [
        headline(result, optimum ?? null),
        `Expanded ${counted(counts.expanded, "node")}.${caveat}`,
        pairsOf(points).join(" "),
        smooth
          ? `Smoothed from ${formatSteps(smooth.costBefore)} to ${formatSteps(smooth.cost)} steps by true length: ${smooth.path.join(" ")}`
          : "",
        order ? `Order: ${order.join(" ")}` : "",
      ].filter(Boolean),
    };
  },
};
