// A drawing, and the only ways to change it. The engine holds a copy, which these keep in step.
import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import type { Stroke } from "#wasm/engine.ts";
import { contentsSchema } from "#wasm/scene/schema.ts";
import type { EngineClient } from "../engine/engine.ts";
import { showError } from "../ui/toasts.ts";
import type { Drawing } from "../worker/protocol.ts";
import { type Change, History, resolve, type SideEffect } from "./history.ts";

/** As the `gesture` of an edit: it shows at once, but counts only when commitDraft() is called. */
export const DRAFT = Symbol("draft");

const NO_LAYER = new Uint16Array();
const NO_LAYERS = {
  resource: NO_LAYER,
  amount: NO_LAYER,
  forbidden: NO_LAYER,
  guard: NO_LAYER,
  clear: NO_LAYER,
  oneWay: NO_LAYER,
};
const { view: _view, ...DEFAULTS } = v.parse(contentsSchema, {});
/** One empty cell, which stands until the first load(). */
const NO_DRAWING: Drawing = { ...DEFAULTS, map: { width: 1, height: 1, terrain: new Uint8Array(1), ...NO_LAYERS } };

export function createDocument(engine: Pick<EngineClient, "session" | "invalidate" | "rejectOnCrash">) {
  const drawing = signal(NO_DRAWING);
  const history = new History();
  /** Rises when a different map takes the place of the open one. */
  const mapSerial = signal(0);
  const withoutDraft = signal<Drawing | null>(null);
  /** The drawing without the drag that is under way. A cancelled drag leaves it the same object. */
  const committedDrawing = computed(() => withoutDraft.value ?? drawing.value);
  /** Cells are edited in the worker. This settles when the page has heard of every finished edit. */
  let mapSettled: Promise<unknown> = Promise.resolve();

  function apply(change: Change, { fromWorker = false, draft = false } = {}): Change {
    const { parts, inverse } = resolve(drawing.value, change);
    batch(() => {
      if (draft) withoutDraft.value ??= drawing.value;
      else if (withoutDraft.value) withoutDraft.value = { ...withoutDraft.value, ...parts };
      drawing.value = { ...drawing.value, ...parts };
      if ("parts" in change && parts.map) {
        void engine.session.load(drawing.value);
        mapSerial.value++;
      } else if (!fromWorker) {
        void ("patches" in change ? engine.session.editor.paste(change.patches) : engine.session.update(parts));
      }
      engine.invalidate();
    });
    return inverse;
  }

  /** The parts that the draft has replaced, as they were. */
  function replacedByDraft(): Partial<Drawing> {
    const shown: Record<string, unknown> = drawing.value;
    return Object.fromEntries(Object.entries(withoutDraft.value ?? {}).filter(([key, part]) => part !== shown[key]));
  }

  /** Edits with the same `gesture`, one after another, are one undo. */
  function edit(parts: Partial<Drawing>, gesture?: unknown, sideEffect?: SideEffect): void {
    if (gesture === DRAFT) {
      apply({ parts }, { draft: true });
      return;
    }
    // These parts were made from the draft's, so the draft can no longer be taken back alone.
    if (Object.keys(replacedByDraft()).some((key) => key in parts)) commitDraft();
    history.record(apply({ parts }), gesture, sideEffect);
  }

  /** Makes one undo of the draft. */
  function commitDraft(): void {
    const parts = replacedByDraft();
    if (Object.keys(parts).length > 0) history.record({ parts });
    withoutDraft.value = null;
  }

  function discardDraft(): void {
    if (!withoutDraft.value) return;
    void engine.session.update(replacedByDraft());
    batch(() => {
      drawing.value = committedDrawing.value;
      withoutDraft.value = null;
      engine.invalidate();
    });
  }

  /** Undo brings back the drawing that it replaces. */
  function load(next: Drawing, sideEffect?: SideEffect): void {
    if (drawing.value !== NO_DRAWING) {
      edit(next, undefined, sideEffect);
    } else {
      drawing.value = next;
      void engine.session.load(next);
    }
  }

  function paint(stroke: Stroke): void {
    void engine.session.editor.paint(stroke);
    engine.invalidate();
  }

  async function recordPatches(gesture?: unknown, sideEffect?: SideEffect): Promise<void> {
    const serial = mapSerial.value;
    // If the worker dies first, the stroke dies with it.
    const patches = await engine.rejectOnCrash(engine.session.editor.takePatches()).catch(() => []);
    if (patches.length === 0 || serial !== mapSerial.value) return;
    history.record(apply({ patches }, { fromWorker: true }), gesture, sideEffect);
  }

  /** Makes one undo of all the changes to cells since the last call, together with the last edit if it had this `gesture`. */
  function endMapEdit({ gesture }: { gesture?: unknown } = {}): void {
    mapSettled = Promise.all([mapSettled, recordPatches(gesture)]).then(() => {});
  }

  /** For an edit to cells that depends on the outcome of those before it. `record` makes one undo of what it has done. */
  function queueMapEdit(work: (record: (sideEffect: SideEffect) => Promise<void>) => Promise<void>): void {
    const serial = mapSerial.value;
    const run = async (): Promise<void> => {
      if (serial === mapSerial.value) await work((sideEffect) => recordPatches(undefined, sideEffect));
    };
    mapSettled = mapSettled.then(run).catch((error) => showError("Could not edit the cells", error));
  }

  async function settledDrawing(): Promise<Drawing> {
    await mapSettled;
    return drawing.value;
  }

  async function travel(direction: "undo" | "redo"): Promise<void> {
    await mapSettled;
    batch(() => {
      commitDraft();
      history.travel(direction, apply);
    });
  }

  return {
    drawing,
    committedDrawing,
    history,
    mapSerial,
    edit,
    commitDraft,
    discardDraft,
    load,
    paint,
    endMapEdit,
    queueMapEdit,
    settledDrawing,
    travel,
  };
}
