// The team and the thing that the Colony panel describes.
import { signal } from "@preact/signals";

export interface Selection {
  kind: "building" | "flag" | "unit";
  id: number;
}

export const selection = signal<Selection | null>(null);
/** New things and painted areas belong to it. */
export const chosenTeam = signal(0);

export function selectedId(kind: Selection["kind"]): number | null {
  return selection.value?.kind === kind ? selection.value.id : null;
}
