// Saves a tab's scenes as they change. A write never replaces a revision that it did not start from: the scene
// becomes a copy instead. Edits that cannot be saved stay in memory, and are tried again.
import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Scene } from "#wasm/scene/schema.ts";
import { hasUnsavedEdits, needsRevision, randomId, sameDrawing, type TrackedScene } from "../document/tracked-scene.ts";
import type { Address } from "./address.ts";
import type { SceneLocks } from "./scene-locks.ts";
import { isLegacy, notAnswering, type SceneStore, summaryOf } from "./scene-store.ts";

export interface StorageDependencies {
  store: SceneStore;
  locks: SceneLocks;
  address: Address;
  /** The scene that is open in this tab. */
  current(): TrackedScene;
  writeLink(scene: Scene): Promise<string>;
  readLink(link: string): Promise<Scene>;
}

export interface Autosave {
  /** Call it as a scene is shown. */
  open(tracked: TrackedScene): void;
  /** Call it when that scene, or the view of it, has changed. */
  update(tracked: TrackedScene, scene: Scene): void;
  /** Those whose drawing is in no record yet. */
  unsaved(): TrackedScene[];
  /** Stops trying to save one. */
  discard(tracked: TrackedScene): void;
  /** Ends the pause between saves. */
  saveNow(): void;
  /** How many scenes would lose edits if the tab closed now. */
  readonly atRisk: ReadonlySignal<number>;
  /** Why storage is not working; null while it is. */
  readonly failure: Signal<unknown>;
}

const PAUSE_MS = 100;
/** Packing a large map takes a while, so it is done less often: every 4 s at the most cells. */
const PAUSE_MS_PER_CELL = 1 / 4096;
const RETRY_MS = 2000;
/** A write that takes longer is reported. It is still waited for, since it may yet be made. */
const SLOW_WRITE_MS = 10_000;

export function createAutosave({ store, locks, address, current, writeLink }: StorageDependencies): Autosave {
  /** Kept so that trying again packs nothing. */
  const links = new WeakMap<Scene, string>();
  /** A scene stays here until its save has ended. */
  const queue = new Set<TrackedScene>();
  const atRisk = signal(0);
  const failure = signal<unknown>(null);
  let saving = false;
  let endPause = (): void => {};

  function updateAddress({ id, copyId, edited, link }: TrackedScene): void {
    address.remember([copyId, id], { keepLink: !edited && link === address.entry().link });
  }

  function queueChanged(): void {
    atRisk.value = [...queue].filter(hasUnsavedEdits).length;
    const stillWriting = [...queue].map(({ id }) => id);
    locks.use(current().id, stillWriting);
  }

  async function save(tracked: TrackedScene): Promise<void> {
    const { scene, edits } = tracked;
    const [summary, changed] = [summaryOf(tracked), needsRevision(tracked)];
    const revision = (!changed && tracked.revision) || randomId();
    const write = async (): Promise<boolean> => {
      const claimed = (await locks.claim(tracked.id)) ?? !isLegacy(tracked.revision);
      if (!claimed && tracked.revision !== null) return false;
      const link = links.get(scene) ?? (await writeLink(scene));
      links.set(scene, link);
      const timer = setTimeout(() => (failure.value ??= notAnswering()), SLOW_WRITE_MS);
      const record = { ...summary, id: tracked.id, revision, link };
      return store.replace(tracked.id, tracked.revision, record).finally(() => clearTimeout(timer));
    };

    while (!(await write())) {
      // Another tab has the record. A new view of it is not worth a copy.
      if (!changed) return;
      Object.assign(tracked, { id: tracked.copyId, copyId: randomId(), revision: null });
      if (tracked === current()) updateAddress(tracked);
    }
    Object.assign(tracked, { revision, savedEdits: edits });
    if (![...queue].some((other) => other !== tracked && hasUnsavedEdits(other))) failure.value = null;
  }

  async function saveQueue(): Promise<void> {
    saving = true;
    // The loop also reaches what is added while it runs.
    for (const tracked of queue) {
      const { scene } = tracked;
      let pauseMs = PAUSE_MS + scene.map.terrain.length * PAUSE_MS_PER_CELL;
      try {
        await save(tracked);
      } catch (error) {
        failure.value ??= error ?? new Error("The write was abandoned.");
        pauseMs += RETRY_MS;
      }
      if (queue.delete(tracked) && (tracked.scene !== scene || hasUnsavedEdits(tracked))) queue.add(tracked);
      queueChanged();
      await new Promise<void>((resolve) => {
        endPause = resolve;
        setTimeout(resolve, pauseMs);
      });
    }
    saving = false;
  }

  function enqueue(tracked: TrackedScene): void {
    if (!tracked.edited) tracked.time = Date.now();
    queue.add(tracked);
    queueChanged();
    if (!saving) void saveQueue();
  }

  return {
    open(tracked) {
      enqueue(tracked);
      updateAddress(tracked);
      endPause();
    },
    update(tracked, scene) {
      if (!sameDrawing(scene, tracked.scene)) {
        const wasEdited = tracked.edited;
        Object.assign(tracked, { edited: true, edits: tracked.edits + 1, time: Date.now() });
        if (!wasEdited) updateAddress(tracked);
      }
      tracked.scene = scene;
      enqueue(tracked);
    },
    unsaved: () => [...queue].filter(needsRevision),
    discard(tracked) {
      // Undo can still bring it back, and it is then saved like any other.
      queue.delete(tracked);
      queueChanged();
    },
    saveNow: () => endPause(),
    atRisk,
    failure,
  };
}
