// The open drawing, and the only ways to change it. The worker holds a copy, which these keep in step.
import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Stroke } from "#wasm/engine.ts";
import type { Drawing } from "../worker/frames.ts";
import { engine, orDeath, touch } from "./engine.ts";
import { type Change, History, resolve, type SideEffect } from "./history.ts";
import { showError } from "./toasts.ts";

/** Set by the first load(), before anything is shown. */
export let drawing: Signal<Drawing>;
export const history = new History();
/** Rises when a different map takes the place of the open one. */
export const mapSerial = signal(0);

/** As the `gesture` of an edit: it shows at once, but counts only when commitDraft() is called. */
export const DRAFT = Symbol("draft");
const withoutDraft = signal<Drawing | null>(null);
/** The drawing without the drag that is under way. A cancelled drag leaves it the same object. */
export const committedDrawing = computed(() => withoutDraft.value ?? drawing.value);

/** Cells are edited in the worker. This settles when the page has heard of every finished edit. */
let mapSettled: Promise<unknown> = Promise.resolve();

function apply(change: Change, { fromWorker = false, draft = false } = {}): Change {
  const { parts, inverse } = resolve(drawing.value, change);
  batch(() => {
    if (draft) withoutDraft.value ??= drawing.value;
    else if (withoutDraft.value) withoutDraft.value = { ...withoutDraft.value, ...parts };
    drawing.value = { ...drawing.value, ...parts };
    if ("parts" in change && parts.map) {
      void engine.load(drawing.value);
      mapSerial.value++;
    } else if (!fromWorker) {
      void ("patches" in change ? engine.editor.paste(change.patches) : engine.update(parts));
    }
    touch();
  });
  return inverse;
}

/** The parts that the draft has replaced, as they were. */
function replacedByDraft(): Partial<Drawing> {
  const shown: Record<string, unknown> = drawing.value;
  return Object.fromEntries(Object.entries(withoutDraft.value ?? {}).filter(([key, part]) => part !== shown[key]));
}

/** Edits with the same `gesture`, one after another, are one undo. */
export function edit(parts: Partial<Drawing>, gesture?: unknown, sideEffect?: SideEffect): void {
  if (gesture === DRAFT) {
    apply({ parts }, { draft: true });
    return;
  }
  // These parts were made from the draft's, so the draft can no longer be taken back alone.
  if (Object.keys(replacedByDraft()).some((key) => key in parts)) commitDraft();
  history.record(apply({ parts }), gesture, sideEffect);
}

/** Makes one undo of the draft. */
export function commitDraft(): void {
  const parts = replacedByDraft();
  if (Object.keys(parts).length > 0) history.record({ parts });
  withoutDraft.value = null;
}

export function discardDraft(): void {
  if (!withoutDraft.value) return;
  void engine.update(replacedByDraft());
  batch(() => {
    drawing.value = committedDrawing.value;
    withoutDraft.value = null;
    touch();
  });
}

/** Undo brings back the drawing that it replaces. */
export function load(next: Drawing, sideEffect?: SideEffect): void {
  if (drawing) {
    edit(next, undefined, sideEffect);
  } else {
    drawing = signal(next);
    void engine.load(next);
  }
}

export function paint(stroke: Stroke): void {
  void engine.editor.paint(stroke);
  touch();
}

async function recordPatches(gesture?: unknown, sideEffect?: SideEffect): Promise<void> {
  const serial = mapSerial.value;
  // If the worker dies first, the stroke dies with it.
  const patches = await orDeath(engine.editor.takePatches()).catch(() => []);
  if (patches.length === 0 || serial !== mapSerial.value) return;
  history.record(apply({ patches }, { fromWorker: true }), gesture, sideEffect);
}

/** Makes one undo of all the changes to cells since the last call, together with the last edit if it had this `gesture`. */
export function endMapEdit({ gesture }: { gesture?: unknown } = {}): void {
  mapSettled = Promise.all([mapSettled, recordPatches(gesture)]).then(() => {});
}

/** For an edit to cells that depends on the outcome of those before it. `record` makes one undo of what it has done. */
export function queueMapEdit(work: (record: (sideEffect: SideEffect) => Promise<void>) => Promise<void>): void {
  const serial = mapSerial.value;
  const run = async (): Promise<void> => {
    if (serial === mapSerial.value) await work((sideEffect) => recordPatches(undefined, sideEffect));
  };
  mapSettled = mapSettled.then(run).catch((error) => showError("Could not edit the cells", error));
}

export async function settledDrawing(): Promise<Drawing> {
  await mapSettled;
  return drawing.value;
}

export async function travel(direction: "undo" | "redo"): Promise<void> {
  await mapSettled;
  batch(() => {
    commitDraft();
    history.travel(direction, apply);
  });
}
