import { counted, formatCount, formatSteps, quoted } from "../../src/format.ts";
import { RESOURCES, USUAL_DIAGONAL } from "../../src/names.ts";
import { isHex } from "../../src/plane.ts";
import { countUnits } from "../../src/scene/check-scene.ts";
import { withPlacedWalls } from "../../src/scene/played.ts";
import { teamsOf, worldOf } from "../../src/scene/world.ts";
import type { Command } from "../command.ts";
import { openMap } from "../input.ts";

function listed(heading: string, things: (string | { name: string })[]): string[] {
  const names = things.map((thing) => quoted(typeof thing === "string" ? thing : thing.name));
  return names.length > 0 ? [`${heading}: ${names.join(", ")}.`] : [];
}

export const info: Command = {
  summary: "Say what a map or scene holds",
  operands: ["MAP"],
  options: {},

  async run(args, engine) {
    const { scene, levels = [], layers = [] } = await openMap(engine, args);
    const { map, rules } = scene;
    const world = worldOf(engine, withPlacedWalls(engine, scene));
    const [water, walls] = [world.count("water"), world.count("wall")];
    const [goals, units] = [scene.goals.length, countUnits(scene)];
    const byKind = RESOURCES.map((kind) => [kind, world.countResource(kind)] as const);
    const resources = byKind.reduce((sum, [, cells]) => sum + cells, 0);
    const [teams, buildings] = [teamsOf(scene).length, scene.buildings.length];
    const cells = `${formatCount(water)} of water, ${formatCount(walls)} of wall`;
    const edges = rules.wrap ? "with wrap" : "no wrap";
    return {
      json: {
        width: map.width,
        height: map.height,
        water,
        walls,
        resources,
        resourcesByKind: Object.fromEntries(byKind),
        teams,
        buildings,
        goals,
        units,
        ...rules,
        weighted: world.hasWeights(),
        terrains: scene.terrains.map(({ name }) => name),
        unitTypes: scene.unitTypes.map(({ name }) => name),
        portals: scene.portals.length,
        levels,
        layers,
      },
      lines: [
        `${map.width} x ${map.height} cells: ${cells}, ${formatCount(resources)} of resources.`,
        `${counted(teams, "team")} with ${counted(buildings, "building")}.`,
        `Moves ${rules.moves}, ${edges}. ${counted(goals, "goal")}, ${counted(units, "unit")}.`,
        ...(rules.diagonal === USUAL_DIAGONAL || isHex(rules.moves)
          ? []
          : [`A diagonal costs ${formatSteps(rules.diagonal)} steps.`]),
        ...(world.hasWeights() ? ["Its cells have weights."] : []),
        ...listed("Levels", levels),
        ...listed("Layers", layers),
        ...listed("Own terrains", scene.terrains),
        ...listed("Unit types", scene.unitTypes),
        ...(scene.portals.length > 0 ? [`${counted(scene.portals.length, "portal")}.`] : []),
      ],
    };
  },
};
