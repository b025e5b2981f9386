import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { showError } from "./toasts.ts";

/** A component whose code is loaded when it is first shown, and which is blank until then. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  const loaded = signal<ComponentType<Props> | null>(null);
  return function Lazy(props) {
    useLayoutEffect(() => {
      load().then(
        (component) => (loaded.value = component),
        (error) => showError("Could not load that part of Wayfield", error),
      );
    }, []);
    return loaded.value && <loaded.value {...props} />;
  };
}
