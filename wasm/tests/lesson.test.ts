import { expect, test } from "vitest";
import { sceneToJson } from "../src/scene/file.ts";
import { captureStep, sceneOfStep, withMaps, withoutRepeatedMaps } from "../src/scene/lesson.ts";
import { sceneFromLink, sceneToLink } from "../src/scene/link.ts";
import { engine, example, open, replaced } from "./support.ts";

const lesson = await example("lesson-astar");
const file = JSON.parse(sceneToJson(engine, lesson));

test.each(["lesson-astar", "lesson-field"])("%s survives a link and a file", async (name) => {
  const scene = await example(name);
  expect(await sceneFromLink(engine, await sceneToLink(engine, scene, "https://example.org/"))).toEqual(scene);
  expect(await open(sceneToJson(engine, scene))).toEqual(scene);
});

test.each(["colony", "portals", "combined-arms", "romania"])("a step gives back the whole of %s", async (name) => {
  const scene = await example(name);
  const steps = [{ title: "", text: "", question: null, ...captureStep(engine, scene) }];
  const reopened = await open(sceneToJson(engine, { ...lesson, lesson: steps }));
  expect({ ...lesson, ...sceneOfStep(engine, reopened.lesson, 0) }).toEqual({
    ...scene,
    title: lesson.title,
    note: lesson.note,
    lesson: lesson.lesson,
  });
});

test("steps keep their maps in any order, and a map is stored once for a run of them", () => {
  const reversed = withoutRepeatedMaps(withMaps(lesson.lesson).toReversed());
  expect(reversed.filter(({ map }) => map)).toHaveLength(2);
  for (const index of reversed.keys())
    expect(sceneOfStep(engine, reversed, index)).toEqual(sceneOfStep(engine, lesson.lesson, 8 - index));
});

test("only a scene that teaches needs format 2", async () => {
  const plain = await example("step-by-step");
  const stored = (changes) => JSON.parse(sceneToJson(engine, { ...plain, ...changes }));
  expect(stored({}).version).toBe(1);
  expect(JSON.stringify(stored({}))).not.toMatch(/"(lesson|labels|diagram|predict|lessonStep|tick|build)"/);
  for (const view of [{ diagram: true }, { predict: true }, { build: 0 }, { tick: 0 }])
    expect(stored({ view: { ...plain.view, ...view } })).toMatchObject({ version: 2, view });
  expect(stored({ labels: [{ at: { x: 0, y: 0 }, text: "Here" }] }).version).toBe(2);
});

test.each([
  [["lesson"], Array(41).fill(file.lesson[0]), /lesson has more than the limit of 40/],
  [["lesson", 0, "map"], undefined, /lesson.0.map is missing/],
  [["lesson", 0, "map"], { width: 4096, height: 4096, terrain: [] }, /limit of 16,000,000 cells/],
  [["lesson", 2, "map", "terrain", 1], "..", /^Step 3 of the lesson: /],
  [["lesson", 4, "setup", "search", "start", "x"], 9, /^Step 5 of the lesson: .*search.start is 9, 3, outside/],
  [["lesson", 3, "question", "at", "y"], 6, /lesson.3.question is about a cell outside the map/],
  [["lesson", 1, "setup", "view", "mode"], "field", /lesson.1.question needs a search/],
  [["lesson", 1, "setup", "lesson"], [], /lesson.1.setup.lesson is not known/],
  [["view", "lessonStep"], 9, /past the end of the lesson/],
  [["labels"], [{ at: { x: 9, y: 0 }, text: "Lost" }], /labels.0.at is 9, 0, outside/],
])("a fault at %j is named", async (path, value, message) => {
  await expect(open(JSON.stringify(replaced(file, path, value)))).rejects.toThrow(message);
});
