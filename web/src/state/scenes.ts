// Whole scenes, in and out: links, kept scenes, examples and new maps.

import { batch } from "@preact/signals";
import type { Terrain } from "#wasm/engine.ts";
import type { Scene } from "#wasm/scene/schema.ts";
import { embedded, hasLink, remember, rememberedIds } from "./address.ts";
import { assignPlace, newPlace, type Place, placeOf, rememberPlace, startAutosave } from "./autosave.ts";
import { region } from "./camera.ts";
import { drawing, load, settledDrawing } from "./drawing.ts";
import { engine } from "./engine.ts";
import { readExample } from "./examples.ts";
import { runClock } from "./run-clock.ts";
import { END, searchClock } from "./search-clock.ts";
import { findKept, type Kept, listKept } from "./shelf.ts";
import { showError } from "./toasts.ts";
import { takeTool } from "./tool.ts";
import { focusPane, hoveredCell, hoveredState, mode, prefersStillness, usesTouch, view } from "./view.ts";

const OPENING_EXAMPLE = "swim-or-walk";

export async function currentScene(): Promise<Scene> {
  const moment = searchClock.moment.value;
  // A search that is playing plays for whoever opens it, too.
  const held = !searchClock.playing.value && (mode.value === "search" || moment.expansion > 0);
  const step = held ? moment : null;
  return { ...(await settledDrawing()), view: { ...view.value, camera: region.value, step } };
}

function show({ view: { camera, step, ...shown }, ...next }: Scene): void {
  batch(() => {
    load(next);
    view.value = shown;
    region.value = camera;
    hoveredCell.value = hoveredState.value = null;
    focusPane(0);
    // A finger cannot hover, so a tap has to ask about a cell, not wall it in.
    if (shown.mode === "search" && usesTouch()) takeTool("select");
    runClock.playing.value = !prefersStillness();
    runClock.sendWave();
    // A link made at one step opens at that step.
    searchClock.reset(step ?? (prefersStillness() ? END : { expansion: 0, neighbours: null }));
    searchClock.playing.value = step === null && !prefersStillness();
  });
}

let newestOpening = 0;

interface Origin {
  /** Where on the shelf it is kept, if it already is. */
  place?: Place;
  /** Whether the page's address holds it. */
  addressed?: boolean;
}

/** Whatever goes wrong, the open scene stays, as it does if `read` gives null. Returns whether it was replaced. */
export async function openScene(
  what: string,
  read: () => Promise<Scene | null>,
  { place, addressed }: Origin = {},
): Promise<boolean> {
  const opening = ++newestOpening;
  try {
    const scene = await read();
    if (!scene || opening !== newestOpening) return false;
    if (drawing) await settledDrawing();
    if (!addressed && !embedded) remember(rememberedIds(), { dropLink: true });
    assignPlace(scene, place ?? newPlace());
    show(scene);
    return true;
  } catch (error) {
    showError(`Could not open ${what}`, error);
    return false;
  }
}

/** A bare map opens in the view that the user is in. A colony brings its own. */
export function inPresentView(scene: Scene): Scene {
  return scene.view.mode === "colony" ? scene : { ...scene, view: { ...scene.view, mode: mode.value } };
}

export async function openKept(kept: Kept): Promise<boolean> {
  return openScene("the saved scene", () => engine.files.readLink(kept.link), { place: await placeOf(kept) });
}

export function openExample(file: string): Promise<boolean> {
  return openScene("the example", () => readExample(file));
}

export function openBlank(width: number, height: number, fill: Terrain): Promise<boolean> {
  return openScene("a new map", async () => inPresentView(await engine.files.blankScene(width, height, fill)));
}

/** What this entry in the tab's history showed last, or else the link in its address. */
async function openAddress(): Promise<boolean> {
  const link = hasLink() && location.href;
  const kept = await findKept(rememberedIds());
  if (kept && (kept.edited || !link)) return openKept(kept);
  if (!link) return false;
  const place = kept && (await placeOf(kept));
  return openScene("the link", () => engine.files.readLink(link), { place, addressed: true });
}

async function openLastDrawing(): Promise<boolean> {
  const kept = (await listKept()).find(({ edited }) => edited);
  return kept !== undefined && openKept(kept);
}

export async function openFirstScene(): Promise<void> {
  const opened = (await openAddress()) || (await openLastDrawing()) || (await openExample(OPENING_EXAMPLE));
  if (!opened) await openBlank(64, 48, "plain");
  if (!embedded) startAutosave();
  // It also fires when a link is put in the address bar of an open tab.
  addEventListener("popstate", async () => (await openAddress()) || rememberPlace());
}
