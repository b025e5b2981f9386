// The package's entry for browsers and bundlers. docs/api.md describes it.
import { loadEngine } from "../engine.ts";
import { Wayfield } from "./wayfield.ts";

export { InputError, OutOfMemoryError } from "../errors.ts";
export type { Field } from "./field.ts";
export type { Graph, GraphPath, GraphPathOptions } from "./graph.ts";
export type { GridMap } from "./map.ts";
export type { Pathfinder } from "./pathfinder.ts";
export type { Simulation } from "./simulation.ts";
export type * from "./types.ts";
export type { Wayfield };

export async function loadWayfield(): Promise<Wayfield> {
  return new Wayfield(await loadEngine());
}
