import { expect, test } from "vitest";
import { sceneToJson } from "../src/scene/file.ts";
import { makeScene } from "../src/scene/gate.ts";
import { captureStep, sceneOfStep } from "../src/scene/lesson.ts";
import { sceneFromLink, sceneToLink } from "../src/scene/link.ts";
import { dabAt, withWeights, worldOf } from "../src/scene/world.ts";
import { engine, open } from "./support.ts";

const blank = engine.blankMap(3, 2, "plain");
const plain = makeScene(engine, blank);
const weighted = makeScene(engine, withWeights(engine, blank, [1, 2.5, 400, 0.001, 1.4, 1e6]));
const stored = (scene) => JSON.parse(sceneToJson(engine, scene));

test("weights are rows of text in format 3, which nothing else pays for", async () => {
  expect(stored(weighted)).toMatchObject({ version: 3, map: { weight: ["1 2.5 400", "0.001 1.4 1000000"] } });
  expect(stored({ ...plain, rules: { ...plain.rules, diagonal: 15 } }).version).toBe(3);

  const undone = { ...plain, map: { ...blank, weight: new Float32Array(6).fill(1) } };
  expect(sceneToJson(engine, undone)).not.toMatch(/"weight":\[|"diagonal"/);
  expect(await sceneToLink(engine, undone, "")).toBe(await sceneToLink(engine, plain, ""));
});

test("a lesson's step keeps its weights, and makes the scene format 3", async () => {
  const lesson = [{ title: "", text: "", question: null, ...captureStep(engine, weighted) }];
  const link = await sceneToLink(engine, { ...plain, lesson }, "");
  expect(link).toContain("scene=3.");
  expect(sceneOfStep(engine, (await sceneFromLink(engine, link)).lesson, 0).map).toEqual(weighted.map);
});

test.each([
  [Number.NaN, "not a number"],
  [-2, "negative"],
  [1e-4, "too low"],
  [2e6, "too high"],
])("a weight of %d is refused with its cell, from a call or a file", async (bad, cause) => {
  const message = `The weight at 1, 1 is ${cause}.`;
  const world = worldOf(engine, weighted);
  expect(world.setWeights({ x: 0, y: 1, width: 2, height: 1 }, Float32Array.of(7, bad)).message).toContain(message);
  expect(world.data()).toEqual(weighted.map);
  const file = { ...stored(plain), map: { ...stored(plain).map, weight: ["1 1 1", `1 ${bad} 1`] } };
  await expect(open(JSON.stringify(file))).rejects.toThrow(message);
});

test("patches, pieces and resizing carry weights", () => {
  const world = worldOf(engine, weighted);
  const before = world.copy({ x: 0, y: 0, width: 3, height: 2 });
  world.paint({ ...dabAt({ x: 1, y: 1 }), layer: "weight", weight: 7.3 });
  expect(world.weightAt({ x: 1, y: 1 })).toBe(7.3);
  for (const patch of before) world.paste(patch);
  expect(world.data()).toEqual(weighted.map);

  const piece = engine.reframed(world, { x: 1, y: 0, width: 3, height: 1 }, "plain");
  expect([...piece.weight]).toEqual([2.5, 400, 1]);
  engine.overlay(world, piece, { x: 0, y: 1 }, 0);
  expect([...world.weights()]).toEqual([1, 2.5, 400, 2.5, 400, 1]);
});

test("a field reads weights and extra costs", () => {
  const world = worldOf(engine, weighted);
  const field = new engine.Field(world, 0, [{ at: { x: 0, y: 0 }, cost: 0 }], undefined, "auto");
  expect(field.cost(2)).toBeCloseTo(14 * 1.4 + 0.01 + 10, 4);
  expect(field.setExtra(Float32Array.of(0, 0, 0, 0, Infinity, 0))).toBeUndefined();
  expect(field.floatCosts()[2]).toBe(35);
  expect(field.setExtra(Float32Array.of(0, 0, 0, 0, -1, 0)).message).toBe("The extra cost at 1, 1 is negative.");
  expect(field.cost(2)).toBe(35);
});
