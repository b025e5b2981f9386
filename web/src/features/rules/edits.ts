// What the table does to the scene. Each edit is one undo, and a refusal is shown in the table.

import { messageOf } from "#wasm/errors.ts";
import { LIMITS } from "#wasm/limits.ts";
import type { BuiltInTerrain } from "#wasm/names.ts";
import { cellsWithout, extendedTo, named, withNewTerrains, withTerrain, withUnitType } from "#wasm/scene/rule-edits.ts";
import type { SceneTerrain, SceneUnitType } from "#wasm/scene/schema.ts";
import { ask, attempt, run, sceneSignal } from "../../document/current.ts";
import { addSquadNear, allows, editSearch } from "../../document/edits.ts";
import { requireSquares } from "../../document/hexagons.ts";
import type { Transaction } from "../../document/transaction.ts";
import { activeView, setView, shownSquad } from "../../document/view.ts";
import { sight } from "../../stage/camera.ts";
import { brushTerrain, colonyLayer, takeTool } from "../../stage/tools/settings.ts";
import type { Drawing } from "../../worker/protocol.ts";
import type { CostEntry } from "./cost-text.ts";
import { type NewTerrain, type Preset, SUGGESTED_TERRAINS } from "./presets.ts";

/** Why the last edit was refused; empty if it was not. */
export const complaint = sceneSignal("");

function tryEdit(scene: Transaction, parts: Partial<Drawing>): boolean {
  if (parts.unitTypes?.some(({ size }) => size > 1) && !requireSquares("size")) return false;
  try {
    scene.edit(parts);
  } catch (error) {
    complaint.value = messageOf(error);
    return false;
  }
  complaint.value = "";
  return true;
}

function freeName(things: { name: string }[], stem: string): string {
  let number = things.length + 1;
  while (named(things, `${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

/** Terrains and unit types whose names the scene has already stay as they are. */
export function addRules(scene: Transaction, added: Omit<Preset, "name">): boolean {
  const { terrains, unitTypes } = withNewTerrains(scene.drawing, added.terrains);
  for (const type of added.unitTypes.filter(({ name }) => !named(unitTypes, name))) {
    const costs = Object.entries(type.costs).map(([name, cost]) => [
      named(added.terrains, name) ? named(terrains, name)?.name : name,
      cost,
    ]);
    unitTypes.push(extendedTo({ ...type, costs: Object.fromEntries(costs) }, terrains));
  }
  return (
    allows(terrains.length, LIMITS.ownTerrains, "terrains of its own") &&
    allows(unitTypes.length, LIMITS.unitTypes, "unit types") &&
    tryEdit(scene, { terrains, unitTypes })
  );
}

/** It goes on the brush. */
export function addTerrain(scene: Transaction): boolean {
  const { terrains } = scene.drawing;
  const plain: NewTerrain = {
    name: freeName(terrains, "Terrain"),
    color: "#c9a0dc",
    cost: 20,
    look: "flat",
    opaque: false,
  };
  const terrain = SUGGESTED_TERRAINS.find(({ name }) => !named(terrains, name)) ?? plain;
  if (!addRules(scene, { terrains: [terrain], unitTypes: [] })) return false;
  paintWith(terrains.length);
  return true;
}

export function paintWith(ownIndex: number): void {
  brushTerrain.value = ownIndex;
  colonyLayer.value = "terrain";
  takeTool("brush");
}

export function addUnitType(scene: Transaction): boolean {
  return addRules(scene, {
    terrains: [],
    unitTypes: [{ name: freeName(scene.drawing.unitTypes, "Unit"), size: 1, swim: 0, costs: {} }],
  });
}

/** A command finds a terrain by its symbol, since earlier commands may have changed its name or its index. */
const indexOf = ({ terrains }: Drawing, { symbol }: SceneTerrain): number =>
  terrains.findIndex((terrain) => terrain.symbol === symbol);

export function editTerrain(terrain: SceneTerrain, changes: Partial<SceneTerrain>, undoKey?: unknown): void {
  void run(
    (scene) => {
      const now = scene.drawing.terrains[indexOf(scene.drawing, terrain)];
      if (now) tryEdit(scene, withTerrain(scene.drawing, now.name, { ...now, ...changes }));
    },
    { undoKey },
  );
}

function changeUnitType(
  scene: Transaction,
  name: string,
  change: (now: SceneUnitType) => Partial<SceneUnitType>,
): void {
  const now = named(scene.drawing.unitTypes, name);
  if (now) tryEdit(scene, withUnitType(scene.drawing, now.name, { ...now, ...change(now) }));
  else complaint.value = `That change was not made, since ${name} has been renamed or removed.`;
}

export function editUnitType({ name }: SceneUnitType, changes: Partial<SceneUnitType>): void {
  void run((scene) => changeUnitType(scene, name, () => changes));
}

export function setCost(
  type: SceneUnitType,
  terrain: SceneTerrain | BuiltInTerrain,
  cost: CostEntry,
  undoKey?: unknown,
): void {
  void run(
    (scene) => {
      const key = typeof terrain === "string" ? terrain : scene.drawing.terrains[indexOf(scene.drawing, terrain)]?.name;
      if (key === undefined) return;
      changeUnitType(scene, type.name, ({ costs }) => {
        const { [key]: _old, ...others } = costs;
        return { costs: cost === undefined ? others : { ...costs, [key]: cost } };
      });
    },
    { undoKey },
  );
}

/** It waits for earlier commands, which may be replacing the map. */
export function countCells(terrain: SceneTerrain): Promise<number> {
  return attempt(async (scene) => {
    const index = indexOf(scene.drawing, terrain);
    return index < 0 ? 0 : ask.count(index);
  });
}

/** The cells of the terrains after it change their numbers, so the whole map is replaced. */
export function removeTerrain(terrain: SceneTerrain): Promise<void> {
  return run(
    async (scene) => {
      const name = scene.drawing.terrains[indexOf(scene.drawing, terrain)]?.name;
      if (name === undefined) return;
      const replacements = cellsWithout(scene.drawing, name);
      const map = await scene.editor.withOwnTerrainsReplaced(scene.drawing.map, replacements);
      if (!tryEdit(scene, { ...withTerrain(scene.drawing, name), map })) return;
      if (typeof brushTerrain.value === "number") brushTerrain.value = replacements[brushTerrain.value] ?? "wall";
    },
    { failure: `Could not remove ${terrain.name}` },
  );
}

export function removeUnitType(name: string): void {
  void run((scene) => tryEdit(scene, withUnitType(scene.drawing, name)) && setView({ field: null }));
}

/** The search takes the type; or a squad of it starts beside the one that is shown. */
export function tryOut({ name }: SceneUnitType): void {
  if (activeView.value.plays === "search") {
    editSearch({ unit: name });
    return;
  }
  const { x, y, width, height } = sight.value.cells;
  const at = shownSquad.value?.at ?? { x: x + (width >> 2), y: y + (height >> 1) };
  void run(async (scene) => (await addSquadNear(scene, at, name)) && setView({ mode: "field" }));
}
