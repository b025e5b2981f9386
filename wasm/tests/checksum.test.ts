// One checksum at every tick, natively and in WebAssembly.
// WAYFIELD_COLONIES may name a folder of Globulation 2 maps, which are then compared too.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { planOf } from "../src/scene/rules.ts";
import { worldOf } from "../src/scene/world.ts";
import { colonyFile } from "../toolchain/colony-file.ts";
import { CROWDS, ownCrowds, plainCrowds, weightedCrowds } from "./crossing-crowds.ts";
import { engine, open } from "./support.ts";

function expectSameAsNative(file, scene, ticks, ...options) {
  const native = execFileSync("build/native/core/tests/print_checksums", [String(ticks), ...options], {
    input: file,
    encoding: "utf8",
  });
  const sim = new engine.Simulation(worldOf(engine, scene), planOf(scene));
  const ours = Array.from({ length: ticks }, () => {
    sim.step();
    return sim.checksum();
  });
  expect(ours).toEqual(native.trim().split("\n"));
  expect(new Set(ours).size).toBe(ticks);
  return sim;
}

test("crowds that cross", () => {
  const sim = expectSameAsNative(CROWDS, plainCrowds(engine), 1500);
  expect(sim.trades()).toBeGreaterThan(0);
  expect(sim.arrivals()).toBeGreaterThan(20);
});

test.each([
  ["a dearer diagonal", { diagonal: 17 }, []],
  ["free movement, as discs", { moves: "free" }, ["free"]],
])("crowds on painted weights, with %s", (_name, rules, more) => {
  const scene = weightedCrowds(engine, rules);
  expect(expectSameAsNative(CROWDS, scene, 1500, "own", "weights", ...more).arrivals()).toBeGreaterThan(20);
});

test("crowds under a game's own rules", () => {
  const scene = ownCrowds(engine);
  expect(expectSameAsNative(CROWDS, scene, 1500, "own").arrivals()).toBeGreaterThan(20);
});

test("a colony", async () => {
  const scene = await open(colonyFile());
  expect(scene).toMatchObject({ title: "Two shores", rules: { moves: "8-cut", wrap: true }, view: { mode: "colony" } });
  const sim = expectSameAsNative(colonyFile(), scene, 4000);
  expect(sim.deliveries()).toBeGreaterThan(100);
});

const folder = process.env.WAYFIELD_COLONIES;
for (const name of folder ? readdirSync(folder).filter((file) => file.endsWith(".map")) : []) {
  test(name, { timeout: 600_000 }, async () => {
    const file = readFileSync(join(folder, name));
    expect(expectSameAsNative(file, await open(file), 15_000).deliveries()).toBeGreaterThan(0);
  });
}
