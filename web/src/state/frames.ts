// Asks the worker for frames. Only one request is out at a time, so the newest state always wins and nothing queues.
import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import type { FieldFrame, FieldGround, Picture, Route, SearchFrame } from "../worker/frames.ts";
import { paneSize, sight } from "./camera.ts";
import { drawing, mapSerial } from "./drawing.ts";
import { engine, revision } from "./engine.ts";
import { runClock } from "./run-clock.ts";
import { searchClock } from "./search-clock.ts";
import { showError } from "./toasts.ts";
import { focusedPane, hoveredCell, hoveredState, mode, shownSquad, showsMap, view } from "./view.ts";

/** A tab that was hidden carries on from where it was. */
const LONGEST_FRAME_MS = 200;

export const fieldFrame = signal<FieldFrame | null>(null);
export const fieldGround = signal<FieldGround | null>(null);
export const routes = signal<Route[]>([]);
export const searchFrame = signal<SearchFrame | null>(null);
export const searchGround = signal<Picture | null>(null);
export const overview = signal<Picture | null>(null);

/** Bitmaps are not left to the collector, which cannot see how large they are. */
function replace<T>(holder: Signal<T | null>, next: T | null, picturesOf: (value: T) => (Picture | null)[]): void {
  const old = holder.peek();
  holder.value = next;
  if (old) for (const picture of picturesOf(old)) picture?.bitmap.close();
}

const showFieldGround = (next: FieldGround | null): void => replace(fieldGround, next, ({ picture }) => [picture]);
const showSearchGround = (next: Picture | null): void => replace(searchGround, next, (picture) => [picture]);
const showOverview = (next: Picture | null): void => replace(overview, next, (picture) => [picture]);
const showSearch = (next: SearchFrame | null): void =>
  replace(searchFrame, next, ({ panes }) => panes.map(({ overlay }) => overlay));

const fieldInputs = computed(() => {
  const { heat, contours, arrows } = view.value;
  const squad = drawing.value.squads.findIndex(({ id }) => id === shownSquad.value?.id);
  return {
    sight: sight.value,
    squad,
    heat,
    contours,
    arrows,
    hover: hoveredCell.value,
    wavefront: runClock.wavefront.value,
  };
});

const searchInputs = computed(() => {
  const cell = hoveredCell.value;
  const hover = showsMap.value ? cell && cell.y * drawing.value.map.width + cell.x : hoveredState.value;
  return { sight: sight.value, moment: searchClock.moment.value, focus: focusedPane.value, hover };
});

/** Each returns how to show its frame. */
async function fetchField(elapsedMs: number): Promise<() => void> {
  const time = runClock.advance(elapsedMs);
  const frame = await engine.fieldFrame({ ...fieldInputs.value, ...time });
  return () => {
    fieldFrame.value = frame;
    if (frame.ground) showFieldGround(frame.ground);
    if (frame.routes) routes.value = frame.routes;
  };
}

async function fetchSearch(elapsedMs: number): Promise<() => void> {
  searchClock.advance(elapsedMs);
  const frame = await engine.searchFrame(searchInputs.value);
  return () => {
    showSearch(frame);
    searchClock.observe(frame);
    if (frame.ground) showSearchGround(frame.ground);
  };
}

function isAnimating(): boolean {
  if (mode.value === "search") return searchClock.playing.value || searchFrame.value?.recording === true;
  return runClock.playing.value || runClock.wavefront.value !== null;
}

export function startFrames(): void {
  let busy = false;
  let wanted = false;
  let lastTime: number | null = null;

  async function frame(now: number): Promise<void> {
    wanted = false;
    const serial = mapSerial.value;
    const elapsedMs = Math.min(now - (lastTime ?? now), LONGEST_FRAME_MS);
    try {
      const show = await (mode.value === "field" ? fetchField(elapsedMs) : fetchSearch(elapsedMs));
      if (serial === mapSerial.value) batch(show);
      lastTime = isAnimating() ? now : null;
      wanted ||= isAnimating();
    } catch (error) {
      wanted = false;
      showError("The engine stopped. Save the scene and reload the page.", error);
    }
    busy = false;
    if (wanted) request();
  }

  function request(): void {
    wanted = true;
    if (busy || (showsMap.peek() && paneSize.peek().width === 0)) return;
    busy = true;
    requestAnimationFrame((now) => void frame(now));
  }

  // Each effect runs again when a signal that it reads changes.
  effect(() => {
    void [revision.value, (mode.value === "field" ? fieldInputs : searchInputs).value, isAnimating()];
    request();
  });

  effect(() => {
    void mapSerial.value;
    for (const clear of [showFieldGround, showSearchGround, showOverview, showSearch]) clear(null);
    fieldFrame.value = null;
    routes.value = [];
  });

  const map = computed(() => drawing.value.map);
  effect(() => {
    const shown = map.value;
    void engine.overview().then((picture) => (shown === map.peek() ? showOverview(picture) : picture.bitmap.close()));
  });
}
