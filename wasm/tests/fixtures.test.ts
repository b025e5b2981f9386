// The files in fixtures/ are frozen: every later version must open them whole. Add new ones; never change these.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sceneToJson } from "../src/scene/file.ts";
import { sceneFromLink } from "../src/scene/link.ts";
import { engine, open } from "./support.ts";

const read = (name) => readFileSync(`wasm/tests/fixtures/${name}`, "utf8");

test("a scene file of version 1, and its link, open with every part", async () => {
  const file = read("version-1.wayfield.json");
  const { format: _format, version: _version, ...parts } = JSON.parse(file);
  for (const scene of [await open(file), await sceneFromLink(engine, read("version-1.link.txt"))]) {
    expect(JSON.parse(sceneToJson(engine, scene))).toMatchObject(parts);
  }
});

test("what a version 1 file leaves out keeps its meaning", async () => {
  const scene = await open(
    '{ "format": "wayfield", "version": 1, "map": { "width": 1, "height": 1, "terrain": ["."] } }',
  );
  expect(scene).toMatchObject({
    seed: 1,
    rules: { moves: "8", wrap: false },
    traffic: { diagonalTiming: true, trades: true },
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
