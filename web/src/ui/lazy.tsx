import type { ComponentType, JSX } from "preact";
import { onDemand } from "./on-demand.ts";

/** A component whose code is loaded when it is first shown, and which is blank until then. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  const component = onDemand(load);
  return function Lazy(props) {
    const Loaded = component();
    return Loaded && <Loaded {...props} />;
  };
}
