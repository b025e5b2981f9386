// The tools, driven as the pointer drives them.
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { HEX_MOVES } from "../../wasm/src/plane.ts";
import { example } from "../../wasm/tests/support.ts";
import { canTravel, committedDrawing, drawing, edit, settledDrawing, travel } from "../src/document/current.ts";
import { editRules } from "../src/document/hexagons.ts";
import { chosenTeam, selection } from "../src/document/selection.ts";
import { setView, view } from "../src/document/view.ts";
import { fit, paneSize, tiling, toScreen } from "../src/stage/camera.ts";
import { clearSelected, copySelected, pasteCopied, selectedArea } from "../src/stage/tools/clipboard.ts";
import { markerAt, matchGoals } from "../src/stage/tools/markers.ts";
import { runGesture } from "../src/stage/tools/run-gesture.ts";
import { colonyLayer, finishLines, setBrushSize, takeTool, toolsAtHand } from "../src/stage/tools/settings.ts";
import { beginGesture } from "../src/stage/tools/tools.ts";
import { blank, mapRows, open } from "./documents.ts";

vi.mock("../src/engine/connection.ts", () => import("./direct-engine.ts"));
vi.stubGlobal("matchMedia", () => ({ matches: false }));
vi.stubGlobal("navigator", {});

const pointerOn = ([x, y]) => ({ map: tiling.value.centre({ x, y }), screen: toScreen({ x, y }) });

function hold(tool, from, ...path) {
  takeTool(tool);
  const gesture = runGesture((scene) => beginGesture(tool, pointerOn(from), scene));
  for (const cell of path) gesture.move(pointerOn(cell));
  return gesture;
}

async function drag(...args) {
  hold(...args).end();
  await settledDrawing();
}

/** A plain map with cells of 10 pixels, on which a neighbouring cell is within a marker's reach. */
async function openBlank(width, height) {
  await open(blank(width, height));
  setView({ mode: "field" });
  paneSize.value = { width: width * 12, height: height * 12, pixelRatio: 1 };
  fit();
  setBrushSize(1);
  finishLines.value = false;
}

const rows = async () => (await mapRows()).terrain;

/** One row, with walls at these columns. */
async function openRow(...columns) {
  await openBlank(10, 1);
  for (const x of columns) await drag("brush", [x, 0]);
}

const walls = async () => [...(await rows())[0]].flatMap((cell, x) => (cell === "." ? [] : x));
const goalCells = () => drawing.value.goals.map(({ at }) => [at.x, at.y]);

test("a selection floats: it gives back what it covered, and keeps what hung over the edge", async () => {
  await openRow(0, 2, 5);
  await drag("marquee", [0, 0], [2, 0]);
  await drag("marquee", [0, 0], [4, 0]);
  expect(await walls()).toEqual([4, 6]);
  await drag("marquee", [4, 0], [9, 0]);
  expect(await walls()).toEqual([5, 9]);
  await drag("marquee", [9, 0], [5, 0], [9, 0]);
  await drag("marquee", [9, 0], [1, 0]);
  expect(await walls()).toEqual([1, 3, 5]);
});

test.each(HEX_MOVES)("under %s, a selection that is moved or pasted anywhere keeps its shape", async (moves) => {
  await openBlank(16, 16);
  editRules({ moves });
  const drawn = [
    [1, 1],
    [2, 1],
    [1, 2],
    [3, 2],
    [2, 3],
  ];
  for (const cell of drawn) await drag("brush", cell);
  const middle = ([x, y]) => tiling.value.centre({ x, y });
  const named = ({ x, y }) => `${x.toFixed(3)}, ${y.toFixed(3)}`;
  const shapeAt = (first) =>
    drawn.map(middle).map(({ x, y }) => {
      const [from, to] = [middle(drawn[0]), middle(first)];
      return named({ x: x - from.x + to.x, y: y - from.y + to.y });
    });
  const expectShapesAt = async (...firsts) => {
    const found = (await rows()).flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "." ? [] : [[x, y]])));
    expect(found.map(middle).map(named).sort()).toEqual(firsts.flatMap(shapeAt).sort());
  };

  await drag("marquee", [1, 1], [3, 3]);
  let at = drawn[0];
  for (const to of [
    [4, 2],
    [5, 4],
    [5, 5],
    [2, 6],
  ]) {
    await drag("marquee", at, to);
    await expectShapesAt(to);
    at = to;
  }
  await copySelected();
  pasteCopied({ x: 9, y: 11 });
  await settledDrawing();
  await expectShapesAt(at, [9, 11]);
  clearSelected();
  await settledDrawing();
  await expectShapesAt(at);
});

test("undo and redo carry the selection, still floating", async () => {
  await openRow(0, 2, 5);
  await drag("marquee", [0, 0], [2, 0]);
  // Neither waits for the worker to answer the one before.
  hold("marquee", [0, 0], [4, 0]).end();
  hold("marquee", [4, 0], [7, 0]).end();
  await travel("undo");
  await travel("undo");
  expect([selectedArea.value.x, await walls()]).toEqual([0, [0, 2, 5]]);
  await travel("redo");
  expect([selectedArea.value.x, await walls()]).toEqual([4, [4, 6]]);
  await drag("marquee", [4, 0], [1, 0]);
  expect(await walls()).toEqual([1, 3, 5]);
});

test("painting puts a selection down", async () => {
  await openRow(0, 5);
  await drag("marquee", [0, 0], [1, 0]);
  await drag("marquee", [0, 0], [4, 0]);
  await drag("brush", [8, 0]);
  takeTool("marquee");
  expect([selectedArea.value, await walls()]).toEqual([null, [4, 8]]);
});

test("a paste lands beside the original, and moving or deleting it harms nothing", async () => {
  await openRow(0, 4);
  await drag("marquee", [0, 0], [1, 0]);
  await copySelected();
  pasteCopied();
  expect(await walls()).toEqual([0, 3]);
  await drag("marquee", [3, 0], [0, 0]);
  await drag("marquee", [0, 0], [7, 0]);
  expect(await walls()).toEqual([0, 4, 7]);
  await drag("marquee", [7, 0], [3, 0]);
  clearSelected();
  expect(await walls()).toEqual([0, 4]);
});

test("the weight brush has a soft edge, and a selection and undo carry its weights", async () => {
  await openBlank(30, 13);
  const weights = async () => {
    await mapRows();
    return Array.from(drawing.value.map.weight.subarray(6 * 30, 7 * 30));
  };
  await drag("weight", [6, 6]);
  const painted = await weights();
  expect([painted[6], painted[20]]).toEqual([5, 1]);
  expect(painted[10]).toBeGreaterThan(1);
  expect(painted[10]).toBeLessThan(5);
  await drag("marquee", [0, 0], [14, 12]);
  await drag("marquee", [0, 0], [15, 0]);
  expect(await weights()).toEqual([...painted.slice(15), ...painted.slice(0, 15)]);
  await travel("undo");
  expect(await weights()).toEqual(painted);
});

test("a cancelled gesture of any tool leaves no trace", async () => {
  const colony = await example("colony");
  const goals = [{ at: { x: 5, y: 5 }, group: 0 }];
  await open({ ...colony, goals, search: { ...colony.search, start: { x: 9, y: 9 } } });
  paneSize.value = { width: 900, height: 600, pixelRatio: 1 };
  edit(() => ({ title: "To redo" }));
  await travel("undo");

  const markers = [...goals, ...colony.squads, ...colony.flags].map(({ at }) => at);
  const onMarker = [...markers, ...colony.buildings.map(({ area }) => area), { x: 9, y: 9 }].map(({ x, y }) => [x, y]);
  const anywhere = fc.tuple(fc.integer({ min: -9, max: 110 }), fc.integer({ min: -9, max: 80 }));
  const gestures = fc.record({
    mode: fc.constantFrom("field", "colony", "search"),
    layer: fc.constantFrom("terrain", "resource", "forbidden"),
    size: fc.integer({ min: 1, max: 12 }),
    from: fc.oneof(anywhere, fc.constantFrom(...onMarker)),
    path: fc.array(anywhere, { maxLength: 3 }),
  });
  const property = fc.asyncProperty(gestures, async ({ mode, layer, size, from, path }) => {
    setView({ mode });
    colonyLayer.value = layer;
    for (const tool of toolsAtHand.value) {
      const choices = () => [selection.value, chosenTeam.value, view.value, selectedArea.value];
      takeTool(tool);
      setBrushSize(size);
      const [before, chosen] = [drawing.value, choices()];
      const gesture = hold(tool, from, ...path);
      expect(committedDrawing.value).toBe(before);
      gesture.cancel();
      expect(await settledDrawing()).toBe(before);
      expect(choices()).toEqual(chosen);
      expect(canTravel("redo")).toBe(true);
    }
    await rows();
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("an edit that arrives during a drag outlasts its cancelling", async () => {
  await openBlank(20, 10);
  const gesture = hold("goal", [3, 3], [4, 4]);
  edit(() => ({ title: "Typed" }));
  gesture.cancel();
  expect(await settledDrawing()).toMatchObject({ title: "Typed", goals: [] });
  await travel("undo");
  expect(drawing.value).toMatchObject({ title: "", goals: [] });
});

test("a click beside a goal adds one, a click on it removes it, and goals do not stack", async () => {
  await openBlank(20, 10);
  for (const x of [3, 4, 5, 4]) await drag("goal", [x, 3]);
  await drag("eraser", [3, 4]);
  await drag("select", [3, 3], [4, 3], [5, 3]);
  expect(goalCells()).toEqual([
    [4, 3],
    [5, 3],
  ]);
  finishLines.value = true;
  await drag("goal", [4, 3], [7, 3]);
  await drag("goal", [8, 3], [4, 3]);
  expect(goalCells()).toEqual([4, 5, 6, 7, 8].map((x) => [x, 3]));
});

test("the eraser rubs out a finish line, as one undo", async () => {
  await openBlank(20, 10);
  finishLines.value = true;
  await drag("goal", [2, 3], [9, 3]);
  await drag("eraser", [3, 3], [5, 3], [8, 3]);
  expect(goalCells()).toEqual([2, 9].map((x) => [x, 3]));
  await travel("undo");
  expect(goalCells()).toHaveLength(8);
});

test("goals of the past are matched to those that stayed or moved", () => {
  const goal = (x, group = 0) => ({ at: { x, y: 0 }, group });
  const past = [goal(1, 1), goal(2), goal(3), goal(4)];
  expect(matchGoals(past, [goal(7), goal(3), goal(8), goal(9, 2)])).toEqual([undefined, 0, 1, 2]);
});

function onTouchScreen(body) {
  vi.stubGlobal("matchMedia", () => ({ matches: true }));
  return body().finally(() => vi.stubGlobal("matchMedia", () => ({ matches: false })));
}

/** A phone's: a cell is under 5 pixels. */
async function openSmallCells() {
  await openBlank(80, 80);
  setView({ mode: "colony" });
  paneSize.value = { width: 390, height: 390, pixelRatio: 1 };
}

test("a tap that slips into the next cell places a whole building", () =>
  onTouchScreen(async () => {
    await openSmallCells();
    await drag("building", [40, 40], [41, 40], [40, 40]);
    expect(drawing.value.buildings[0].area).toEqual({ x: 40, y: 40, width: 3, height: 3 });
  }));

test("a small building's handle leaves room to move it, and to build beside it", () =>
  onTouchScreen(async () => {
    await openSmallCells();
    await drag("building", [40, 40]);
    const kindAt = (x, y) => markerAt({ x, y }, "building")?.kind;
    expect([kindAt(41.5, 41.5), kindAt(42.8, 42.8), kindAt(44, 44), kindAt(46, 44)]).toEqual([
      "site",
      "handle",
      "handle",
      undefined,
    ]);
  }));
