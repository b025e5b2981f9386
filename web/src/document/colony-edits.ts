// Edits to buildings and flags.

import type { Point, Rect } from "#wasm/engine.ts";
import { LIMITS } from "#wasm/limits.ts";
import { hasOnlyStarterSquad } from "#wasm/scene/default-units.ts";
import type { SceneBuilding, SceneFlag } from "#wasm/scene/schema.ts";
import { clamp } from "../ui/clamp.ts";
import { showToast } from "../ui/toasts.ts";
import { drawing, edit } from "./current.ts";
import { allows, freeId } from "./edits.ts";
import { requireSteps } from "./free-movement.ts";
import { requireSquares } from "./hexagons.ts";
import { chosenTeam, selection } from "./selection.ts";
import type { Transaction } from "./transaction.ts";

export const NEW_BUILDING_SIDE = 3;

/** Says why not, if the map is too large for one, has no steps or has hexagons. */
export function colonyFits(): boolean {
  const { width, height } = drawing.value.map;
  return (
    requireSteps("A colony") &&
    requireSquares("colony") &&
    allows(Math.max(width, height), LIMITS.colonySide, "cells a side, if it has a colony")
  );
}

/** Keeps a building's corner on the map and its sides within the limits. */
function fitted({ x, y, width, height }: Rect): Rect {
  const { map } = drawing.value;
  const side = (length: number, cells: number): number => clamp(length, 1, Math.min(cells, LIMITS.buildingSide));
  return {
    x: clamp(x, 0, map.width - 1),
    y: clamp(y, 0, map.height - 1),
    width: side(width, map.width),
    height: side(height, map.height),
  };
}

/** A new map comes with marchers, so that something moves. They have no part in a colony, so its first building ends them. */
function dropStarterSquad(scene: Transaction): void {
  const { squads, buildings } = scene.drawing;
  if (buildings.length > 0 || !hasOnlyStarterSquad(scene.drawing)) return;
  scene.edit({ squads: squads.filter(({ role }) => role !== "marcher") });
  showToast({
    kind: "notice",
    title: "Removed the map's sample marchers",
    detail: "They belong to no team. Squads can be added again in the Field view.",
  });
}

/** Returns its id. */
export function addBuilding(scene: Transaction, at: Point, side = NEW_BUILDING_SIDE): number | null {
  const { buildings } = scene.drawing;
  if (!colonyFits() || !allows(buildings.length + 1, LIMITS.sites, "buildings")) return null;
  dropStarterSquad(scene);
  const id = freeId(buildings);
  const area = fitted({ ...at, width: side, height: side });
  scene.edit({ buildings: [...buildings, { id, team: chosenTeam.value, area, wants: ["wood", "wheat"], hires: 8 }] });
  selection.value = { kind: "building", id };
  return id;
}

export function editBuilding(id: number, changes: Partial<SceneBuilding>, undoKey?: unknown): void {
  const changed = (old: SceneBuilding): SceneBuilding =>
    old.id === id ? { ...old, ...changes, area: fitted(changes.area ?? old.area) } : old;
  edit(({ buildings }) => ({ buildings: buildings.map(changed) }), undoKey);
}

export function removeBuilding(id: number): void {
  edit(({ buildings }) => ({ buildings: buildings.filter((building) => building.id !== id) }));
}

/** Returns its id. */
export function addFlag(scene: Transaction, at: Point, kind: SceneFlag["kind"]): number | null {
  const { flags } = scene.drawing;
  if (!colonyFits() || !allows(flags.length + 1, LIMITS.sites, "flags")) return null;
  const id = freeId(flags);
  scene.edit({ flags: [...flags, { id, team: chosenTeam.value, kind, at, radius: 4, hires: 4 }] });
  selection.value = { kind: "flag", id };
  return id;
}

export function editFlag(id: number, changes: Partial<SceneFlag>, undoKey?: unknown): void {
  edit(({ flags }) => ({ flags: flags.map((flag) => (flag.id === id ? { ...flag, ...changes } : flag)) }), undoKey);
}

export function removeFlag(id: number): void {
  edit(({ flags }) => ({ flags: flags.filter((flag) => flag.id !== id) }));
}
