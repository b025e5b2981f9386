import { counted, formatCount } from "../../src/format.ts";
import { countUnits } from "../../src/scene/gate.ts";
import type { Command } from "../command.ts";
import { loadScene } from "../input.ts";

export const info: Command = {
  summary: "Say what a map or scene holds",
  operands: ["MAP"],
  options: {},

  async run(args, engine) {
    const scene = await loadScene(engine, args);
    const { map, rules } = scene;
    const world = new engine.World(map, rules);
    const [water, walls, goals, units] = [
      world.count("water"),
      world.count("wall"),
      scene.goals.length,
      countUnits(scene),
    ];
    return {
      json: { width: map.width, height: map.height, water, walls, resources: 0, teams: 0, goals, units, ...rules },
      lines: [
        `${map.width} x ${map.height} cells: ${formatCount(water)} of water, ${formatCount(walls)} of wall.`,
        `Moves ${rules.moves}, ${rules.wrap ? "with" : "no"} wrap. ${counted(goals, "goal")}, ${counted(units, "unit")}.`,
      ],
    };
  },
};
