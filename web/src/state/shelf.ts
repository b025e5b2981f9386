// The scenes that this browser keeps. Each is stored as a link, so it comes back through the same gate.
import { createStore, delMany, get, set, values } from "idb-keyval";
import * as v from "valibot";
import { embedded } from "./address.ts";
import { showToast } from "./toasts.ts";

const keptSchema = v.object({
  id: v.string(),
  title: v.string(),
  width: v.number(),
  height: v.number(),
  savedAt: v.number(),
  /** False for a scene that was only looked at. Only those are ever dropped unasked. */
  edited: v.boolean(),
  link: v.string(),
});

export type Kept = v.InferOutput<typeof keptSchema>;
type Store = ReturnType<typeof createStore>;

const MOST_UNEDITED = 10;

let store: Store | undefined;
let warned = false;

/** Gives undefined if the storage fails, and says so the first time. */
async function withStore<T>(work: (store: Store) => Promise<T>): Promise<T | undefined> {
  if (embedded) return undefined;
  try {
    store ??= createStore("wayfield", "scenes");
    return await work(store);
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    const cause = full ? "is full. Remove some recent scenes, or" : "is blocked. Everything else works:";
    const detail = `This browser's storage ${cause} export the scene as a file to keep it.`;
    if (!warned) showToast({ kind: "error", title: "Autosave is not working", detail });
    warned = true;
    return undefined;
  }
}

const isKept = (value: unknown): value is Kept => v.is(keptSchema, value);

/** The newest first. */
export async function listKept(): Promise<Kept[]> {
  const all = (await withStore((store) => values<unknown>(store))) ?? [];
  return all.filter(isKept).sort((a, b) => b.savedAt - a.savedAt);
}

export async function findKept(ids: string[]): Promise<Kept | undefined> {
  return (await withStore((store) => Promise.all(ids.map((id) => get<unknown>(id, store)))))?.find(isKept);
}

/** Returns whether it was stored. */
export async function keep(kept: Kept): Promise<boolean> {
  return (await withStore((store) => set(kept.id, kept, store).then(() => true))) ?? false;
}

export async function forget(ids: string[]): Promise<void> {
  await withStore((store) => delMany(ids, store));
}

export async function forgetOldVisits(): Promise<void> {
  const visits = (await listKept()).filter(({ edited }) => !edited);
  await forget(visits.slice(MOST_UNEDITED).map(({ id }) => id));
}
