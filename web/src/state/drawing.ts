// The open drawing, and the only ways to change it. The worker holds a copy, which these keep in step.
import { batch, type Signal, signal } from "@preact/signals";
import type { Stroke } from "#wasm/engine.ts";
import type { Drawing } from "../worker/frames.ts";
import { engine, orDeath, touch } from "./engine.ts";
import { type Change, History, resolve } from "./history.ts";

/** Set by the first load(), before anything is shown. */
export let drawing: Signal<Drawing>;
export const history = new History();
/** Rises when a different map takes the place of the open one. */
export const mapSerial = signal(0);

/** The brush works in the worker, and the page learns what it did when the stroke ends. */
let mapSettled: Promise<void> = Promise.resolve();

function apply(change: Change, { fromWorker = false } = {}): Change {
  const { parts, inverse } = resolve(drawing.value, change);
  batch(() => {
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

/** Edits with the same `gesture`, one after another, are one undo. */
export function edit(parts: Partial<Drawing>, gesture?: unknown): void {
  history.record(apply({ parts }), gesture);
}

export function abandon(gesture: unknown): void {
  history.abandon(gesture, apply);
}

/** Undo brings back the drawing that it replaces. */
export function load(next: Drawing): void {
  if (drawing) {
    edit(next);
  } else {
    drawing = signal(next);
    void engine.load(next);
  }
}

export function paint(stroke: Stroke): void {
  void engine.editor.paint(stroke);
  touch();
}

/** Makes one undo of all the changes to cells since the last call; or, to `discard` them, takes them back. */
export function endMapEdit({ discard = false } = {}): void {
  const serial = mapSerial.value;
  // If the worker dies first, the stroke dies with it.
  mapSettled = orDeath(engine.editor.takePatches())
    .catch(() => [])
    .then((patches) => {
      if (patches.length === 0 || serial !== mapSerial.value) return;
      const inverse = apply({ patches }, { fromWorker: true });
      if (discard) apply(inverse);
      else history.record(inverse);
    });
}

export async function settledDrawing(): Promise<Drawing> {
  await mapSettled;
  return drawing.value;
}

export async function travel(direction: "undo" | "redo"): Promise<void> {
  await mapSettled;
  history.travel(direction, apply);
}
