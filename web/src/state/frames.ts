// Asks the worker for frames. Only one request is out at a time, so the newest state always wins and nothing queues.
import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import type { ColonyReport, Picture, RunFrame, RunGround, SearchFrame } from "../worker/frames.ts";
import type { Past } from "../worker/workspace.ts";
import { paneSize, sight } from "./camera.ts";
import { drawing, mapSerial } from "./drawing.ts";
import { engine, orDeath, revision } from "./engine.ts";
import { recover, watchEngine } from "./recovery.ts";
import { runClock } from "./run-clock.ts";
import { searchClock } from "./search-clock.ts";
import { chosenTeam, selectedId, selection } from "./selection.ts";
import { focusedPane, hoveredCell, hoveredState, mode, shownSquad, showsMap, view } from "./view.ts";

/** A tab that was hidden carries on from where it was. */
const LONGEST_FRAME_MS = 200;
const DISPLAY_FRAME_MS = 1000 / 60;
const SLOW_FRAME_MS = 200;

/** Whether the engine has been at one frame for long enough to be noticed. */
export const working = signal(false);
export const runFrame = signal<(RunFrame & { past: Past | null }) | null>(null);
export const runGround = signal<RunGround | null>(null);
export const colonyReport = signal<ColonyReport | null>(null);
export const searchFrame = signal<SearchFrame | null>(null);
export const searchGround = signal<Picture | null>(null);
export const overview = signal<Picture | null>(null);

/** Bitmaps are not left to the collector, which cannot see how large they are. */
function replace<T>(holder: Signal<T | null>, next: T | null, picturesOf: (value: T) => (Picture | null)[]): void {
  const old = holder.peek();
  holder.value = next;
  if (old) for (const picture of picturesOf(old)) picture?.bitmap.close();
}

const showRunGround = (next: RunGround | null): void => replace(runGround, next, ({ picture }) => [picture]);
const showSearchGround = (next: Picture | null): void => replace(searchGround, next, (picture) => [picture]);
const showOverview = (next: Picture | null): void => replace(overview, next, (picture) => [picture]);
const showSearch = (next: SearchFrame | null): void =>
  replace(searchFrame, next, ({ panes }) => panes.map(({ overlay }) => overlay));

const pastFrame = computed(() =>
  (mode.value === "field" || mode.value === "colony") && runFrame.value?.past ? runFrame.value : null,
);
/** Whether the map shows a run that is scrubbed back. */
export const showsPast = computed(() => pastFrame.value !== null);
/** Whether the drawing was edited after the tick shown, so that the map and the settings differ. */
export const editedLater = computed(() => pastFrame.value?.past?.edited === true);
/** What stands on the map at the tick shown, and the rules then. */
export const shownPlan = computed(() => pastFrame.value?.pastPlan ?? drawing.value);
export const shownRules = computed(() => pastFrame.value?.past?.rules ?? drawing.value.rules);

const runInputs = computed(() => {
  const { heat, contours, arrows, congestion, field } = view.value;
  const inColony = mode.value === "colony";
  return {
    ...{ heat, contours, arrows, congestion },
    sight: sight.value,
    field: inColony ? field : { squad: shownSquad.value?.id ?? null },
    hover: hoveredCell.value,
    wavefront: runClock.wavefront.value,
    team: chosenTeam.value,
    colony: inColony ? { unit: selectedId("unit") } : null,
  };
});

const searchInputs = computed(() => {
  const cell = hoveredCell.value;
  const hover = showsMap.value ? cell && cell.y * drawing.value.map.width + cell.x : hoveredState.value;
  return { sight: sight.value, moment: searchClock.moment.value, focus: focusedPane.value, hover };
});

/** Each returns how to show its frame. */
async function fetchRun(elapsedMs: number): Promise<() => void> {
  const time = runClock.advance(elapsedMs);
  const frame = await engine.runFrame({ ...runInputs.value, ...time });
  return () => {
    runFrame.value = frame;
    if (frame.ground) showRunGround(frame.ground);
    if (frame.colony) colonyReport.value = frame.colony;
    runClock.observe(frame);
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
  const moving = runClock.playing.value || runClock.wavefront.value !== null || runClock.target.value !== null;
  return mode.value !== "lab" && (moving || runFrame.value?.unfinished === true);
}

export function startFrames(): void {
  let busy = false;
  let wanted = false;
  let lastTime: number | null = null;

  async function frame(now: number): Promise<void> {
    wanted = false;
    const serial = mapSerial.value;
    const elapsedMs = Math.min(now - (lastTime ?? now), LONGEST_FRAME_MS);
    const slowTimer = setTimeout(() => (working.value = true), SLOW_FRAME_MS);
    try {
      const show = await orDeath(mode.value === "search" ? fetchSearch(elapsedMs) : fetchRun(elapsedMs));
      if (serial === mapSerial.value) batch(show);
      lastTime = isAnimating() ? now : null;
      wanted ||= isAnimating();
    } catch (error) {
      wanted = false;
      void recover(error);
    }
    clearTimeout(slowTimer);
    working.value = false;
    busy = false;
    // A frame that outlasted the display's has waited long enough.
    if (wanted) request(performance.now() - now > DISPLAY_FRAME_MS);
  }

  function request(atOnce = false): void {
    wanted = true;
    if (busy || mode.peek() === "lab" || (showsMap.peek() && paneSize.peek().width === 0)) return;
    busy = true;
    if (atOnce && !document.hidden) void frame(performance.now());
    else requestAnimationFrame(() => void frame(performance.now()));
  }

  // Each effect runs again when a signal that it reads changes.
  effect(() => {
    void [revision.value, (mode.value === "search" ? searchInputs : runInputs).value, isAnimating()];
    request();
  });

  effect(() => {
    void mapSerial.value;
    for (const clear of [showRunGround, showSearchGround, showOverview, showSearch]) clear(null);
    runFrame.value = colonyReport.value = selection.value = null;
    runClock.forget();
  });

  watchEngine();

  const map = computed(() => drawing.value.map);
  effect(() => {
    const shown = map.value;
    void engine.overview().then((picture) => (shown === map.peek() ? showOverview(picture) : picture.bitmap.close()));
  });
}
