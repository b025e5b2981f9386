// The public types are written by hand, so that they cannot change by accident. This fails to compile if they differ
// from the engine's.
import type * as Engine from "../engine.ts";
import type { Algorithm, GRID_HEURISTICS } from "../names.ts";
import type { PathOptions, Point, Rules, Terrain } from "./types.ts";

type Same<A, B> = [A, B] extends [B, A] ? true : false;
type AllTrue<Checks extends true[]> = Checks;

export type Frozen = AllTrue<
  [
    Same<Point, Engine.Point>,
    Same<Rules, Engine.Rules>,
    Same<Terrain, Engine.Terrain>,
    Same<Required<PathOptions>["algorithm"], Algorithm>,
    Same<Required<PathOptions>["heuristic"], (typeof GRID_HEURISTICS)[number]>,
  ]
>;
