// The Lab is loaded when it is first shown, not with the page.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { setView } from "../../document/view.ts";
import { showError } from "../../ui/toasts.ts";

const lab = signal<typeof import("./Lab.tsx") | null>(null);

async function loadLab(): Promise<void> {
  try {
    lab.value = await import("./Lab.tsx");
  } catch (error) {
    showError("Could not load the Lab", error);
  }
}

export function LabStage(): JSX.Element | null {
  useEffect(() => void loadLab(), []);
  return lab.value && <lab.value.Stage />;
}

export function LabPanel(): JSX.Element | null {
  return lab.value && <lab.value.Settings />;
}

/** Starts a .scen file on the open map, in the Lab. A file that is refused leaves the view as it was. */
export async function showQueries(file: File): Promise<void> {
  await loadLab();
  if (await lab.value?.showQueryFile(file)) setView({ mode: "lab" });
}
