import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { makeScene } from "../src/scene/gate.ts";
import { engine } from "./support.ts";

const MAP = `
G.......#~~~~.......
..S.....#~~~~...S...
....22..#~~~~.......
....29..======......
........#~~~~..##...
..S.....#~~~~...S..G
`;

test("crowds give the same checksum at every tick natively and in WebAssembly", () => {
  const native = execFileSync("build/native/core/tests/print_checksums", { input: MAP, encoding: "utf8" });

  const { map, starts, goals } = engine.importMap(new TextEncoder().encode(MAP));
  const scene = makeScene(engine, map, {
    goals: goals.map((at, i) => ({ at, group: i % 2 })),
    squads: starts.map((at, i) => ({ id: i, at, size: 40, speeds: { walk: 16 + 5 * i, swim: 10 * i }, group: i % 2 })),
  });
  const sim = new engine.Simulation(new engine.World(map, scene.rules), scene);
  const ours = Array.from({ length: 1500 }, () => {
    sim.step();
    return sim.checksum();
  });

  expect(ours).toEqual(native.trim().split("\n"));
  expect(new Set(ours).size).toBe(1500);
  expect(sim.trades()).toBeGreaterThan(0);
  expect(sim.arrivals()).toBeGreaterThan(20);
});
