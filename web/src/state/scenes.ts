// Whole scenes, in and out: links, files, examples and new maps.
import { batch } from "@preact/signals";
import type { Terrain } from "#wasm/engine.ts";
import { InputError } from "#wasm/errors.ts";
import type { Scene } from "#wasm/scene/schema.ts";
import { region } from "./camera.ts";
import { drawing, load, settledDrawing } from "./drawing.ts";
import { engine } from "./engine.ts";
import { runClock } from "./run-clock.ts";
import { END, searchClock } from "./search-clock.ts";
import { showError, showToast } from "./toasts.ts";
import { focusPane, hoveredCell, hoveredState, mode, prefersStillness, view } from "./view.ts";

const OPENING_EXAMPLE = "swim-or-walk";

export async function currentScene(): Promise<Scene> {
  const moment = searchClock.moment.value;
  const step = mode.value === "search" || moment.expansion > 0 ? moment : null;
  return { ...(await settledDrawing()), view: { ...view.value, camera: region.value, step } };
}

function show({ view: { camera, step, ...shown }, ...next }: Scene): void {
  batch(() => {
    load(next);
    view.value = shown;
    region.value = camera;
    hoveredCell.value = hoveredState.value = null;
    focusPane(0);
    runClock.playing.value = !prefersStillness();
    runClock.sendWave();
    // A link made at one step opens at that step.
    searchClock.reset(step ?? (prefersStillness() ? END : { expansion: 0, neighbours: null }));
    searchClock.playing.value = step === null && !prefersStillness();
    if (step && step.neighbours !== null) searchClock.pace.value = "neighbour";
  });
}

let newestOpening = 0;

/** Whatever goes wrong, the open scene stays. Returns whether it was replaced. */
export async function openScene(what: string, read: () => Promise<Scene>): Promise<boolean> {
  const opening = ++newestOpening;
  try {
    const scene = await read();
    if (opening !== newestOpening) return false;
    if (drawing) await settledDrawing();
    show(scene);
    return true;
  } catch (error) {
    showError(`Could not open ${what}`, error);
    return false;
  }
}

export function openLink(link: string): Promise<boolean> {
  return openScene("the link", () => engine.files.readLink(link));
}

export function openFile(file: File): Promise<boolean> {
  return openScene(file.name, async () => {
    const { scene, imported, notices } = await engine.files.readFile(file, file.name);
    if (notices.length > 0) showToast({ kind: "notice", title: `Opened ${file.name}`, detail: notices.join(" ") });
    return imported && scene.view.mode !== "colony" ? { ...scene, view: { ...scene.view, mode: mode.value } } : scene;
  });
}

export function openExample(file: string): Promise<boolean> {
  return openScene("the example", async () => {
    const response = await fetch(`examples/${file}.wayfield.json`);
    if (!response.ok) throw new InputError(`The server answered ${response.status}.`);
    return (await engine.files.readFile(await response.blob(), file)).scene;
  });
}

export function openBlank(width: number, height: number, fill: Terrain): Promise<boolean> {
  return openScene("a new map", async () => {
    const scene = await engine.files.blankScene(width, height, fill);
    return { ...scene, view: { ...scene.view, mode: mode.value } };
  });
}

const hasLink = (): boolean => location.hash.length > 1;

export async function openFirstScene(): Promise<void> {
  const opened = (hasLink() && (await openLink(location.href))) || (await openExample(OPENING_EXAMPLE));
  if (!opened) await openBlank(64, 48, "plain");
  addEventListener("hashchange", () => hasLink() && void openLink(location.href));
}
