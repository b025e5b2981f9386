// What the table of terrains and unit types does to a scene.
import { expect, test, vi } from "vitest";
import { drawing, run, settledDrawing, travel } from "../src/document/current.ts";
import { setView } from "../src/document/view.ts";
import { isUnfinished, parseCost } from "../src/features/rules/cost-text.ts";
import {
  addRules,
  addTerrain,
  countCells,
  editTerrain,
  removeTerrain,
  setCost,
  tryOut,
} from "../src/features/rules/edits.ts";
import { PRESETS } from "../src/features/rules/presets.ts";
import { paneSize } from "../src/stage/camera.ts";
import { copySelected, pasteCopied, selectCells } from "../src/stage/tools/clipboard.ts";
import { currentInk, takeTool } from "../src/stage/tools/settings.ts";
import { blank, mapRows, open } from "./documents.ts";

vi.mock("../src/engine/connection.ts", () => import("./direct-engine.ts"));
vi.stubGlobal("matchMedia", () => ({ matches: false }));
vi.stubGlobal("navigator", {});

const [COMBINED_ARMS] = PRESETS;
const terrain = (name, symbol) => ({ name, symbol, color: "#336633", cost: 20, look: "flat", opaque: false });
const names = (things) => things.map(({ name }) => name);
const costsOf = (name) => drawing.value.unitTypes.find((type) => type.name === name).costs;

/** One row, whose first cells hold these terrains in turn. */
async function openWith(...terrains) {
  await open(blank(6, 1, { terrains }));
  await run(async ({ editor }) => {
    for (const x of terrains.keys()) {
      const stroke = { ...currentInk(), terrain: x, from: { x, y: 0 }, to: { x, y: 0 }, size: 1 };
      await editor.draw({ kind: "rectangle", solid: true, stroke });
    }
  });
}

test("only x or 0 closes ground, and not what erasing a cost leaves", () => {
  expect(["x", "0", "✕", "×", "", "×0.5", "0,5", "12"].map(parseCost)).toEqual([
    null,
    null,
    null,
    undefined,
    undefined,
    5,
    5,
    "invalid",
  ]);
  expect(["×0", "0.", "12"].map(isUnfinished)).toEqual([true, true, false]);
});

test("a preset uses the terrain whose name differs only in case", async () => {
  await openWith(terrain("forest", "f"));
  await run((scene) => addRules(scene, COMBINED_ARMS));
  expect(names(drawing.value.terrains)).toEqual(["forest", "Door"]);
  expect(costsOf("Tank")).toEqual({ mud: 40, forest: null, Door: null });
});

test("boats keep off, and fliers fly over, terrains that come before or after their preset", async () => {
  await openWith(terrain("Sand", "s"));
  await run((scene) => addRules(scene, COMBINED_ARMS));
  await run(addTerrain);
  expect(costsOf("Boat")).toMatchObject({ Sand: null, Swamp: null, water: 10 });
  expect(costsOf("Flier")).toMatchObject({ Sand: 10, Swamp: 10 });
  expect(costsOf("Infantry")).toEqual({});
});

test("cells that were copied before their terrain was renamed are pasted as that terrain", async () => {
  await openWith(terrain("Forest", "f"));
  takeTool("marquee");
  selectCells({ area: { x: 0, y: 0, width: 1, height: 1 } });
  await copySelected();
  editTerrain(drawing.value.terrains[0], { name: "Wood" });
  pasteCopied({ x: 3, y: 0 });
  expect((await mapRows()).terrain).toEqual(["f..f.."]);
  expect(names(drawing.value.terrains)).toEqual(["Wood"]);
});

test("edits that are asked for while a terrain is being removed all reach the terrain that was meant", async () => {
  const [a, b, c] = [terrain("A", "a"), terrain("B", "b"), terrain("C", "c")];
  await openWith(a, b, c);
  await run((scene) => addRules(scene, { terrains: [], unitTypes: [{ name: "T", size: 1, swim: 0, costs: {} }] }));
  const [type] = drawing.value.unitTypes;
  void removeTerrain(a);
  const counting = countCells(c);
  void removeTerrain(b);
  editTerrain(c, { name: "D" });
  editTerrain(c, { cost: 50 });
  setCost(type, c, 30);
  setCost(type, "mud", null);
  expect((await mapRows()).terrain).toEqual(["..c..."]);
  expect(await counting).toBe(1);
  expect(drawing.value.terrains).toEqual([{ ...c, name: "D", cost: 50 }]);
  expect(costsOf("T")).toEqual({ D: 30, mud: null });
  for (let undos = 0; undos < 6; undos++) await travel("undo");
  expect((await mapRows()).terrain).toEqual(["abc..."]);
});

test("each squad that is added has a marker to itself", async () => {
  await open(blank(30, 30));
  setView({ mode: "field" });
  paneSize.value = { width: 600, height: 600, pixelRatio: 1 };
  await run((scene) => addRules(scene, COMBINED_ARMS));
  const before = drawing.value.squads.length;
  for (const type of drawing.value.unitTypes) tryOut(type);
  const { squads } = await settledDrawing();
  expect(new Set(squads.map(({ at }) => `${at.x},${at.y}`)).size).toBe(before + 4);
});
