// Edits to what stands on the map. Those that say how it went need a command's transaction; the rest are commands.

import type { Goal, Point } from "#wasm/engine.ts";
import { formatCount } from "#wasm/format.ts";
import { LIMITS } from "#wasm/limits.ts";
import type { Role } from "#wasm/names.ts";
import { countUnits } from "#wasm/scene/check-scene.ts";
import type { Pane, ScenePortal, SceneSearch, SceneSquad } from "#wasm/scene/schema.ts";
import { showToast } from "../ui/toasts.ts";
import type { Drawing } from "../worker/protocol.ts";
import { edit, run } from "./current.ts";
import { chosenTeam } from "./selection.ts";
import type { Transaction } from "./transaction.ts";
import { setView, shownSquad } from "./view.ts";

const NEW_SQUAD_SIZES: Record<Role, number> = { marcher: 20, worker: 10, warrior: 4 };

/** Names the limit, if `wanted` is past it. */
export function allows(wanted: number, limit: number, what: string): boolean {
  if (wanted > limit) showToast({ kind: "notice", title: `A scene holds at most ${formatCount(limit)} ${what}` });
  return wanted <= limit;
}

/** The same for goals of one group on one cell. Goals of different groups may share a cell. */
export const goalKey = ({ at, group }: Goal): string => `${at.x},${at.y},${group}`;

/** Passes over cells that have a goal of that group. Returns whether any was added. */
export function addGoals(scene: Transaction, cells: Point[], group: number): boolean {
  const { goals } = scene.drawing;
  const taken = new Set(goals.map(goalKey));
  const added = cells.map((at) => ({ at, group })).filter((goal) => !taken.has(goalKey(goal)));
  if (added.length === 0 || !allows(goals.length + added.length, LIMITS.goals, "goals")) return false;
  scene.edit({ goals: [...goals, ...added] });
  return true;
}

/** It stays where it is if that cell has a goal of its group. */
export function moveGoal(index: number, at: Point): void {
  edit(({ goals }) => {
    const moved = goals[index] && { ...goals[index], at };
    return !moved || goals.some((other) => goalKey(other) === goalKey(moved))
      ? null
      : { goals: goals.with(index, moved) };
  });
}

/** With any that a file has stacked under them. */
export function removeGoals(removed: Goal[]): void {
  const keys = new Set(removed.map(goalKey));
  edit(({ goals }) => ({ goals: goals.filter((goal) => !keys.has(goalKey(goal))) }));
}

/** The lowest, since a marching squad's id picks its colour. */
export function freeId(things: { id: number }[]): number {
  const taken = new Set(things.map(({ id }) => id));
  let id = 0;
  while (taken.has(id)) id++;
  return id;
}

/** `unit` names a unit type, for marchers. */
export function addSquad(scene: Transaction, at: Point, role: Role, unit = ""): boolean {
  const { squads, goals } = scene.drawing;
  const units = countUnits(scene.drawing);
  if (!allows(squads.length + 1, LIMITS.squads, "squads") || !allows(units + 1, LIMITS.units, "units")) return false;

  const id = freeId(squads);
  const marching = role === "marcher";
  const side = scene.drawing.unitTypes.find(({ name }) => name === unit)?.size ?? 1;
  const squad: SceneSquad = {
    id,
    name: marching ? unit || `Squad ${id + 1}` : "",
    at,
    size: Math.min(LIMITS.units - units, Math.ceil(NEW_SQUAD_SIZES[role] / side ** 2)),
    speeds: { walk: 21, swim: 20 },
    group: marching ? (shownSquad.value?.group ?? goals[0]?.group ?? 0) : 0,
    loop: true,
    flees: false,
    role,
    team: marching ? 0 : chosenTeam.value,
    unit,
  };
  scene.edit({ squads: [...squads, squad] });
  if (marching) setView({ squad: id });
  return true;
}

/** Adds marchers on open land near a cell, clear of every marker, so that each can be dragged by itself. */
export async function addSquadNear(scene: Transaction, near: Point, unit = ""): Promise<boolean> {
  const site = await scene.editor.suggestSite(near, 3, markedCells(scene.drawing));
  const at = site ? { x: site.x + (site.width >> 1), y: site.y + (site.height >> 1) } : near;
  return addSquad(scene, at, "marcher", unit);
}

export function markedCells({ goals, squads, flags, portals, search }: Drawing): Point[] {
  const ends = portals.flatMap(({ from, to }) => [from, to]);
  return [...[...goals, ...squads, ...flags].map(({ at }) => at), ...ends, ...(search.start ? [search.start] : [])];
}

export function editSquads(ids: number[], changes: Partial<SceneSquad>, undoKey?: unknown): void {
  const changed = (squad: SceneSquad): SceneSquad => (ids.includes(squad.id) ? { ...squad, ...changes } : squad);
  edit(({ squads }) => ({ squads: squads.map(changed) }), undoKey);
}

export function removeSquads(ids: number[]): void {
  edit(({ squads }) => ({ squads: squads.filter(({ id }) => !ids.includes(id)) }));
}

/** Returns whether there was room for it. */
export function addPortal(scene: Transaction, portal: ScenePortal): boolean {
  const { portals } = scene.drawing;
  if (!allows(portals.length + 1, LIMITS.portals, "portals")) return false;
  scene.edit({ portals: [...portals, portal] });
  return true;
}

/** It stays as it is if both ends would lie on one cell. */
export function editPortal(index: number, changes: Partial<ScenePortal>, undoKey?: unknown): void {
  edit(({ portals }) => {
    const next = portals[index] && { ...portals[index], ...changes };
    return next && (next.from.x !== next.to.x || next.from.y !== next.to.y)
      ? { portals: portals.with(index, next) }
      : null;
  }, undoKey);
}

export function removePortal(index: number): void {
  edit(({ portals }) => ({ portals: portals.toSpliced(index, 1) }));
}

/** Changes some of the settings in one part of the drawing. */
export function editSettings<Part extends "rules" | "traffic" | "routing" | "search">(
  part: Part,
  changes: Partial<Drawing[Part]>,
  undoKey?: unknown,
): void {
  edit((now) => ({ [part]: { ...now[part], ...changes } }), undoKey);
}

export function editSearch(changes: Partial<SceneSearch>, undoKey?: unknown): void {
  editSettings("search", changes, undoKey);
}

export function editPane(index: number, changes: Partial<Pane>, undoKey?: unknown): void {
  const changed = (pane: Pane, other: number): Pane => (other === index ? { ...pane, ...changes } : pane);
  edit(({ search }) => ({ search: { ...search, panes: search.panes.map(changed) } }), undoKey);
}

/** Turns all that the search can enter into plain land. */
export function flattenTerrain(): void {
  void run(({ editor, drawing }) => editor.flatten(drawing.search.swim));
}
