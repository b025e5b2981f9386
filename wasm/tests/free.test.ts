// Free movement through the public API and the command line. Its accuracy is tested in the core.
import { expect, test } from "vitest";
import { loadWayfield } from "../src/api/node.ts";
import { sceneToJson } from "../src/scene/file.ts";
import { makeScene } from "../src/scene/gate.ts";
import { engine, saved, wayfieldJson } from "./support.ts";

const wayfield = await loadWayfield();
const at = (x, y) => ({ x, y });
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const squad = { id: 0, size: 20, speeds: { walk: 25, swim: 0 } };
const sceneFile = (version, more = {}) =>
  JSON.stringify({
    format: "wayfield",
    version,
    map: { width: 5, height: 4, terrain: Array(4).fill(".....") },
    ...more,
  });

test("a field holds true distances, and its line is straight until a wall bends it", () => {
  const map = wayfield.createMap(80, 60, { moves: "free" });
  const field = map.field({ goals: [at(0, 0)] });
  expect(field.cost(at(4, 3))).toBe(50);
  expect(field.cost(at(72, 30)) / 780).toBeCloseTo(1, 2);
  const [across, down] = field.directions(Float32Array.of(72.5, 30.5));
  expect(gap(at(across, down), at(-12 / 13, -5 / 13))).toBeLessThan(0.02);

  const lengthOf = (line) => line.slice(1).reduce((sum, point, index) => sum + gap(point, line[index]), 0);
  const line = field.line(at(72.5, 30.5));
  expect([line[0], line.at(-1)]).toEqual([at(72.5, 30.5), at(0.5, 0.5)]);
  expect(lengthOf(line) / 78).toBeCloseTo(1, 2);

  for (let y = 0; y < 50; y++) map.set(at(40, y), "wall");
  const bent = field.line(at(72.5, 30.5));
  expect(bent.every(({ x, y }) => map.get(at(Math.floor(x), Math.floor(y))) !== "wall")).toBe(true);
  expect((10 * lengthOf(bent)) / field.cost(at(72, 30))).toBeCloseTo(1, 1);
  expect(field.line(at(-1, 3))).toEqual([]);
  expect(() => field.line(at(Number.NaN, 3))).toThrow("line()");
});

test("a range is round, while searches and units step by 8", () => {
  const map = wayfield.createMap(40, 40, { moves: "free" });
  expect(map.range({ from: at(20, 20), budget: 50 }).cells.every((cell) => gap(cell, at(20, 20)) <= 5)).toBe(true);
  expect(map.range({ from: at(20, 20), budget: 50 }).cells).toContainEqual(at(24, 23));
  for (const algorithm of ["astar", "jps"])
    expect(map.path({ from: at(0, 0), to: at(12, 5), algorithm }).cost).toBe(7 * 10 + 5 * 14);
  const run = map.simulate({ goals: [at(2, 3)], squads: [{ ...squad, at: at(30, 20) }] });
  run.step(1500);
  expect(run.arrivals).toBeGreaterThanOrEqual(20);
});

test("a run's unit is a disc on the straight line, in the package and on the command line", () => {
  const options = { goals: [at(72, 30)], squads: [{ ...squad, at: at(0, 0), size: 1 }] };
  const run = wayfield.createMap(80, 60, { moves: "free" }).simulate(options);
  run.step(256);
  const [x, y] = run.positions();
  // It has gone 25 cells at the slope of 5 in 12.
  expect(gap(at(x, y), at(0.5 + (25 * 12) / 13, 0.5 + (25 * 5) / 13))).toBeLessThan(0.7);
  expect(run.units()).toEqual([at(Math.floor(x), Math.floor(y))]);

  const contents = { rules: { moves: "free" }, goals: [{ at: at(72, 30) }], squads: options.squads };
  const file = saved("disc.json", sceneToJson(engine, makeScene(engine, engine.blankMap(80, 60, "plain"), contents)));
  const { positions, checksum } = wayfieldJson("run", file, "--ticks", "256", "--positions");
  expect({ positions, checksum }).toEqual({
    positions: [[expect.closeTo(x, 2), expect.closeTo(y, 2)]],
    checksum: run.checksum,
  });
});

test("a crowd avoids jams unless it is told not to", () => {
  const map = wayfield.createMap(30, 20, { moves: "free" });
  const checksums = [{}, { avoidJams: true }, { avoidJams: false }].map((option) => {
    const run = map.simulate({ goals: [at(20, 10)], squads: [{ ...squad, at: at(8, 10), size: 80 }], ...option });
    run.step(200);
    return run.checksum;
  });
  expect(checksums.map((checksum) => checksum === checksums[0])).toEqual([true, true, false]);
});

test("the rule outlasts a link, and refuses colonies and challenges by name", async () => {
  const link = await wayfield.createMap(5, 4, { moves: "free" }).link("https://example.org/");
  expect(wayfieldJson("info", link).moves).toBe("free");
  const { map } = engine.importMap(new TextEncoder().encode("....\n....\n"));
  const rules = { moves: "free" };
  expect(JSON.parse(sceneToJson(engine, makeScene(engine, map, { rules })))).toMatchObject({ version: 3, rules });
  expect(() => makeScene(engine, map, { rules, challenge: {} })).toThrow("A challenge needs moves 4, 8 or 8-cut");
  expect(() => makeScene(engine, map, { rules, squads: [{ ...squad, at: at(0, 0), role: "worker" }] })).toThrow(
    "A colony needs moves 4, 8 or 8-cut",
  );
});

test("the command line takes the rule from an option or a file", () => {
  let exact = 0;
  for (let cell = 0; cell < 20; cell++) exact += 10 * Math.hypot(cell % 5, Math.floor(cell / 5));
  const plain = saved("plain.wayfield.json", sceneFile(1));
  const free = saved("free.wayfield.json", sceneFile(3, { rules: { moves: "free" } }));
  expect(wayfieldJson("field", plain, "--goal", "0,0", "--moves", "free").totalCost).toBeCloseTo(exact, 2);
  expect(wayfieldJson("field", free, "--goal", "0,0").totalCost).toBeCloseTo(exact, 2);
});
