// What the page's address says, and what this entry in the tab's history remembers.
import * as v from "valibot";

/** In someone else's page: little chrome, and nothing is stored. */
export const embedded = new URLSearchParams(location.search).has("embed");

export const hasLink = (): boolean => location.hash.length > 1;

const withoutLink = (): string => location.pathname + location.search;

/** The kept scenes that this entry may show, best first. It outlasts a reload, and a crash if the tab is restored. */
export function rememberedIds(): string[] {
  const state: unknown = history.state;
  return v.is(v.object({ kept: v.array(v.string()) }), state) ? state.kept : [];
}

export function remember(kept: string[], { dropLink }: { dropLink: boolean }): void {
  if (String(kept) === String(rememberedIds()) && !(dropLink && hasLink())) return;
  history.replaceState({ kept }, "", dropLink ? withoutLink() : undefined);
}

/** So that Back returns to the scene that is open now. */
export function addHistoryEntry(): void {
  history.pushState(null, "", withoutLink());
}
