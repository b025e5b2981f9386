// Asks the worker for frames. Only one request is out at a time, so the newest state always wins and nothing queues.

import { batch, computed, effect } from "@preact/signals";
import { ask, drawing, mapSerial } from "../../document/current.ts";
import { chosenTeam, selectedId, selection } from "../../document/selection.ts";
import { activeView, focusedPane, hoveredCell, hoveredState, shownSquad, showsMap, view } from "../../document/view.ts";
import { engine } from "../../engine/engine.ts";
import {
  colonyReport,
  runFrame,
  searchFrame,
  showOverview,
  showRunGround,
  showSearch,
  showSearchGround,
  working,
} from "../../engine/frames.ts";
import { isAbort } from "../../ui/toasts.ts";
import { paneSize, sight } from "../camera.ts";
import { buildClock } from "./build-clock.ts";
import { recover } from "./recovery.ts";
import { runClock } from "./run-clock.ts";
import { searchClock } from "./search-clock.ts";

/** A tab that was hidden carries on from where it was. */
const LONGEST_FRAME_MS = 200;
const DISPLAY_FRAME_MS = 1000 / 60;
const SLOW_FRAME_MS = 200;

const runInputs = computed(() => {
  const { heat, contours, arrows, routes, congestion, jams, field, range, fieldOfView } = view.value;
  const inColony = activeView.value.showsTeams;
  return {
    ...{ heat, contours, arrows, routes, congestion, jams, range, fieldOfView },
    sight: sight.value,
    field: inColony ? field : { squad: shownSquad.value?.id ?? null },
    hover: hoveredCell.value,
    wavefront: runClock.wavefront.value,
    build: buildClock.active.value ? buildClock.moment.value : null,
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
  buildClock.advance(elapsedMs);
  const time = runClock.advance(elapsedMs);
  const stepping = time.ticks > 0 && !runClock.playing.value && runClock.hurryTo.value === null;
  const frame = await ask.runFrame({ ...runInputs.value, ...time, stepping });
  return () => {
    runFrame.value = frame;
    if (frame.ground) showRunGround(frame.ground);
    if (frame.ground?.wave) buildClock.length.value = frame.ground.wave.steps;
    if (frame.colony) colonyReport.value = frame.colony;
    runClock.observe(frame);
  };
}

async function fetchSearch(elapsedMs: number): Promise<() => void> {
  searchClock.advance(elapsedMs);
  const frame = await ask.searchFrame(searchInputs.value);
  return () => {
    showSearch(frame);
    searchClock.observe(frame);
    if (frame.ground) showSearchGround(frame.ground);
  };
}

/** Computed, or each frame would ask for another. */
const recording = computed(() => searchFrame.value?.recording === true);
const unfinished = computed(() => runFrame.value?.unfinished === true);

function isAnimating(): boolean {
  if (activeView.value.plays === "search") return searchClock.playing.value || recording.value;
  if (buildClock.active.value && buildClock.playing.value) return true;
  const moving =
    runClock.playing.value ||
    runClock.hurryTo.value !== null ||
    runClock.wavefront.value !== null ||
    runClock.target.value !== null;
  return activeView.value.plays === "run" && (moving || unfinished.value);
}

export function startFrames(): void {
  let busy = false;
  let wanted = false;
  let lastTime: number | null = null;

  async function frame(now: number): Promise<void> {
    wanted = false;
    const elapsedMs = Math.min(now - (lastTime ?? now), LONGEST_FRAME_MS);
    const slowTimer = setTimeout(() => (working.value = true), SLOW_FRAME_MS);
    try {
      batch(await (activeView.value.plays === "search" ? fetchSearch(elapsedMs) : fetchRun(elapsedMs)));
      lastTime = isAnimating() ? now : null;
      wanted ||= isAnimating();
    } catch (error) {
      if (!isAbort(error)) {
        wanted = false;
        void recover(error);
      }
    }
    clearTimeout(slowTimer);
    working.value = false;
    busy = false;
    // A frame that outlasted the display's has waited long enough.
    if (wanted) request(performance.now() - now > DISPLAY_FRAME_MS);
  }

  function request(atOnce = false): void {
    wanted = true;
    if (busy || !activeView.peek().plays || (showsMap.peek() && paneSize.peek().width === 0)) return;
    busy = true;
    if (atOnce && !document.hidden) void frame(performance.now());
    else requestAnimationFrame(() => void frame(performance.now()));
  }

  // Each effect runs again when a signal that it reads changes.
  effect(() => {
    void [engine.revision.value, (activeView.value.plays === "search" ? searchInputs : runInputs).value, isAnimating()];
    request();
  });

  effect(() => {
    void mapSerial.value;
    for (const clear of [showRunGround, showSearchGround, showOverview, showSearch]) clear(null);
    runFrame.value = colonyReport.value = selection.value = null;
    runClock.forget();
  });

  engine.crash.subscribe((error) => error && void recover(error));

  const map = computed(() => drawing.value.map);
  const moves = computed(() => drawing.value.rules.moves);
  effect(() => {
    void [map.value, moves.value];
    void ask.overview().then(showOverview);
  });
}
