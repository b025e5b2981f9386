// Finding, listing and removing saved scenes. What this tab has yet to save comes before the store's older record.
import type { Scene } from "#wasm/scene/schema.ts";
import { hasUnsavedEdits, type TrackedScene, trackNew } from "../document/tracked-scene.ts";
import type { HistoryEntry } from "./address.ts";
import type { Autosave, StorageDependencies } from "./autosave.ts";
import { type SavedScene, summaryOf, trackSaved } from "./scene-store.ts";

export interface RecentScene extends Omit<SavedScene, "revision" | "link"> {
  revision: string | null;
  /** The scene, or its link. */
  contents: Scene | string;
  /** Set if this tab holds edits to it that are not saved. */
  unsaved?: TrackedScene;
  /** "changed" is the scene that is open here, as it has since been saved from somewhere else. */
  status: "closed" | "open" | "changed" | "open elsewhere";
}

export interface RecentScenes {
  /** The newest first. */
  list(): Promise<RecentScene[]>;
  /** Reads it afresh, since a list may be old. Null if it has gone. */
  read(recent: RecentScene): Promise<TrackedScene | null>;
  /** What an entry in the tab's history showed last, or else the link in its address. */
  readEntry(entry: HistoryEntry): Promise<TrackedScene | null>;
  readLastEdited(): Promise<TrackedScene | null>;
  /** Gives false, and leaves it, if a tab has opened or changed it since it was listed. */
  remove(recent: RecentScene): Promise<boolean>;
  /** Cuts the scenes that were only viewed to the last few. */
  removeOldViews(): Promise<void>;
}

const MOST_VIEWED = 10;

export function createRecentScenes(dependencies: StorageDependencies, autosave: Autosave): RecentScenes {
  const { store, locks, current, readLink } = dependencies;

  /** With storage out of order, the app goes on as if it were empty. */
  function reporting<T>(work: Promise<T>, otherwise: T): Promise<T> {
    return work.catch((error) => {
      autosave.failure.value ??= error;
      return otherwise;
    });
  }

  function isShown({ id, revision }: Pick<RecentScene, "id" | "revision">): boolean {
    return current().id === id && current().revision === revision;
  }

  async function unpack(saved: SavedScene): Promise<TrackedScene> {
    return isShown(saved) ? current() : trackSaved(await readLink(saved.link), saved);
  }

  async function list(): Promise<RecentScene[]> {
    const [records, elsewhere] = await Promise.all([
      reporting(store.list(), []),
      reporting(locks.usedByOtherTabs(), new Set<string>()),
    ]);
    const unsaved = autosave.unsaved().filter((tracked) => tracked === current() || hasUnsavedEdits(tracked));
    const statusOf = (saved: SavedScene): RecentScene["status"] => {
      if (saved.id === current().id) return isShown(saved) && !unsaved.includes(current()) ? "open" : "changed";
      return elsewhere.has(saved.id) ? "open elsewhere" : "closed";
    };
    const isOutdated = (saved: SavedScene): boolean =>
      unsaved.some(({ id, revision }) => id === saved.id && revision === saved.revision);
    const scenes: RecentScene[] = [
      ...records
        .filter((saved) => !isOutdated(saved))
        .map((saved) => ({ ...saved, contents: saved.link, status: statusOf(saved) })),
      ...unsaved.map((tracked) => ({
        ...summaryOf(tracked),
        id: tracked.copyId,
        revision: tracked.revision,
        contents: tracked.scene,
        unsaved: tracked,
        status: tracked === current() ? ("open" as const) : ("closed" as const),
      })),
    ];
    return scenes.sort((a, b) => b.savedAt - a.savedAt);
  }

  async function read({ id, unsaved }: RecentScene): Promise<TrackedScene | null> {
    if (unsaved && (unsaved === current() || hasUnsavedEdits(unsaved))) return unsaved;
    const saved = await store.get(unsaved?.id ?? id);
    return saved ? unpack(saved) : null;
  }

  async function readEntry({ link, sceneIds, edited }: HistoryEntry): Promise<TrackedScene | null> {
    const unsaved = autosave.unsaved();
    let saved: SavedScene | undefined;
    for (const id of sceneIds) {
      const inMemory = unsaved.find((tracked) => id === tracked.id || id === tracked.copyId);
      if (inMemory) return inMemory;
      saved = await reporting(store.get(id), undefined);
      if (saved) break;
    }
    if (saved && (saved.edited || !link)) return unpack(saved);
    if (!link) return null;
    // Unlike the record, the link holds the step at which a search was shared.
    const scene = await readLink(link);
    return { ...(saved ? trackSaved(scene, saved) : trackNew(scene, { edited })), link };
  }

  async function remove({ id, revision, unsaved }: RecentScene): Promise<boolean> {
    const isUsed = async (id: string): Promise<boolean> =>
      (await locks.usedByOtherTabs()).has(id) || id === current().id;
    if (!unsaved) return !(await isUsed(id)) && store.replace(id, revision, null);
    if (unsaved === current()) return false;
    // Only the edits go. The record that they started from, if there is one, is listed in their place.
    autosave.discard(unsaved);
    return true;
  }

  return {
    list,
    read,
    readEntry,
    async readLastEdited() {
      const records = (await reporting(store.list(), [])).filter(({ edited }) => edited);
      const [last] = records.sort((a, b) => b.savedAt - a.savedAt);
      return last ? unpack(last) : null;
    },
    remove,
    async removeOldViews() {
      const old = (await list()).filter(({ edited }) => !edited).slice(MOST_VIEWED);
      await reporting(Promise.all(old.map(remove)), []);
    },
  };
}
