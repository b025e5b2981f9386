// The files in fixtures/ are frozen: every later version must open them whole. Add new ones; never change these.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sceneToJson } from "../src/scene/file.ts";
import { sceneFromLink, sceneToLink } from "../src/scene/link.ts";
import { engine, open } from "./support.ts";

const read = (name) => readFileSync(`wasm/tests/fixtures/${name}`, "utf8");

test.each([1, 2, 3])("a scene file of version %i, and its link, open with every part", async (version) => {
  const file = read(`version-${version}.wayfield.json`);
  const { format: _format, version: _version, ...parts } = JSON.parse(file);
  for (const scene of [await open(file), await sceneFromLink(engine, read(`version-${version}.link.txt`))]) {
    expect(JSON.parse(sceneToJson(engine, scene))).toMatchObject(parts);
  }
});

// A link packs weights as digits or as bits, and with or without a list of those that occur.
test.each([
  [0, (x, y) => (x * x + 3 * y + 1) / 100],
  [1, (x, y) => [0.5, 1, 12.5][((x >> 2) + (y >> 1)) % 3]],
  [2, (x, y) => (x * x + 3 * y + 1) / 7],
  [3, (x, y) => (((x + y) >> 1) + 1) / 7],
])("the weights of link %i open exactly", async (line, weightAt) => {
  const { map } = await sceneFromLink(engine, read("version-3.weights.txt").split("\n")[line]);
  expect(map.weight).toEqual(
    Float32Array.from({ length: 96 }, (_, cell) => weightAt(cell % 12, Math.floor(cell / 12))),
  );
});

test("what a version 1 file leaves out keeps its meaning", async () => {
  const scene = await open(
    '{ "format": "wayfield", "version": 1, "map": { "width": 1, "height": 1, "terrain": ["."] } }',
  );
  expect(scene).toMatchObject({
    seed: 1,
    rules: { moves: "8", wrap: false, diagonal: 14 },
    traffic: { diagonalTiming: true, trades: true, avoidJams: true },
    routing: { classicFields: false, roundTrips: false, fieldBudget: 96 * 2 ** 20 },
    search: {
      problem: "grid",
      swim: 0,
      exact: false,
      closest: false,
      from: "Arad",
      to: "Bucharest",
      board: "867254301",
      panes: [{ algorithm: "astar", heuristic: "auto", weight: 1.5, tieBreak: "lowest-h" }],
    },
    view: { mode: "field", heat: true, contours: true, arrows: false, routes: true, congestion: false },
  });
});

test("a scene is written as version 1 again once it uses nothing new", async () => {
  const scene = await open(read("version-1.wayfield.json"));
  const withRules = { ...scene, unitTypes: [{ name: "tank", size: 2, swim: 0, costs: {} }] };
  for (const [written, version] of [
    [scene, 1],
    [withRules, 2],
  ]) {
    expect(JSON.parse(sceneToJson(engine, written)).version).toBe(version);
    expect(await sceneToLink(engine, written, "https://example.org/")).toContain(`scene=${version}.`);
  }
  expect(sceneToJson(engine, scene)).not.toMatch(/terrains|unit|portals|oneWay|turnCost|smooth|range/);
});
