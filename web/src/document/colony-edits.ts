// Edits to buildings and flags.
import type { Point, Rect } from "#wasm/engine.ts";
import { LIMITS } from "#wasm/limits.ts";
import { hasOnlyStarterSquad } from "#wasm/scene/default-units.ts";
import type { SceneBuilding, SceneFlag } from "#wasm/scene/schema.ts";
import { teamsOf } from "#wasm/scene/world.ts";
import { clamp } from "../ui/clamp.ts";
import { showToast } from "../ui/toasts.ts";
import { drawing, edit } from "./current.ts";
import { allows, freeId } from "./edits.ts";
import { chosenTeam, selection } from "./selection.ts";
import { setView, view } from "./view.ts";

export const NEW_BUILDING_SIDE = 3;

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

/** A new map comes with marchers, so that something moves. They have no part in a colony, so its first building ends them. */
function dropStarterSquad(gesture: unknown): void {
  const { squads, buildings } = drawing.value;
  if (buildings.length > 0 || !hasOnlyStarterSquad(drawing.value)) return;
  edit({ squads: squads.filter(({ role }) => role !== "marcher") }, gesture);
  showToast({
    kind: "notice",
    title: "Removed the map's sample marchers",
    detail: "They belong to no team. Squads can be added again in the Field view.",
  });
}

/** Returns its id. */
export function addBuilding(at: Point, gesture: unknown = Symbol(), side = NEW_BUILDING_SIDE): number | null {
  const { buildings } = drawing.value;
  if (!colonyFits() || !allows(buildings.length + 1, LIMITS.sites, "buildings")) return null;
  dropStarterSquad(gesture);
  const id = freeId(buildings);
  const area = fitted({ ...at, width: side, height: side });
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

/** The ids are given out again, so what was chosen must not pass to the next thing that gets one. */
export function forgetRemoved(): void {
  const { buildings, flags } = drawing.value;
  const isGone = (kind: "building" | "flag", id: number): boolean =>
    !(kind === "flag" ? flags : buildings).some((site) => site.id === id);
  const chosen = selection.value;
  if (chosen && chosen.kind !== "unit" && isGone(chosen.kind, chosen.id)) selection.value = null;

  const { field } = view.value;
  if (!field) return;
  const kind = field.purpose === "round-trip" ? "building" : field.purpose;
  const siteGone = (kind === "building" || kind === "flag") && isGone(kind, field.site);
  if (siteGone || !teamsOf(drawing.value).includes(field.team)) setView({ field: null });
}

export function removeBuilding(id: number): void {
  edit({ buildings: drawing.value.buildings.filter((building) => building.id !== id) });
  forgetRemoved();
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
  forgetRemoved();
}
