import type { SearchResult } from "../../src/engine.ts";
import { InputError } from "../../src/errors.ts";
import { counted, formatSteps } from "../../src/format.ts";
import { pointsOf, queryOf, searchGoals, settingsOf } from "../../src/scene/search.ts";
import { worldOf } from "../../src/scene/world.ts";
import { type Command, notify } from "../command.ts";
import { loadScene, paneOf, RULE_OPTIONS, SEARCH_OPTIONS } from "../input.ts";

function headline({ status, cost }: SearchResult): string {
  if (status === "found") return `Found a path that costs ${formatSteps(cost)} steps.`;
  if (status === "partial")
    return `No goal can be reached. Getting as close as possible costs ${formatSteps(cost)} steps.`;
  if (status === "blocked") return "No path: the start or the goal cannot be entered.";
  return status === "limit" ? "No path within the cost limit." : "No path: the goal cannot be reached.";
}

export const path: Command = {
  summary: "Search for a path to the nearest goal",
  operands: ["MAP"],
  options: {
    from: ["X,Y", "the start (default: the file's own)"],
    to: ["X,Y", "a goal; give it again for more (default: the file's own)"],
    closest: ["", "if no goal can be reached, get as close as possible"],
    exact: ["", "a diagonal costs the square root of 2, not 1.4"],
    limit: ["TENTHS", "give up on paths that cost more"],
    ...SEARCH_OPTIONS,
    ...RULE_OPTIONS,
  },

  async run(args, engine) {
    const settings = settingsOf(paneOf(args));
    const scene = await loadScene(engine, args);
    const start = args.points("from", scene.map).at(-1) ?? scene.search.start;
    const goals = args.has("to") ? args.points("to", scene.map) : searchGoals(scene);
    if (!start) throw new InputError("The map has no start. Give one with --from X,Y.");
    if (goals.length === 0) throw new InputError("The map has no goal. Give one with --to X,Y.");

    const query = queryOf(scene, start, goals);
    query.closest ||= args.has("closest");
    query.exact ||= args.has("exact");
    query.costLimit = args.number("limit", 0, 0xffff_ffff, "number") ?? query.costLimit;

    const world = worldOf(engine, scene);
    const { refusal, reason, guarantee } = engine.assessGrid(world, scene.search.swim, query, settings);
    if (refusal !== "none") throw new InputError(reason);
    const result = engine.findPath(world, scene.search.swim, query, settings);
    const { status, goalsLeftOut, counts } = result;
    if (goalsLeftOut > 0 && goals.length > 1)
      notify(`Left out ${counted(goalsLeftOut, "goal")} that cannot be entered.`);

    const points = pointsOf(result.states, scene.map).map(({ x, y }) => [x, y]);
    const caveat = guarantee === "optimal" ? "" : " This search does not promise the cheapest path.";
    return {
      json: { status, cost: points.length > 0 ? result.cost : null, path: points, ...counts, guarantee, goalsLeftOut },
      lines: [headline(result), `Expanded ${counted(counts.expanded, "node")}.${caveat}`, points.join(" ")].filter(
        Boolean,
      ),
    };
  },
};
