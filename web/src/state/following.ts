// Keeping the cell that a search is expanding in sight, close enough to read its numbers.

import { computed, signal, untracked } from "@preact/signals";
import type { Point } from "#wasm/engine.ts";
import { pointOf } from "#wasm/scene/search.ts";
import { DETAIL } from "../worker/frames.ts";
import { camera, centreOn, clamp, paneSize, region, reveal } from "./camera.ts";
import { drawing } from "./drawing.ts";
import { searchFrame } from "./frames.ts";
import { searchClock } from "./search-clock.ts";
import { focusedPane } from "./view.ts";

export const following = signal(false);

const fitted = computed(() => region.value === null);

const expanding = computed(() => {
  const frame = searchFrame.value;
  return frame?.problem === "grid" ? frame.panes[focusedPane.value]?.current?.state : undefined;
});

function cellInHand(): Point | null {
  const { map, search } = drawing.peek();
  return expanding.value === undefined ? search.start : pointOf(expanding.value, map);
}

/** The cell size that shows about eight cells across, and their numbers. */
function closeUp(): number {
  const { width, height } = paneSize.value;
  return clamp(Math.min(width, height) / 8, DETAIL.searchTotals + 2, 72);
}

export function toggleFollowing(): void {
  const cell = cellInHand();
  if (!following.value && cell) centreOn(cell, Math.max(camera.value.cellSize, closeUp()));
  following.value = !following.value;
}

/** For an effect. Fitting the map ends it. A fast search leaps about too much, so the camera waits for a pause. */
export function follow(): void {
  if (fitted.value) following.value = false;
  const cell = following.value && searchClock.stepping.value && cellInHand();
  if (cell) untracked(() => reveal(cell));
}
