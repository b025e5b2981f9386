// The package's entry for browsers and bundlers. docs/api.md describes it.
import { loadEngine } from "../engine.ts";
import { engineFor } from "./load.ts";
import type { LoadOptions } from "./types.ts";
import { Wayfield } from "./wayfield.ts";

export { InputError, OutOfMemoryError } from "../errors.ts";
export type { Crowd } from "./crowd.ts";
export type { Agents } from "./crowd-arguments.ts";
export type { Field } from "./field.ts";
export type { Graph, GraphPath, GraphPathOptions } from "./graph.ts";
export type { GridMap } from "./map.ts";
export type { Pathfinder } from "./pathfinder.ts";
export type { PuzzleOptions, PuzzleSolution } from "./puzzle.ts";
export type { Simulation } from "./simulation.ts";
export type * from "./types.ts";
export type { Wayfield };

async function read(url: string | URL): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}.`);
  return response.arrayBuffer();
}

export async function loadWayfield(options: LoadOptions = {}): Promise<Wayfield> {
  return new Wayfield(await engineFor(options, { packaged: loadEngine, read }));
}
