// The latest frames from the worker.
import { type Signal, signal } from "@preact/signals";
import type { ColonyReport, Past, Picture, RunFrame, RunGround, SearchFrame } from "../worker/protocol.ts";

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

export const showRunGround = (next: RunGround | null): void => replace(runGround, next, ({ picture }) => [picture]);
export const showSearchGround = (next: Picture | null): void => replace(searchGround, next, (picture) => [picture]);
export const showOverview = (next: Picture | null): void => replace(overview, next, (picture) => [picture]);
export const showSearch = (next: SearchFrame | null): void =>
  replace(searchFrame, next, ({ panes }) => panes.flatMap(({ overlay, shading }) => [overlay, shading]));
