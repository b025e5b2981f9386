// How the drawing is being looked at. A link keeps this; undo leaves it alone.

import { computed, effect, signal } from "@preact/signals";
import type { Point } from "#wasm/engine.ts";
import { PROBLEM_FACTS } from "#wasm/scene/problems.ts";
import type { Pane, SceneView } from "#wasm/scene/schema.ts";
import { teamsOf } from "#wasm/scene/world.ts";
import { committedDrawing, drawing, sceneSignal } from "./current.ts";
import { VIEWS } from "./views.ts";

export type View = Omit<SceneView, "camera" | "step" | "tick" | "build">;

export const view = signal<View>({
  mode: "field",
  squad: null,
  field: null,
  congestion: false,
  jams: false,
  heat: true,
  contours: true,
  arrows: false,
  routes: true,
  range: null,
  fieldOfView: false,
  diagram: false,
  predict: false,
  lessonStep: null,
});
export const activeView = computed(() => VIEWS[view.value.mode]);

/** The cell under the pointer, or the one last tapped. */
export const hoveredCell = sceneSignal<Point | null>(null);
/** The city or board under the pointer. */
export const hoveredState = sceneSignal<number | null>(null);

const chosenPane = sceneSignal<{ index: number; pane?: Pane }>({ index: 0 });
/** The pane that the panel describes. The choice follows it when a pane before it is removed or brought back. */
export const focusedPane = computed(() => {
  const { panes } = drawing.value.search;
  const { index, pane } = chosenPane.value;
  return pane && panes.includes(pane) ? panes.indexOf(pane) : Math.min(index, panes.length - 1);
});
/** The pane that holds the pointer or the keyboard's cursor. */
export const hoveredPane = sceneSignal<number | null>(null);

/** False for the Lab, the road map and the puzzle. */
export const showsMap = computed(() =>
  activeView.value.plays === "search"
    ? PROBLEM_FACTS[drawing.value.search.problem].onMap
    : activeView.value.plays !== null,
);

export const wantsDiagram = computed(() => view.value.diagram && showsMap.value && activeView.value.hasDiagramLook);

/** A lesson's step shows a field, a colony or a search. */
export const canCapture = computed(() => activeView.value.plays !== null);

/** The step of the lesson that is being read. Undo may have removed it. */
export const stepBeingRead = computed(() => {
  const { lessonStep } = view.value;
  return lessonStep !== null && lessonStep < drawing.value.lesson.length ? lessonStep : null;
});

export const marchers = computed(() => drawing.value.squads.filter(({ role }) => role === "marcher"));

/** The squad whose field is drawn. */
export const shownSquad = computed(() => {
  const squads = marchers.value;
  return squads.find(({ id }) => id === view.value.squad) ?? squads[0];
});

export function setView(changes: Partial<View>): void {
  view.value = { ...view.value, ...changes };
}

// Ids are given out again, so the colony's chosen field must not pass to the next site or team that gets one.
effect(() => {
  const [now, { field }] = [committedDrawing.value, view.peek()];
  if (!field || field.purpose === "goal" || field.purpose === "flee") return;
  const kind = field.purpose === "round-trip" ? "building" : field.purpose;
  const siteGone = (kind === "building" || kind === "flag") && !now[`${kind}s`].some(({ id }) => id === field.site);
  if (siteGone || !teamsOf(now).includes(field.team)) view.value = { ...view.peek(), field: null };
});

export function focusPane(index: number): void {
  chosenPane.value = { index, pane: drawing.peek().search.panes[index] };
}

/** A finger cannot hover, so the state that it last touched stays in the panel. */
export function leaveState({ pointerType }: PointerEvent): void {
  if (pointerType !== "touch") hoveredState.value = null;
}
