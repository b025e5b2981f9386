// Keeps the open scene on the shelf. Each map that is opened has its own place there, and one tab alone writes to it.
import { effect, untracked } from "@preact/signals";
import type { MapData } from "#wasm/engine.ts";
import type { Scene } from "#wasm/scene/schema.ts";
import { embedded, remember } from "./address.ts";
import { region } from "./camera.ts";
import { drawing, mapSerial } from "./drawing.ts";
import { writeLink } from "./engine.ts";
import { forgetOldVisits, type Kept, keep } from "./shelf.ts";
import { showError } from "./toasts.ts";
import { view } from "./view.ts";

export interface Place {
  id: string;
  edited: boolean;
  /** Another tab's place, which holds this scene for as long as it is not edited here. */
  copyOf?: string;
}

const PAUSE_MS = 100;
/** Packing a large map takes a while, so it is done less often: every 4 s at the most cells. */
const PAUSE_MS_PER_CELL = 1 / 4096;

/** Undo can bring an earlier map back, and its place with it. */
const places = new WeakMap<MapData, Place>();
const claimed = new Set<string>();
const unsaved = new Map<Place, Scene>();
/** Those with edits that are not stored yet. */
const atRisk = new Set<Place>();
let current: Place | undefined;
let saving = false;

/** Holds the id for as long as this tab lives. False if another tab does, or if there is no telling. */
function claim(id: string): Promise<boolean> {
  if (claimed.has(id)) return Promise.resolve(true);
  if (embedded || !navigator.locks) return Promise.resolve(false);
  return new Promise((resolve) => {
    const hold = (lock: Lock | null): Promise<never> | null => {
      if (lock) claimed.add(id);
      resolve(lock !== null);
      return lock && new Promise(() => {});
    };
    navigator.locks.request(`wayfield:${id}`, { ifAvailable: true }, hold).catch(() => resolve(false));
  });
}

export function newPlace(edited = false): Place {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  void claim(id);
  return { id, edited };
}

export async function placeOf({ id, edited }: Kept): Promise<Place> {
  return (await claim(id)) ? { id, edited } : { ...newPlace(), copyOf: id };
}

/** Call it before the scene is shown. */
export function assignPlace({ map }: Scene, place: Place): void {
  places.set(map, place);
}

export function isOpen(id: string): boolean {
  return id === (current?.copyOf ?? current?.id);
}

export function rememberPlace(): void {
  if (current) remember([current.id, current.copyOf ?? []].flat(), { dropLink: current.edited });
}

async function save(place: Place, scene: Scene): Promise<void> {
  const { width, height } = scene.map;
  const link = await writeLink(scene);
  const { id, edited } = place;
  const stored = await keep({ id, edited, title: scene.title, width, height, savedAt: Date.now(), link });
  if (stored && !unsaved.has(place)) atRisk.delete(place);
}

async function saveAll(): Promise<void> {
  if (saving) return;
  saving = true;
  // A Map's loop also reaches what is added while it runs.
  for (const [place, scene] of unsaved) {
    unsaved.delete(place);
    await save(place, scene).catch((error) => showError("Could not autosave", error));
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS + scene.map.terrain.length * PAUSE_MS_PER_CELL));
  }
  saving = false;
}

export function startAutosave(): void {
  let last = { drawn: drawing.peek(), serial: -1 };
  effect(() => {
    const [drawn, serial] = [drawing.value, mapSerial.value];
    const scene = { ...drawn, view: { ...view.value, camera: region.value, step: null } };
    const replaced = serial !== last.serial;
    // A map with no place was made here, by a generator or a resize.
    const place = (replaced ? places.get(drawn.map) : current) ?? newPlace(true);
    if (!replaced && drawn !== last.drawn) Object.assign(place, { edited: true, copyOf: undefined });
    if (place.edited && drawn !== last.drawn) atRisk.add(place);
    places.set(drawn.map, place);
    current = place;
    last = { drawn, serial };
    rememberPlace();
    if (place.copyOf) return;
    unsaved.set(place, scene);
    untracked(() => void saveAll());
  });
  addEventListener("beforeunload", (event) => current && atRisk.has(current) && event.preventDefault());
  void forgetOldVisits();
}
