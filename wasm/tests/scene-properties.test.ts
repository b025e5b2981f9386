import fc from "fast-check";
import { expect, test } from "vitest";
import { ALGORITHMS, MOVES, PURPOSES, RESOURCES, ROLES } from "../src/names.ts";
import { canWrap, isHex } from "../src/plane.ts";
import { sceneToJson } from "../src/scene/file.ts";
import { admitScene } from "../src/scene/gate.ts";
import { sceneFromLink, sceneToLink } from "../src/scene/link.ts";
import { engine, example, open } from "./support.ts";

const whole = (min, max) => fc.integer({ min, max });
const one = (choices) => fc.constantFrom(...choices);
/** Any of its keys may be left to the default. */
const some = (shape, requiredKeys = []) => fc.record(shape, { requiredKeys, noNullPrototype: true });
const numbered = (item) => fc.array(item, { maxLength: 3 }).map((items) => items.map((each, id) => ({ ...each, id })));
const text = fc.oneof(fc.string({ unit: "binary" }), one(["</script><img src=x>", '{"a":\n1}```', "\0\ud800"]));

function sceneFile([width, height]) {
  const sized = (item, length) => fc.array(item, { minLength: length, maxLength: length });
  const rows = (symbols) =>
    sized(
      sized(one(symbols), width).map((row) => row.join("")),
      height,
    );
  const area = rows([".", ".", "0", "f", "[03a]"]);
  const at = fc.record({ x: whole(0, width - 1), y: whole(0, height - 1) });
  const [flag, team, group] = [fc.boolean(), whole(0, 15), whole(0, 7)];
  const speeds = fc.record({ walk: whole(1, 100), swim: whole(0, 100) });
  const measure = fc.double({ min: 0.01, max: 4000, noNaN: true });
  const squad = { at, speeds, size: whole(1, 900), name: text, loop: flag, role: one(ROLES), team, group };
  const footprint = at.map((corner) => ({ ...corner, width: 1, height: 1 }));
  const layers = {
    resource: rows("...whpsacor"),
    amount: rows(".123456789"),
    forbidden: area,
    guard: area,
    clear: area,
    weight: sized(
      sized(fc.oneof(one([1, 1, 2.5, 400]), fc.double({ min: 0.001, max: 1e6, noNaN: true })), width).map((row) =>
        row.join(" "),
      ),
      height,
    ),
  };
  return some(
    {
      map: some({ terrain: rows("....#~=23456789"), ...layers }, ["terrain"]).map((map) => ({ ...map, width, height })),
      title: text,
      note: text,
      seed: whole(0, 2 ** 32 - 1),
      rules: some({ moves: one(MOVES), wrap: flag, diagonal: whole(10, 20) }),
      traffic: some({ diagonalTiming: flag, trades: flag, avoidJams: flag }),
      routing: some({ classicFields: flag, roundTrips: flag, fieldBudget: whole(0, 2 ** 30) }),
      goals: fc.array(fc.record({ at, group }), { maxLength: 4 }),
      squads: numbered(some(squad, ["at", "speeds", "size"])),
      buildings: numbered(fc.record({ team, area: footprint, wants: fc.subarray([...RESOURCES]), hires: whole(0, 9) })),
      flags: numbered(
        fc.record({ team, at, kind: one(["war", "clearing"]), radius: whole(0, 64), hires: whole(0, 9) }),
      ),
      search: some({
        start: at,
        exact: flag,
        costLimit: measure,
        panes: fc.array(some({ algorithm: one(ALGORITHMS), reopen: flag }), { minLength: 1, maxLength: 4 }),
      }),
      view: some({
        mode: one(["field", "colony", "search", "lab"]),
        heat: flag,
        field: some({ purpose: one(PURPOSES), team, swim: whole(0, 6) }, ["purpose"]),
        camera: fc.record({ x: measure, y: measure, width: measure, height: measure }),
        step: some({ expansion: whole(0, 999), neighbours: whole(0, 8) }, ["expansion"]),
      }),
    },
    ["map"],
  );
}

/** A colony needs steps on squares. Hexagons have no resources or areas either, and wrap only at some sizes. */
function withinItsRules(file) {
  const { moves = "8", wrap } = file.rules ?? {};
  if (moves !== "free" && !isHex(moves)) return file;
  const { width, height, terrain, weight } = file.map;
  return {
    ...file,
    ...(isHex(moves) && {
      map: { width, height, terrain, ...(weight && { weight }) },
      rules: { ...file.rules, wrap: !!wrap && canWrap(moves, file.map) },
    }),
    buildings: [],
    flags: [],
    squads: (file.squads ?? []).map((each) => ({ ...each, role: "marcher" })),
  };
}

test("any scene survives a file and a link unchanged", async () => {
  const files = fc.tuple(whole(1, 12), whole(1, 12)).chain(sceneFile).map(withinItsRules);
  const property = fc.asyncProperty(files, async (file) => {
    const scene = admitScene(engine, { format: "wayfield", version: 1, ...file });
    expect(await open(sceneToJson(engine, scene, 1))).toEqual(scene);
    expect(await sceneFromLink(engine, await sceneToLink(engine, scene, ""))).toEqual(scene);
  });
  await fc.assert(property, { seed: 5, numRuns: 200 });
});

test("the opening example's link fits in 2,000 characters", async () => {
  const link = await sceneToLink(engine, await example("swim-or-walk"), "https://example.org/wayfield/");
  expect(link.length).toBeLessThanOrEqual(2000);
});
