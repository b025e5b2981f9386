// A lesson's steps on the stage: what becomes of the drawing that they replace, and where the camera goes.
import fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { example } from "../../wasm/tests/support.ts";
import { drawing, edit, run, settledDrawing, travel, whenIdle } from "../src/document/current.ts";
import { trackNew } from "../src/document/tracked-scene.ts";
import { setView, stepBeingRead } from "../src/document/view.ts";
import { addStep, recaptureStep } from "../src/features/lessons/steps.ts";
import { currentView } from "../src/scenes/scene-view.ts";
import { draft, prepareOpening, showDraft, showStep, stopReading, withDraft } from "../src/scenes/steps.ts";
import { closeUp, RULER } from "../src/stage/close-up.ts";
import { currentInk } from "../src/stage/tools/settings.ts";
import { toasts } from "../src/ui/toasts.ts";
import { open } from "./documents.ts";

vi.mock("../src/engine/connection.ts", () => import("./direct-engine.ts"));
vi.stubGlobal("matchMedia", () => ({ matches: false }));

const CORNER = { x: 0, y: 0 };
const drawWall = () => run(({ editor }) => editor.paint({ ...currentInk(), from: CORNER, to: CORNER, size: 1 }));
const hasWall = ({ map }) => map.terrain[0] === 1;
const saved = () => withDraft({ ...drawing.value, view: currentView() });

beforeEach(async () => {
  await open(await example("lesson-astar"));
  setView({ mode: "search", lessonStep: null });
  await showStep(0, { reading: false });
});

test("walls that are in no step are saved while the lesson is read, and come back after it", async () => {
  await drawWall();
  for (const index of [0, 8]) {
    await showStep(index, { reading: true });
    expect([stepBeingRead.value, hasWall(drawing.value), hasWall(saved())]).toEqual([index, false, true]);
  }
  await stopReading();
  expect([stepBeingRead.value, hasWall(drawing.value), draft.value]).toEqual([null, true, null]);
});

test("with nothing set aside, the editor gets the step that was being read", async () => {
  await showStep(3, { reading: true });
  await stopReading();
  expect([stepBeingRead.value, drawing.value.search.panes[0].algorithm]).toEqual([null, "dijkstra"]);
});

test("Show step sets them aside too, and saves whatever is in no step", async () => {
  await drawWall();
  await showStep(2, { reading: false });
  await showStep(3, { reading: false });
  expect([hasWall(drawing.value), hasWall(saved())]).toEqual([false, true]);
  edit(() => ({ seed: 7 }));
  expect(saved().seed).toBe(7);
  await recaptureStep(3);
  expect([saved().lesson[3].setup.seed, hasWall(saved())]).toEqual([7, true]);
  await showDraft();
  expect(hasWall(drawing.value)).toBe(true);
  await travel("undo");
  expect([hasWall(drawing.value), hasWall(saved())]).toEqual([false, true]);
});

test("a file's own drawing is kept when the file opens on a step", async () => {
  await drawWall();
  const file = { ...(await settledDrawing()), view: { ...currentView(), lessonStep: 0 } };
  await whenIdle(await prepareOpening(trackNew(file)));
  expect(hasWall(drawing.value)).toBe(false);
  await showDraft();
  expect(hasWall(drawing.value)).toBe(true);
});

test("a step is kept when another is shown while it is being captured", async () => {
  await showStep(3, { reading: false });
  await Promise.all([addStep(), showStep(0, { reading: false })]);
  const algorithms = [drawing.value.lesson[9].setup, drawing.value].map(({ search }) => search.panes[0].algorithm);
  expect(algorithms).toEqual(["dijkstra", "bfs"]);
});

test("asking for a step that an undo is about to remove is no error", async () => {
  await addStep();
  await Promise.all([travel("undo"), showStep(9, { reading: false })]);
  expect([drawing.value.lesson.length, toasts.value.filter(({ kind }) => kind === "error")]).toEqual([9, []]);
});

test("a close-up has the size asked for, and its first cell clear of the rulers", () => {
  const whole = (min, max) => fc.integer({ min, max });
  const size = (min, max) => fc.record({ width: whole(min, max), height: whole(min, max) });
  const points = fc.array(fc.record({ x: whole(0, 99), y: whole(0, 99) }), { minLength: 1 });
  const check = (map, pane, cellSize, anywhere) => {
    const cells = anywhere.map(({ x, y }) => ({ x: x % map.width, y: y % map.height }));
    const middles = cells.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
    const region = closeUp(middles, cellSize, pane, map, true);
    for (const [axis, side] of [
      ["x", "width"],
      ["y", "height"],
    ]) {
      const scale = pane[side] / region[side];
      const from = (cells[0][axis] - region[axis]) * scale + pane[side] / 2;
      expect(Math.floor(scale)).toBe(cellSize);
      expect(from).toBeGreaterThan(RULER - 0.001);
      expect(from + scale).toBeLessThan(pane[side] + 0.001);
    }
  };
  fc.assert(fc.property(size(1, 100), size(100, 900), whole(20, 44), points, check), { seed: 21 });
});
