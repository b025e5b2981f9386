import { signal } from "@preact/signals";

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
export const usesTouch = (): boolean => matchMedia("(pointer: coarse)").matches;
export const isUpright = (): boolean => matchMedia("(orientation: portrait)").matches;

/** A phone either way up, or an upright tablet. app/phone.css has the same query. */
const COMPACT = "(width < 720px), (orientation: portrait) and (width < 900px), (height < 500px) and (pointer: coarse)";

export const compactScreen = signal(false);

/** Keeps `compactScreen` up to date. */
export function watchScreen(): void {
  const query = matchMedia(COMPACT);
  compactScreen.value = query.matches;
  query.addEventListener("change", () => (compactScreen.value = query.matches));
}
