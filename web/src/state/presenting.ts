// Presenting: large text and no tools, for a projector.
import { signal } from "@preact/signals";
import { takeTool } from "./tool.ts";

export const presenting = signal(false);

function leaveOnEscape({ key }: KeyboardEvent): void {
  if (key === "Escape") togglePresenting();
}

export function togglePresenting(): void {
  presenting.value = document.body.classList.toggle("presenting");
  if (presenting.value) {
    takeTool("select");
    addEventListener("keydown", leaveOnEscape);
  } else {
    removeEventListener("keydown", leaveOnEscape);
  }
}
