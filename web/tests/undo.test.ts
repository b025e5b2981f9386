// The page's history and the worker's editor, joined directly in place of the bridge.
import fc from "fast-check";
import { expect, test } from "vitest";
import { LAYERS } from "../../wasm/src/names.ts";
import { admitScene } from "../../wasm/src/scene/gate.ts";
import { mapToRows } from "../../wasm/src/scene/world.ts";
import { engine as core, example } from "../../wasm/tests/support.ts";
import { createDocument } from "../src/document/document.ts";
import { engine, session } from "./direct-engine.ts";

const { drawing, edit, endMapEdit, history, load, settledDrawing, travel } = createDocument(engine);

const whole = (min, max) => fc.integer({ min, max });
const point = fc.record({ x: whole(-5, 50), y: whole(-5, 50) });
const step = fc.record({
  action: fc.constantFrom(
    "line",
    "rectangle",
    "ellipse",
    "fill",
    "move",
    "paste",
    "resize",
    "generate",
    "goal",
    "undo",
  ),
  generator: fc.constantFrom("islands", "lakes", "caves", "rooms", "maze", "noise", "colony"),
  width: whole(1, 40),
  height: whole(1, 40),
  solid: fc.boolean(),
  stroke: fc.record({
    from: point,
    to: point,
    size: whole(1, 6),
    layer: fc.constantFrom(...LAYERS),
    terrain: fc.constantFrom("plain", "wall", "water", "mud"),
    resource: fc.constantFrom("wood", "algae"),
    amount: whole(1, 9),
    team: whole(0, 15),
    erase: fc.boolean(),
    arrow: fc.constantFrom(".", "^", ">", "v", "<"),
  }),
});

async function take({ action, generator, width, height, solid, stroke }) {
  const { editor } = session;
  const area = { ...stroke.from, width, height };
  if (action === "undo") await travel("undo");
  else if (action === "goal") edit({ goals: [...drawing.value.goals, { at: { x: 0, y: 0 }, group: 1 }] });
  else if (action === "resize") edit(editor.resized(area, stroke.terrain).drawing);
  else if (action === "move") editor.move(area, stroke.to);
  else if (action === "paste") editor.float(editor.copy(area), stroke.to);
  else if (action === "generate") {
    const { view: _view, ...next } = editor.generated({
      generator,
      width,
      height,
      seed: width,
      size: 4,
      share: 30,
      count: 2,
    });
    load(next);
  } else editor.draw({ kind: action, stroke, solid });
  endMapEdit();
}

/** Also checks that it passes the gate, and that the worker has the same cells. */
async function written() {
  const { map, ...contents } = await settledDrawing();
  const file = { format: "wayfield", version: 2, ...contents, map: mapToRows(core, { ...contents, map }) };
  admitScene(core, file);
  const inWorker = session.editor.copy({ x: 0, y: 0, width: map.width, height: map.height });
  expect(mapToRows(core, { ...contents, map: inWorker })).toEqual(file.map);
  return file;
}

test("any run of edits, undone, gives back the start; redone, the end", async () => {
  const { view: _view, ...first } = await example("colony");
  load(first);
  const start = await written();
  const property = fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 12 }), async (steps) => {
    for (const next of steps) {
      await take(next);
      await written();
    }
    const end = await written();
    let undone = 0;
    for (; history.canUndo.value; undone++) await travel("undo");
    expect(undone).toBeLessThanOrEqual(steps.length);
    expect(await written()).toEqual(start);
    for (let redone = 0; redone < undone; redone++) await travel("redo");
    expect(await written()).toEqual(end);
    while (history.canUndo.value) await travel("undo");
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
