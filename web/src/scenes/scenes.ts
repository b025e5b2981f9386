// Whole scenes, in and out: links, saved scenes, examples and new maps.

import { effect, untracked } from "@preact/signals";
import type { Moves, Terrain } from "#wasm/engine.ts";
import { InputError } from "#wasm/errors.ts";
import type { Scene } from "#wasm/scene/schema.ts";
import { ask, attempt, currentDocument, onOpen, whenIdle } from "../document/current.ts";
import { cancelHeld } from "../document/hold.ts";
import { pageMode } from "../document/modes.ts";
import { type TrackedScene, trackNew } from "../document/tracked-scene.ts";
import { activeView, stepBeingRead, view } from "../document/view.ts";
import { engine } from "../engine/engine.ts";
import { fit, region } from "../stage/camera.ts";
import { addHistoryEntry, pageAddress } from "../storage/address.ts";
import type { RecentScene } from "../storage/recent-scenes.ts";
import { autosave, recentScenes, watchSaving } from "../storage/saving.ts";
import { isUpright } from "../ui/device.ts";
import { showError } from "../ui/toasts.ts";
import { commitTyping } from "../ui/typing.ts";
import { waitFor } from "../ui/Waiting.tsx";
import type { Drawing } from "../worker/protocol.ts";
import { currentView, showView } from "./scene-view.ts";
import { prepareOpening, stepShownBy, withDraft } from "./steps.ts";

export const OPENING_EXAMPLE = "round-the-lake";
/** These have a second file, turned to fill an upright screen. */
const UPRIGHT_EXAMPLES = [OPENING_EXAMPLE, "swim-or-walk", "colony"];

/** Whoever opens a lesson reads it from the start. */
export function sceneOf(drawn: Drawing): Scene {
  return { ...drawn, view: { ...currentView(), lessonStep: drawn.lesson.length > 0 ? 0 : null } };
}

/** Once all the commands so far have ended. */
export function currentScene(): Promise<Scene> {
  commitTyping();
  return attempt(({ drawing }) => sceneOf(drawing));
}

/** For someone else. A challenge is sent with its player's score, and without the walls that would give it away. */
export function sceneToSend(): Promise<Scene> {
  commitTyping();
  return attempt(async ({ drawing }) => {
    const scene = sceneOf(drawing);
    if (!scene.challenge?.placed.length) return scene;
    return { ...scene, challenge: { ...scene.challenge, placed: [], toBeat: await ask.challengeScore() } };
  });
}

let newestOpening = 0;

/** Whatever goes wrong, the open scene stays, as it does if `read` gives null. Returns whether it gave one to show. */
export async function openTracked(what: string, read: () => Promise<TrackedScene | null>): Promise<boolean> {
  const opening = ++newestOpening;
  commitTyping();
  cancelHeld();
  try {
    // The autosave must know of every edit before it is asked for a scene.
    const tracked = await waitFor(`Opening ${what}`, whenIdle(read));
    if (!tracked) return false;
    const open = await prepareOpening(tracked);
    return await whenIdle(() => {
      if (opening !== newestOpening) return false;
      if (tracked === currentDocument.value.tracked) autosave.open(tracked);
      else open();
      return true;
    });
  } catch (error) {
    showError(`Could not open ${what}`, error);
    return false;
  }
}

/** For a scene with no record yet. `edited` keeps it among the recent scenes for good, as an edit would. */
export function openScene(what: string, read: () => Promise<Scene | null>, { edited = false } = {}): Promise<boolean> {
  return openTracked(what, () => read().then((scene) => scene && trackNew(scene, { edited })));
}

/** A bare map opens in the view that the user is in. A colony brings its own. */
export function inPresentView(scene: Scene): Scene {
  return scene.view.mode === "colony" ? scene : { ...scene, view: { ...scene.view, mode: activeView.value.id } };
}

export function openRecent(recent: RecentScene): Promise<boolean> {
  return openTracked("the saved scene", async () => {
    const tracked = await recentScenes.read(recent);
    if (!tracked) throw new InputError("It has been removed in another tab.");
    return tracked;
  });
}

/** `file` is the name of one in public/examples, without its extension. */
export async function readExample(file: string): Promise<Scene> {
  const response = await fetch(`examples/${file}.wayfield.json`);
  if (!response.ok) throw new InputError(`The server answered ${response.status}.`);
  return (await engine.files.readFile(await response.blob(), file)).scene;
}

/** With `newHistoryEntry`, the browser's Back returns to the scene that is open now. */
export function openExample(file: string, { newHistoryEntry = false } = {}): Promise<boolean> {
  const upright = UPRIGHT_EXAMPLES.includes(file) && isUpright();
  return openScene("the example", async () => {
    const scene = await readExample(upright ? `${file}-upright` : file);
    if (newHistoryEntry) addHistoryEntry();
    return scene;
  });
}

export function openBlank(width: number, height: number, fill: Terrain, moves?: Moves): Promise<boolean> {
  return openScene("a new map", async () => inPresentView(await engine.files.blankScene(width, height, fill, moves)));
}

function openAddress(): Promise<boolean> {
  // Read at once, because an edit that is still under way rewrites it.
  const entry = pageAddress.entry();
  return openTracked(entry.link ? "the link" : "the saved scene", () => recentScenes.readEntry(entry));
}

/** If Back, Forward or a new link leads to no scene, the entry in the history comes to mean the one that is open. */
async function followAddress(): Promise<void> {
  const opening = newestOpening + 1;
  if (await openAddress()) return;
  if (pageMode.value.saves && opening === newestOpening) autosave.open(currentDocument.value.tracked);
}

/** Shows each document as it opens, and hands its changes to the autosave until it closes. */
function followDocument(): void {
  const { tracked, committed, signal } = currentDocument.value;
  showView(tracked.scene.view);
  if (pageMode.value.saves) autosave.open(tracked);
  let size = committed.value.map;
  const stop = effect(() => {
    const { map } = committed.value;
    // A lesson's step brings its own camera.
    if ((map.width !== size.width || map.height !== size.height) && !stepShownBy(committed.value)) fit();
    size = map;
    const shown = { ...view.value, camera: region.value, step: null, lessonStep: stepBeingRead.value };
    const scene = withDraft({ ...committed.value, view: shown });
    // Merely reading a lesson does not count as an edit.
    if (!tracked.edited) tracked.scene = { ...tracked.scene, ...stepShownBy(scene) };
    if (pageMode.peek().saves) untracked(() => autosave.update(tracked, scene));
  });
  signal.addEventListener("abort", stop);
}

export async function openFirstScene(): Promise<void> {
  onOpen(followDocument);
  const opened =
    (await openAddress()) ||
    (pageMode.value.saves && (await openTracked("the saved scene", recentScenes.readLastEdited))) ||
    (await openExample(OPENING_EXAMPLE));
  if (!opened) await openBlank(64, 48, "plain");
  // It also fires when a link is put in the address bar of an open tab.
  addEventListener("popstate", followAddress);
  if (!pageMode.value.saves) return;
  watchSaving();
  void recentScenes.removeOldViews();
}
