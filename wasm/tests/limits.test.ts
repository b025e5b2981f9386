// Input past each limit is refused by name, and without the engine's memory growing to hold it.
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { InputError } from "../src/errors.ts";
import { sceneToJson } from "../src/scene/file.ts";
import { sceneFromLink, sceneToLink } from "../src/scene/link.ts";
import { worldOf } from "../src/scene/world.ts";
import { colonyFile } from "../toolchain/colony-file.ts";
import { engine, example, open, pathsIn, replaced } from "./support.ts";

const colony = await example("forbidden");
const json = sceneToJson(engine, colony);

function changed(change) {
  const data = JSON.parse(json);
  change(data);
  return JSON.stringify(data);
}

function hugeColony() {
  const file = colonyFile();
  for (const offset of [68, 72]) file.writeInt32BE(17, offset);
  return file;
}

const wide = { width: 1025, height: 30, terrain: Array(30).fill(".".repeat(1025)) };
const bomb = Buffer.concat(Array(400).fill(gzipSync(Buffer.alloc(10 << 20))));

test.each(
  [
    ["type octile\nheight 100000\nwidth 100000\nmap\n.", "the limit is 4,096"],
    [hugeColony(), "1,024"],
    [changed((s) => (s.map = { width: 4096, height: 4096, terrain: ["."] })), "the height is 4096"],
    [changed((s) => (s.map = wide)), "1,024 cells a side"],
    [bomb, "limit of 64 MB"],
    [
      `{"format":"wayfield","version":1,"title":${"[".repeat(200_000)}${"]".repeat(200_000)}}`,
      "title should be string",
    ],
    [`{"format":"wayfield","title":${"[".repeat(2_000_000)}`, "limit of 1,000,000 values"],
    [`{"format":"wayfield","title":"\\\\","goals":[${"{},".repeat(600_000)}{}]}`, "limit of 1,000,000 values"],
    [`${"S".repeat(1024)}\n`.repeat(1024), "too many starts; the limit is 256"],
    [`${"G".repeat(1024)}\n`.repeat(1024), "too many goals; the limit is 100,000"],
    [`${"01".repeat(256)}\n`.repeat(4097), "too many rows"],
    ["[".repeat(200_000), "does not belong here"],
    [changed((s) => (s.squads[0].size = 2 ** 40)), "squads.0.size must be"],
    [changed((s) => (s.squads[0].team = 16)), "squads.0.team must be"],
    [changed((s) => (s.buildings[0].id = -1)), "buildings.0.id must be"],
    [changed((s) => s.buildings.push(s.buildings[0])), ".id is used twice"],
    [changed((s) => (s.buildings[0].area.x = 4000)), "buildings.0.area is 4000, 13, outside"],
    [changed((s) => (s.search.start.y = 1e9)), "search.start.y must be"],
  ].map(([file, cause]) => ({ file, cause })),
)("refused: $cause", async ({ file, cause }) => {
  const before = engine.memoryBytes();
  const error = await open(file).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(cause);
  expect(engine.memoryBytes() - before).toBeLessThan(16 << 20);
});

test.each([
  { json: bomb, cause: "once unpacked, is larger than the limit of 64 MB" },
  { json: gzipSync("[".repeat(30 << 20)), cause: "limit of 1,000,000 values" },
])("a link is refused: $cause", async ({ json, cause }) => {
  const size = Buffer.alloc(4);
  size.writeUInt32BE(json.length);
  const data = Buffer.concat([size, json, engine.packMap(colony.map)]).toString("base64url");
  await expect(sceneFromLink(engine, `#scene=1.${data.length}.${data}`)).rejects.toThrow(cause);
});

test("a colony on too large a map is refused before the link's cells are unpacked", async () => {
  const { map } = await open(JSON.stringify({ format: "wayfield", version: 1, map: wide }));
  const link = await sceneToLink(engine, { ...colony, map }, "");
  const unpackMap = vi.fn();
  await expect(sceneFromLink({ ...engine, unpackMap }, link)).rejects.toThrow("at most 1,024 cells a side");
  expect(unpackMap).not.toHaveBeenCalled();
});

/** Whatever passes the gate must run, and whatever does not must be an InputError. */
async function expectRunsOrIsRefused(opening) {
  const scene = await opening.catch((error) => expect(error).toBeInstanceOf(InputError) && null);
  if (!scene) return;
  const world = worldOf(engine, scene);
  const sim = new engine.Simulation(world, scene);
  for (let tick = 0; tick < 3; tick++) sim.step();
  if (scene.view.field) sim.look(scene.view.field).delete();
  for (const handle of [sim, world]) handle.delete();
}

test("a scene with any one value replaced runs, or is refused", async () => {
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.integer({ min: -2, max: 70 }),
    fc.constantFrom("flag", "goal", "warrior", "none"),
  );
  const data = JSON.parse(json);
  const property = fc.asyncProperty(fc.constantFrom(...pathsIn(data)), value, (path, next) =>
    expectRunsOrIsRefused(open(JSON.stringify(replaced(data, path, next)))),
  );
  await fc.assert(property, { seed: 3, numRuns: 600 });
});

test("a link with any stretch replaced runs, or is refused", async () => {
  const link = await sceneToLink(engine, colony, "https://example.org/");
  const property = fc.asyncProperty(
    fc.nat(link.length),
    fc.nat(20),
    fc.string({ unit: "binary" }),
    (at, length, text) =>
      expectRunsOrIsRefused(sceneFromLink(engine, link.slice(0, at) + text + link.slice(at + length))),
  );
  await fc.assert(property, { seed: 4, numRuns: 300 });
});
