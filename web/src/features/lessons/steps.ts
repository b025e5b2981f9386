// Making, changing and showing a lesson's steps. Each change is one undo.

import { LIMITS } from "#wasm/limits.ts";
import { withMaps, withoutRepeatedMaps } from "#wasm/scene/lesson.ts";
import type { LessonStep, Question } from "#wasm/scene/schema.ts";
import { ask, edit, run, sceneSignal } from "../../document/current.ts";
import { allows } from "../../document/edits.ts";
import type { Transaction } from "../../document/transaction.ts";
import { canCapture } from "../../document/view.ts";
import { engine } from "../../engine/engine.ts";
import { runFrame } from "../../engine/frames.ts";
import { currentView } from "../../scenes/scene-view.ts";
import { markAsStep } from "../../scenes/steps.ts";
import { clock } from "../../stage/playback/commands.ts";
import { runClock } from "../../stage/playback/run-clock.ts";
import { showToast } from "../../ui/toasts.ts";
import type { Drawing } from "../../worker/protocol.ts";
import { expectedOf } from "./expected.ts";

/** The step whose text is being written. */
export const openStep = sceneSignal<number | null>(null, (index, { lesson }) =>
  index !== null && index < lesson.length ? index : null,
);

/** `change` gets every step with its map. */
function changeSteps(scene: Transaction, change: (steps: LessonStep[]) => LessonStep[]): void {
  scene.edit({ lesson: withoutRepeatedMaps(change(withMaps(scene.drawing.lesson))) });
}

/** What is on show; null in the Lab. A paused run is kept as its tick, and is run again to there for each reader. */
async function capture(drawn: Drawing): Promise<Pick<LessonStep, "setup" | "map"> | null> {
  if (!canCapture.value) return null;
  const scene = { ...drawn, view: currentView() };
  const paused = clock() === runClock && !runClock.playing.value;
  const tick = paused ? { tick: Math.min(runClock.tick.value, LIMITS.tick) } : {};
  if (paused && runFrame.value?.editedMidRun) {
    const detail =
      "It was edited while it ran, so its units may stand elsewhere. Start a new run to see what readers will.";
    showToast({ kind: "notice", title: "The step runs this scene from the start", detail });
  }
  markAsStep(scene);
  return engine.files.captureStep({
    ...scene,
    lesson: [],
    view: { ...scene.view, predict: false, ...tick },
  });
}

export function addStep(): Promise<void> {
  return run(
    async (scene) => {
      const shown = await capture(scene.drawing);
      const count = scene.drawing.lesson.length;
      if (!shown || !allows(count + 1, LIMITS.steps, "steps")) return;
      changeSteps(scene, (steps) => [...steps, { title: "", text: "", question: null, ...shown }]);
      openStep.value = count;
    },
    { failure: "Could not add the step" },
  );
}

export function recaptureStep(index: number): Promise<void> {
  return run(
    async (scene) => {
      const shown = await capture(scene.drawing);
      const old = scene.drawing.lesson[index];
      if (!shown || !old) return;
      const step = { ...old, ...shown };
      const fault = step.question && (await expectedOf(ask, step, step.question)).fault;
      changeSteps(scene, (steps) => steps.with(index, fault ? { ...step, question: null } : step));
      const detail = fault ? `Its question was removed, since it ${fault}.` : undefined;
      showToast({ kind: fault ? "notice" : "success", title: `Step ${index + 1} now shows this`, detail });
    },
    { failure: "Could not recapture the step" },
  );
}

export function editStep(index: number, changes: Partial<Pick<LessonStep, "title" | "text">>): void {
  const changed = (step: LessonStep, other: number): LessonStep => (other === index ? { ...step, ...changes } : step);
  edit(({ lesson }) => ({ lesson: lesson.map(changed) }), `step ${index} ${Object.keys(changes)}`);
}

/** Returns why nobody could answer it, in which case the step is left as it was. */
export function setQuestion(index: number, question: Question | null): Promise<string | undefined> {
  return run(async (scene) => {
    const step = withMaps(scene.drawing.lesson)[index];
    const fault = step && question && (await expectedOf(ask, step, question)).fault;
    if (step && !fault) changeSteps(scene, (steps) => steps.with(index, { ...step, question }));
    return fault ?? "";
  });
}

/** `opened` is the step to unfold afterwards. */
function rearrange(change: (steps: LessonStep[]) => LessonStep[], opened: number | null): void {
  void run((scene) => changeSteps(scene, change));
  openStep.value = opened;
}

export function moveStep(from: number, to: number): void {
  rearrange((steps) => steps.toSpliced(from, 1).toSpliced(to, 0, ...steps.slice(from, from + 1)), to);
}

export function removeStep(index: number): void {
  rearrange((steps) => steps.toSpliced(index, 1), null);
}
