// Edits to what stands on the map.
import type { Point } from "#wasm/engine.ts";
import { formatCount } from "#wasm/format.ts";
import { LIMITS } from "#wasm/limits.ts";
import { countUnits } from "#wasm/scene/gate.ts";
import type { Pane, SceneSearch, SceneSquad } from "#wasm/scene/schema.ts";
import { drawing, edit, endTerrainEdit } from "./drawing.ts";
import { engine } from "./engine.ts";
import { showToast } from "./toasts.ts";
import { setView, shownSquad } from "./view.ts";

const NEW_SQUAD_SIZE = 20;

function refuse(limit: number, what: string): false {
  showToast({ kind: "notice", title: `A scene holds at most ${formatCount(limit)} ${what}` });
  return false;
}

export function addGoal(at: Point, group: number, gesture?: unknown): boolean {
  const { goals } = drawing.value;
  if (goals.length >= LIMITS.goals) return refuse(LIMITS.goals, "goals");
  edit({ goals: [...goals, { at, group }] }, gesture);
  return true;
}

export function removeGoal(index: number): void {
  edit({ goals: drawing.value.goals.filter((_, other) => other !== index) });
}

export function addSquad(at: Point, gesture?: unknown): boolean {
  const { squads, goals } = drawing.value;
  const room = LIMITS.units - countUnits(drawing.value);
  if (squads.length >= LIMITS.squads) return refuse(LIMITS.squads, "squads");
  if (room <= 0) return refuse(LIMITS.units, "units");

  // The lowest free id, since the id picks the colour.
  let id = 0;
  while (squads.some((squad) => squad.id === id)) id++;
  const group = shownSquad.value?.group ?? goals[0]?.group ?? 0;
  const size = Math.min(room, NEW_SQUAD_SIZE);
  edit(
    {
      squads: [...squads, { id, name: `Squad ${id + 1}`, at, size, speeds: { walk: 21, swim: 20 }, group, loop: true }],
    },
    gesture,
  );
  setView({ squad: id });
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

export function editSearch(changes: Partial<SceneSearch>, gesture?: unknown): void {
  edit({ search: { ...drawing.value.search, ...changes } }, gesture);
}

export function editPane(index: number, changes: Partial<Pane>): void {
  editSearch({
    panes: drawing.value.search.panes.map((pane, other) => (other === index ? { ...pane, ...changes } : pane)),
  });
}

/** Turns all that the search can enter into plain land. */
export function flattenTerrain(): void {
  void engine.flatten(drawing.value.search.swim);
  endTerrainEdit();
}
