// Edits to teams, buildings and flags.
import type { Point, Rect } from "#wasm/engine.ts";
import { LIMITS } from "#wasm/limits.ts";
import type { SceneBuilding, SceneFlag } from "#wasm/scene/schema.ts";
import { teamsOf } from "#wasm/scene/world.ts";
import { clamp, sight } from "./camera.ts";
import { drawing, edit } from "./drawing.ts";
import { addSquad, allows, freeId } from "./edits.ts";
import { chosenTeam, selection } from "./selection.ts";

/** Says why not, if the map is too large for one. */
export function colonyFits(): boolean {
  const { width, height } = drawing.value.map;
  return allows(Math.max(width, height), LIMITS.colonySide, "cells a side, if it has a colony");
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

/** Returns its id. */
export function addBuilding(at: Point, gesture?: unknown): number | null {
  const { buildings } = drawing.value;
  if (!colonyFits() || !allows(buildings.length + 1, LIMITS.sites, "buildings")) return null;
  const id = freeId(buildings);
  const area = fitted({ ...at, width: 3, height: 3 });
  edit(
    { buildings: [...buildings, { id, team: chosenTeam.value, area, wants: ["wood", "wheat"], hires: 8 }] },
    gesture,
  );
  selection.value = { kind: "building", id };
  return id;
}

export function editBuilding(id: number, changes: Partial<SceneBuilding>, gesture?: unknown): void {
  const changed = (old: SceneBuilding): SceneBuilding => ({
    ...old,
    ...changes,
    area: fitted(changes.area ?? old.area),
  });
  edit({ buildings: drawing.value.buildings.map((old) => (old.id === id ? changed(old) : old)) }, gesture);
}

export function removeBuilding(id: number): void {
  edit({ buildings: drawing.value.buildings.filter((building) => building.id !== id) });
}

/** Returns its id. */
export function addFlag(at: Point, kind: SceneFlag["kind"], gesture?: unknown): number | null {
  const { flags } = drawing.value;
  if (!colonyFits() || !allows(flags.length + 1, LIMITS.sites, "flags")) return null;
  const id = freeId(flags);
  edit({ flags: [...flags, { id, team: chosenTeam.value, kind, at, radius: 4, hires: 4 }] }, gesture);
  selection.value = { kind: "flag", id };
  return id;
}

export function editFlag(id: number, changes: Partial<SceneFlag>, gesture?: unknown): void {
  edit({ flags: drawing.value.flags.map((flag) => (flag.id === id ? { ...flag, ...changes } : flag)) }, gesture);
}

export function removeFlag(id: number): void {
  edit({ flags: drawing.value.flags.filter((flag) => flag.id !== id) });
}

/** A home and its workers, somewhere in sight. */
export function addTeam(): void {
  const teams = teamsOf(drawing.value);
  if (!allows(teams.length + 1, LIMITS.teams, "teams")) return;
  chosenTeam.value = freeId(teams.map((id) => ({ id })));
  const { x, y, width, height } = sight.value.cells;
  // Each team starts a golden angle further round, so that no two are put in one place.
  const angle = Math.PI + chosenTeam.value * 2.4;
  const at = {
    x: x + Math.floor(width * (0.5 + 0.33 * Math.cos(angle))),
    y: y + Math.floor(height * (0.5 + 0.33 * Math.sin(angle))),
  };
  const gesture = Symbol();
  if (addBuilding(at, gesture) !== null) addSquad({ x: Math.max(0, at.x - 2), y: at.y }, "worker", gesture);
}

export function removeTeam(team: number): void {
  const { squads, buildings, flags } = drawing.value;
  edit({
    squads: squads.filter((squad) => squad.role === "marcher" || squad.team !== team),
    buildings: buildings.filter((building) => building.team !== team),
    flags: flags.filter((flag) => flag.team !== team),
  });
}
