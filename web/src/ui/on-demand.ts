import { signal } from "@preact/signals";
import { showError } from "./toasts.ts";

/** Returns a function that gives a module, or null while it loads. Whatever called it runs again once it has. */
export function onDemand<Module>(load: () => Promise<Module>): () => Module | null {
  const loaded = signal<Module | null>(null);
  let begun = false;
  return () => {
    if (!begun) {
      load().then(
        (module) => (loaded.value = module),
        (error) => showError("Could not load that part of Wayfield", error),
      );
    }
    begun = true;
    return loaded.value;
  };
}
