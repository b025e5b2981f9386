// Edits to what stands on the map.
import type { Goal, Point } from "#wasm/engine.ts";
import { formatCount } from "#wasm/format.ts";
import { LIMITS } from "#wasm/limits.ts";
import type { Role } from "#wasm/names.ts";
import { countUnits } from "#wasm/scene/gate.ts";
import type { Pane, ScenePortal, SceneSearch, SceneSquad } from "#wasm/scene/schema.ts";
import { engine } from "../engine/engine.ts";
import { showToast } from "../ui/toasts.ts";
import { drawing, edit, endMapEdit } from "./current.ts";
import { chosenTeam } from "./selection.ts";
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
export function addGoals(cells: Point[], group: number, gesture?: unknown): boolean {
  const { goals } = drawing.value;
  const taken = new Set(goals.map(goalKey));
  const added = cells.map((at) => ({ at, group })).filter((goal) => !taken.has(goalKey(goal)));
  if (added.length === 0 || !allows(goals.length + added.length, LIMITS.goals, "goals")) return false;
  edit({ goals: [...goals, ...added] }, gesture);
  return true;
}

/** It stays where it is if that cell has a goal of its group. */
export function moveGoal(index: number, at: Point, gesture?: unknown): void {
  const { goals } = drawing.value;
  const group = goals[index]?.group;
  if (group === undefined) return;
  if (goals.some((other) => other.group === group && other.at.x === at.x && other.at.y === at.y)) return;
  edit({ goals: goals.map((goal, other) => (other === index ? { ...goal, at } : goal)) }, gesture);
}

/** With any that a file has stacked under them. */
export function removeGoals(removed: Goal[], gesture?: unknown): void {
  const keys = new Set(removed.map(goalKey));
  edit({ goals: drawing.value.goals.filter((goal) => !keys.has(goalKey(goal))) }, gesture);
}

/** The lowest, since a marching squad's id picks its colour. */
export function freeId(things: { id: number }[]): number {
  const taken = new Set(things.map(({ id }) => id));
  let id = 0;
  while (taken.has(id)) id++;
  return id;
}

/** `unit` names a unit type, for marchers. */
export function addSquad(at: Point, role: Role, gesture?: unknown, unit = ""): boolean {
  const { squads, goals } = drawing.value;
  const units = countUnits(drawing.value);
  if (!allows(squads.length + 1, LIMITS.squads, "squads") || !allows(units + 1, LIMITS.units, "units")) return false;

  const id = freeId(squads);
  const marching = role === "marcher";
  const side = drawing.value.unitTypes.find(({ name }) => name === unit)?.size ?? 1;
  const squad: SceneSquad = {
    id,
    name: marching ? unit || `Squad ${id + 1}` : "",
    at,
    size: Math.min(LIMITS.units - units, Math.ceil(NEW_SQUAD_SIZES[role] / side ** 2)),
    speeds: { walk: 21, swim: 20 },
    group: marching ? (shownSquad.value?.group ?? goals[0]?.group ?? 0) : 0,
    loop: true,
    role,
    team: marching ? 0 : chosenTeam.value,
    unit,
  };
  edit({ squads: [...squads, squad] }, gesture);
  if (marching) setView({ squad: id });
  return true;
}

export function editSquads(ids: number[], changes: Partial<SceneSquad>, gesture?: unknown): void {
  edit(
    { squads: drawing.value.squads.map((squad) => (ids.includes(squad.id) ? { ...squad, ...changes } : squad)) },
    gesture,
  );
}

export function removeSquads(ids: number[]): void {
  edit({ squads: drawing.value.squads.filter(({ id }) => !ids.includes(id)) });
}

/** Returns whether there was room for it. */
export function addPortal(portal: ScenePortal, gesture?: unknown): boolean {
  const { portals } = drawing.value;
  if (!allows(portals.length + 1, LIMITS.portals, "portals")) return false;
  edit({ portals: [...portals, portal] }, gesture);
  return true;
}

/** It stays as it is if both ends would lie on one cell. */
export function editPortal(index: number, changes: Partial<ScenePortal>, gesture?: unknown): void {
  const { portals } = drawing.value;
  const next = portals[index] && { ...portals[index], ...changes };
  if (next && (next.from.x !== next.to.x || next.from.y !== next.to.y))
    edit({ portals: portals.with(index, next) }, gesture);
}

export function removePortal(index: number): void {
  edit({ portals: drawing.value.portals.toSpliced(index, 1) });
}

export function editSearch(changes: Partial<SceneSearch>, gesture?: unknown): void {
  edit({ search: { ...drawing.value.search, ...changes } }, gesture);
}

export function editPane(index: number, changes: Partial<Pane>, gesture?: unknown): void {
  editSearch(
    {
      panes: drawing.value.search.panes.map((pane, other) => (other === index ? { ...pane, ...changes } : pane)),
    },
    gesture,
  );
}

/** Turns all that the search can enter into plain land. */
export function flattenTerrain(): void {
  void engine.editor.flatten(drawing.value.search.swim);
  endMapEdit();
}
