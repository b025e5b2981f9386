// The scenes that core/tests/tools/print_checksums.cpp makes of a typed grid.
import { makeScene } from "../src/scene/gate.ts";
import { dabAt, worldOf } from "../src/scene/world.ts";

export const CROWDS = `
........#~~~~......G
..S.....#~~~~...S...
....22..#~~~~.......
....29..======......
........#~~~~..##...
G.S.....#~~~~...S...
`;

export function plainCrowds(engine) {
  const { map, starts, goals } = engine.importMap(new TextEncoder().encode(CROWDS));
  return makeScene(engine, map, {
    goals: goals.map((at, i) => ({ at, group: i % 2 })),
    squads: starts.map((at, i) => ({ id: i, at, size: 40, speeds: { walk: 16 + 5 * i, swim: 10 * i }, group: i % 2 })),
  });
}

/** With its option `own`. */
export function ownCrowds(engine, rules = {}, cells = undefined) {
  const { map, goals, squads } = plainCrowds(engine);
  const oneWay = new Uint16Array(map.terrain.length).fill(2, 70, 71);
  return makeScene(
    engine,
    { ...(cells ?? map), oneWay },
    {
      goals,
      rules,
      squads: squads.map((squad, i) => ({ ...squad, unit: ["tank", "flier"][i] })),
      unitTypes: [
        { name: "tank", size: 2, swim: 4, costs: { mud: null } },
        { name: "flier", costs: { wall: 35 } },
      ],
      portals: [{ from: { x: 3, y: 5 }, to: { x: 17, y: 0 }, cost: 25, twoWay: true }],
    },
  );
}

/** With `own weights`. */
export function weightedCrowds(engine, rules) {
  const world = worldOf(engine, plainCrowds(engine));
  world.paint({ ...dabAt({ x: 2, y: 0 }), to: { x: 16, y: 5 }, size: 7, layer: "weight", weight: 3.7 });
  world.paint({ ...dabAt({ x: 0, y: 5 }), to: { x: 19, y: 0 }, size: 3, layer: "weight", weight: 0.13 });
  return ownCrowds(engine, rules, world.data());
}
