// Putting a lesson's steps on the stage, without losing a drawing that is in none of them.
import { batch } from "@preact/signals";
import type { MapData } from "#wasm/engine.ts";
import { type StepScene, setupOf } from "#wasm/scene/lesson.ts";
import type { Scene, SceneView } from "#wasm/scene/schema.ts";
import { openDocument, run, sceneSignal } from "../document/current.ts";
import type { TrackedScene } from "../document/tracked-scene.ts";
import type { Transaction } from "../document/transaction.ts";
import { setView, stepBeingRead } from "../document/view.ts";
import { engine } from "../engine/engine.ts";
import type { Drawing } from "../worker/protocol.ts";
import { currentView, showView } from "./scene-view.ts";

type Setup = Omit<StepScene, "view">;

/** A drawing that is in no step, and has made way for one. */
interface Draft {
  scene: StepScene;
  /** It came with the lesson's link or file, or its author pressed Show step or Read it. */
  setAsideBy: "opening" | "showing" | "reading";
}

export const draft = sceneSignal<Draft | null>(null);

const stepSetups = new WeakMap<MapData, Setup>();

export function markAsStep(scene: Scene): void {
  const { view: _view, ...setup } = setupOf(scene);
  stepSetups.set(scene.map, setup);
}

/** The step's setup, if the drawing is a step's and has not been edited since. */
export function stepShownBy(drawn: Drawing): Setup | undefined {
  const setup = stepSetups.get(drawn.map);
  return setup && (Object.keys(setup) as (keyof Setup)[]).every((part) => setup[part] === drawn[part])
    ? setup
    : undefined;
}

/** The scene to save. Steps are in the lesson anyway, so the author's draft takes the place of one that is on show. */
export function withDraft(scene: Scene): Scene {
  const aside = draft.value;
  const showsStep = stepBeingRead.value !== null || stepShownBy(scene);
  return aside && aside.setAsideBy !== "opening" && showsStep ? { ...scene, ...aside.scene } : scene;
}

/** Undo brings back the drawing, its view and the draft, but does not start reading again. */
function replaceSetup(scene: Transaction, { view, ...setup }: StepScene, nextDraft: Draft | null): void {
  const restoring = (shown: SceneView, aside: Draft | null) => (): void => {
    draft.value = aside;
    showView({ ...shown, lessonStep: stepBeingRead.value === null ? null : shown.lessonStep });
  };
  scene.sideEffect = { undo: restoring(currentView(), draft.value), redo: restoring(view, nextDraft) };
  batch(() => {
    scene.edit(setup);
    draft.value = nextDraft;
    showView(view);
  });
}

/** As a reader sees it, or else in the editor. */
export function showStep(index: number, { reading }: { reading: boolean }): Promise<void> {
  return run(
    async (scene) => {
      const shown = { ...scene.drawing, view: currentView() };
      if (!shown.lesson[index]) return;
      const step = await engine.files.sceneOfStep(shown.lesson, index);
      const isDraft = stepBeingRead.value === null && !(await engine.files.isInAStep(shown));
      const aside: Draft | null = isDraft
        ? { scene: setupOf(shown), setAsideBy: reading ? "reading" : "showing" }
        : draft.value;
      markAsStep({ ...shown, ...step });
      replaceSetup(scene, { ...step, view: { ...step.view, lessonStep: reading ? index : null } }, aside);
    },
    { failure: "Could not show the step" },
  );
}

export function showDraft(): Promise<void> {
  return run((scene) => {
    if (draft.value) replaceSetup(scene, draft.value.scene, null);
  });
}

/** The editor gets back the drawing that Read it set aside, or else keeps the step that is on show. */
export function stopReading(): Promise<void> {
  return run(() => (draft.value?.setAsideBy === "reading" ? showDraft() : setView({ lessonStep: null })));
}

/** Returns a function that opens the scene. A lesson opens on its step; a reader's own drawing is kept, at that moment. */
export async function prepareOpening(tracked: TrackedScene): Promise<() => void> {
  const { scene, edited } = tracked;
  const { lessonStep } = scene.view;
  if (lessonStep === null || !scene.lesson[lessonStep]) return () => openDocument(tracked);
  const step = await engine.files.sceneOfStep(scene.lesson, lessonStep);
  const isDraft = !edited && !(await engine.files.isInAStep(scene));
  return () => {
    tracked.scene = { ...scene, ...(edited ? {} : step), view: { ...step.view, lessonStep } };
    if (!edited) markAsStep(tracked.scene);
    openDocument(tracked);
    const own = setupOf({ ...scene, view: { ...scene.view, lessonStep: null } });
    if (isDraft) draft.value = { scene: own, setAsideBy: "opening" };
  };
}
