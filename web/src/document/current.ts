// The document that this page has open, and the way from one to the next.
import { batch, computed, effect, type ReadonlySignal, type Signal, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import { contentsSchema } from "#wasm/scene/schema.ts";
import { connection, forward, type Queries, unlessAborted } from "../engine/connection.ts";
import { closeAllDialogs } from "../ui/dialog.ts";
import { dismissSceneToasts, showError } from "../ui/toasts.ts";
import type { Drawing } from "../worker/protocol.ts";
import { type Command, SceneDocument } from "./document.ts";
import { type ClosedDocument, type Direction, History, opposite } from "./history.ts";
import { type TrackedScene, trackNew } from "./tracked-scene.ts";
import type { Transaction } from "./transaction.ts";

function unopened(tracked: TrackedScene): ClosedDocument {
  const { view: _view, ...drawing } = tracked.scene;
  return { tracked, drawing, history: new History() };
}

const none = new Uint16Array();
const NO_LAYERS = {
  resource: none,
  amount: none,
  forbidden: none,
  guard: none,
  clear: none,
  oneWay: none,
  weight: new Float32Array(),
};
/** One empty cell, which stands until the first scene is opened. */
const PLACEHOLDER = new SceneDocument(
  unopened(
    trackNew({
      ...v.parse(contentsSchema, {}),
      map: { width: 1, height: 1, terrain: new Uint8Array(1), ...NO_LAYERS },
    }),
  ),
);

const opened = signal(PLACEHOLDER);
const openListeners: (() => void)[] = [];

export const currentDocument: ReadonlySignal<SceneDocument> = opened;
export const drawing = computed(() => opened.value.drawing.value);
/** The drawing without the drag that is under way. A cancelled drag leaves it the same object. */
export const committedDrawing = computed(() => opened.value.committed.value);
/** Changes with the document, and when its whole map is replaced. */
export const mapSerial = computed(() => opened.value.mapSerial);

/**
 * See SceneDocument.run. After its first await, a command must not wait for another, which would wait for it.
 * The caller must report a failure.
 */
export const attempt = <T>(command: Command<T>, undoKey?: unknown): Promise<T> => opened.peek().run(command, undoKey);

/** As attempt(), but a failure is shown to the user under the title `failure`, and gives undefined. */
export function run<T>(
  command: Command<T>,
  { undoKey, failure = "Could not make that change" }: { undoKey?: unknown; failure?: string } = {},
): Promise<T | undefined> {
  return attempt(command, undoKey).catch((error) => void showError(failure, error));
}

/** Replaces the parts that `change` returns, if any. It gets the drawing as it is when its turn comes. */
export function edit(change: (now: Drawing) => Partial<Drawing> | null | undefined, undoKey?: unknown): void {
  const command = (scene: Transaction): void => {
    const parts = change(scene.drawing);
    if (parts) scene.edit(parts);
  };
  void run(command, { undoKey });
}

/** The drawing once all the commands so far have ended. */
export const settledDrawing = (): Promise<Drawing> => attempt((scene) => scene.drawing);

/** Asks the worker about the map that it has now. If that map goes first, the answer is aborted. */
export const ask = forward<Queries>(
  () => connection.queries,
  (reply) => opened.peek().awaitAnswer(reply),
);

/** For other work on the open scene's behalf. It is aborted if the scene is left first. */
export const whileOpen = <T>(work: Promise<T>): Promise<T> => unlessAborted(work, opened.peek().signal);

/** Calls `listener` as each document opens, before anything is drawn. */
export function onOpen(listener: () => void): void {
  openListeners.push(listener);
}

/**
 * State that belongs to the scene, and starts afresh with each. `check` corrects it after every command, undo
 * included, and as a scene opens, when there is no drawing `before`. Call it only at module level: its listeners are
 * never removed.
 */
export function sceneSignal<T>(initial: T, check?: (value: T, now: Drawing, before?: Drawing) => T): Signal<T> {
  const state = signal(initial);
  let before: Drawing | undefined;
  onOpen(() => {
    state.value = initial;
    before = undefined;
  });
  if (!check) return state;
  effect(() => {
    const now = committedDrawing.value;
    untracked(() => (state.value = check(state.value, now, before)));
    before = now;
  });
  return state;
}

/** Calls `work` as soon as no command is under way or waiting. */
export async function whenIdle<T>(work: () => T): Promise<T> {
  while (opened.peek().busy) await Promise.resolve().then(settledDrawing);
  return batch(work);
}

/** `direction` is the way through the history in which `next` lies. */
function switchTo(next: ClosedDocument, direction: Direction): void {
  const old = opened.peek();
  if (old !== PLACEHOLDER) {
    old.history.beyond[direction].value = null;
    next.history.beyond[opposite(direction)].value = old.close();
    next.history.trim();
    closeAllDialogs();
    dismissSceneToasts();
  }
  opened.value = new SceneDocument(next);
  void opened.peek().load();
  for (const listener of openListeners) listener();
  connection.invalidate();
}

/** Call it within whenIdle(). Undo leads back to the scene that it replaces. */
export function openDocument(tracked: TrackedScene): void {
  opened.peek().history.dropRedo();
  switchTo(unopened(tracked), "redo");
}

/** `leaving` says whether it may go on into another scene. */
export function canTravel(direction: Direction, leaving = true): boolean {
  const { history } = opened.value;
  return history.has(direction, leaving) || (leaving && history.beyond[direction].value !== null);
}

export async function travel(direction: Direction, leaving = true): Promise<void> {
  const from = opened.peek();
  if ((await from.travel(direction, leaving)) || !leaving) return;
  await whenIdle(() => {
    const next = from.history.beyond[direction].peek();
    if (next && opened.peek() === from && !from.history.has(direction)) switchTo(next, direction);
  });
}
