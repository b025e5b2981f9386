// The document's queue, against a worker whose replies are late.
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import {
  ask,
  attempt,
  canTravel,
  committedDrawing,
  currentDocument,
  drawing,
  edit,
  run,
  sceneSignal,
  settledDrawing,
  travel,
  whenIdle,
} from "../src/document/current.ts";
import { addSquad, editSettings } from "../src/document/edits.ts";
import { hold } from "../src/document/hold.ts";
import { chosenTeam } from "../src/document/selection.ts";
import { addTerrain, removeTerrain } from "../src/features/rules/edits.ts";
import { currentInk } from "../src/stage/tools/settings.ts";
import { dialog, showDialog } from "../src/ui/dialog.ts";
import { showError, showToast, toasts } from "../src/ui/toasts.ts";
import { replies, session } from "./direct-engine.ts";
import { blank, mapRows, open } from "./documents.ts";

vi.mock("../src/engine/connection.ts", () => import("./direct-engine.ts"));
vi.stubGlobal("matchMedia", () => ({ matches: false }));
afterEach(() => {
  replies.wait = async () => {};
});

const WIDTH = 12;
const wallAt = (x) => ({
  ...currentInk(),
  layer: "terrain",
  terrain: "wall",
  from: { x, y: 0 },
  to: { x, y: 0 },
  size: 1,
});
const note = (mark) => (now) => ({ note: now.note + mark });

async function grow(scene) {
  const { width, height } = scene.drawing.map;
  scene.edit((await scene.editor.resized({ x: 0, y: 0, width, height: height + 1 }, "plain")).drawing);
}

/** One scene as the plain model has it: every state that undo and redo can reach. */
class Model {
  states = [{ note: "", walls: [], height: 1 }];
  at = 0;

  get now() {
    return this.states[this.at];
  }

  change(changes) {
    this.states = [...this.states.slice(0, this.at + 1), { ...this.now, ...changes }];
    this.at++;
  }
}

const withWall = ({ walls }, x) => [...new Set([...walls, x])].sort((a, b) => a - b);

/** Each does something to the document without waiting for it, and the same to the model. */
const ACTIONS = {
  write(model, x) {
    edit(note(x % 10));
    model.change({ note: model.now.note + (x % 10) });
  },
  paint(model, x) {
    void run((scene) => {
      scene.edit(note("p")(scene.drawing));
      return scene.editor.paint(wallAt(x));
    });
    model.change({ note: `${model.now.note}p`, walls: withWall(model.now, x) });
  },
  resize(model) {
    void run(grow);
    model.change({ height: model.now.height + 1 });
  },
  drag(model, x) {
    const held = hold();
    held.add((scene) => scene.editor.paint(wallAt(x)));
    held.commit(() => edit(note("d")));
    model.change({ note: `${model.now.note}d`, walls: withWall(model.now, x) });
  },
  cancelledDrag(_, x) {
    const held = hold();
    held.add((scene) => scene.editor.paint(wallAt(x)));
    held.add(() => edit(note("c")));
    held.cancel();
  },
  failure(_, x) {
    const failing = attempt(async (scene) => {
      await grow(scene);
      scene.edit({ note: "lost" });
      await scene.editor.paint(wallAt(x));
      throw new Error("No.");
    });
    return expect(failing).rejects.toThrow("No.");
  },
  undo(model) {
    void travel("undo", false);
    model.at = Math.max(0, model.at - 1);
  },
  redo(model) {
    void travel("redo", false);
    model.at = Math.min(model.states.length - 1, model.at + 1);
  },
};

const stateOf = ({ note, map }) => ({
  note,
  walls: [...map.terrain.keys()].filter((cell) => map.terrain[cell] === 1),
  height: map.height,
});

test("however late the replies, no edit is lost or lands in another scene", async () => {
  const step = fc.record({
    action: fc.constantFrom(...Object.keys(ACTIONS), "open"),
    x: fc.nat(WIDTH - 1),
    pause: fc.nat(30),
  });
  const ticks = async (count) => {
    for (let tick = 0; tick < count; tick++) await Promise.resolve();
  };
  const delays = fc.array(fc.nat(40), { minLength: 1 });
  const property = fc.asyncProperty(fc.array(step, { maxLength: 40, size: "max" }), delays, async (steps, late) => {
    let calls = 0;
    replies.wait = () => ticks(late[calls++ % late.length]);
    await open(blank(WIDTH, 1));
    const models = new Map();
    const unfinished = [];
    for (const { action, x, pause } of steps) {
      // The user acts on whichever scene is on show, even while another is on its way.
      const shown = currentDocument.value;
      if (!models.has(shown)) models.set(shown, new Model());
      unfinished.push(action === "open" ? open(blank(WIDTH, 1)) : ACTIONS[action](models.get(shown), x));
      await ticks(pause);
    }
    await Promise.all(unfinished);
    await mapRows();
    for (const [document, model] of models) expect(stateOf(document.committed.value)).toEqual(model.now);
    if (!models.has(currentDocument.value)) expect(stateOf(drawing.value)).toEqual(new Model().now);
    expect(toasts.value).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a setting that is changed just after a resize is kept", async () => {
  await open(blank(4, 4));
  void run(grow);
  editSettings("rules", { moves: "4" });
  expect(await settledDrawing()).toMatchObject({ rules: { moves: "4" }, map: { height: 5 } });
});

test("two terrains that are removed at once both go", async () => {
  await open(blank(4, 4));
  for (let count = 0; count < 3; count++) await run(addTerrain);
  const [first, second, third] = drawing.value.terrains;
  await Promise.all([removeTerrain(first), removeTerrain(second)]);
  expect(drawing.value.terrains).toEqual([third]);
});

test("a generated map keeps the scene's terrains and unit types", async () => {
  const rules = { terrains: [{ name: "Forest", symbol: "f" }], unitTypes: [{ name: "Tank", costs: { Forest: null } }] };
  await open(blank(4, 4, rules));
  const recipe = { generator: "caves", width: 20, height: 20, seed: 1, size: 14, share: 40, count: 0 };
  expect(session.generated(recipe)).toMatchObject(rules);
});

const FLAG = { id: 0, team: 0, kind: "war", at: { x: 0, y: 0 }, radius: 1, hires: 1 };

test.each([
  [{ flags: [FLAG], rules: { moves: "free", wrap: false, diagonal: 14 } }, "A colony needs moves"],
  [{ flags: [FLAG, FLAG] }, "flags.1.id is used twice"],
  [{ goals: [{ at: { x: 4, y: 0 }, group: 0 }] }, "outside the 4 x 4 map"],
  [{ title: "x".repeat(1000) }, "longer than the limit"],
  [{ unitTypes: [{ name: "Tank", size: 1, swim: 0, costs: { lava: 5 } }] }, "which is not a terrain"],
])("a command whose scene could not be opened again is taken back whole: %#", async (parts, message) => {
  await open(blank(4, 4));
  const before = drawing.value;
  await run((scene) => {
    scene.edit({ note: "First" });
    scene.edit(parts);
  });
  expect(toasts.value.at(-1).detail).toContain(message);
  expect([drawing.value, canTravel("undo", false)]).toEqual([before, false]);
});

test("so is one whose cells are refused", async () => {
  await open(blank(1025, 1));
  const at = { x: 0, y: 0 };
  await run(({ editor }) => editor.paint({ ...currentInk(), layer: "forbidden", from: at, to: at, size: 1 }));
  expect(toasts.value.at(-1).detail).toContain("has resources or areas");
  expect((await mapRows()).forbidden).toBeUndefined();
});

test("a drag is no part of what is saved until it ends, and other edits wait for it", async () => {
  await open(blank(4, 4));
  const held = hold();
  held.add(() => edit(note("drag")));
  edit(note(" typed"));
  expect([drawing.value.note, committedDrawing.value.note]).toEqual(["drag", ""]);
  held.commit();
  expect((await settledDrawing()).note).toBe("drag typed");
});

test("undo leads back through the scenes that were open, and an edit there ends redo", async () => {
  for (const title of ["A", "B", "C"]) {
    await open(blank(4, 4, { title }));
    edit(note(title));
  }
  const { tracked } = currentDocument.value;
  const seen = [];
  for (const direction of ["undo", "undo", "undo", "undo", "redo", "redo", "redo", "redo"]) {
    await travel(direction);
    seen.push(`${drawing.value.title}:${drawing.value.note}`);
  }
  expect(seen).toEqual(["C:", "B:B", "B:", "A:A", "B:", "B:B", "C:", "C:C"]);
  expect(currentDocument.value.tracked).toBe(tracked);

  for (let count = 0; count < 2; count++) await travel("undo", false);
  expect([drawing.value.title, canTravel("undo", false)]).toEqual(["C", false]);
  await travel("undo");
  edit(note("!"));
  expect(canTravel("redo")).toBe(false);
});

test("answers, dialogs, messages and state end with their scene", async () => {
  await open(blank(4, 4));
  const state = sceneSignal("fresh");
  state.value = "used";
  const old = currentDocument.value;
  const loaded = { default: () => null };
  await showDialog(Promise.resolve(loaded));
  showError("About this scene", "Gone with it.");
  showToast({ kind: "notice", title: "About the app", stays: true });
  let finishLoading = () => {};
  const lateDialog = showDialog(
    new Promise((resolve) => {
      finishLoading = resolve;
    }),
  );
  const answer = expect(ask.count("plain")).rejects.toMatchObject({ name: "AbortError" });

  await open(blank(2, 2));
  finishLoading(loaded);
  await Promise.all([lateDialog, answer]);
  expect([state.value, dialog.value, toasts.value.map(({ title }) => title)]).toEqual([
    "fresh",
    null,
    ["About the app"],
  ]);
  await expect(old.run((scene) => scene.edit({ title: "Late" }))).rejects.toMatchObject({ name: "AbortError" });
  expect(await whenIdle(() => drawing.value.title)).toBe("");
});

test("the chosen team is one that the scene has, after an undo and in the next scene", async () => {
  const addTeam = (team) =>
    run((scene) => {
      chosenTeam.value = team;
      addSquad(scene, { x: 0, y: 0 }, "worker");
    });
  await open(blank(4, 4));
  await addTeam(2);
  await addTeam(5);
  const withBoth = { ...blank(4, 4), squads: drawing.value.squads };
  expect(chosenTeam.value).toBe(5);
  await travel("undo");
  expect(chosenTeam.value).toBe(2);
  await open(blank(4, 4));
  expect(chosenTeam.value).toBe(0);
  await open(withBoth);
  expect(chosenTeam.value).toBe(2);
});
