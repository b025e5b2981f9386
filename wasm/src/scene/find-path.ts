// One whole search on a map, as the command line runs it, and the heuristics that it shares with the library.
import type { Assessment, GridQuery, Point, SearchResult, SearchRun, SearchSettings, World } from "../engine.ts";
import { InputError } from "../errors.ts";
import { quoted } from "../format.ts";
import { GRID_HEURISTICS } from "../names.ts";
import { describeFault, parseFormula } from "./formula.ts";

export type HeuristicFunction = (cell: Point & { dx: number; dy: number; goalX: number; goalY: number }) => number;

export interface PathJob {
  mover: number;
  query: GridQuery;
  settings: Omit<SearchSettings, "heuristic">;
  /** The name of a built-in one, a formula or a function. */
  heuristic: string | HeuristicFunction;
  trace: boolean;
}

export interface FoundPath extends SearchResult {
  status: Exclude<SearchResult["status"], "running" | "cancelled" | "refused">;
  /** The states that were expanded, if they were asked for. */
  order?: Uint32Array;
  assess(): Assessment;
}

const TO_THE_END = 0xffff_ffff;

/** Gives the name for a search's settings. `check`, after the search, throws if a formula or a function has failed. */
export function useHeuristic(
  run: SearchRun,
  heuristic: PathJob["heuristic"],
): { name: SearchSettings["heuristic"]; check?(): void } {
  const name = GRID_HEURISTICS.find((each) => each === heuristic);
  if (name) return { name };
  // An exception must not pass through the engine, which would be left half way through a step.
  const thrown: unknown[] = [];
  if (typeof heuristic === "function") {
    run.useCallback((dx, dy, x, y, goalX, goalY) => {
      try {
        const steps = thrown.length > 0 ? 0 : heuristic({ dx, dy, x, y, goalX, goalY });
        return typeof steps === "number" ? steps : Number.NaN;
      } catch (error) {
        return thrown.push(error);
      }
    });
  } else {
    // A lone word is more likely a misspelt name than a formula.
    if (/^[a-z-]{3,}$/i.test(heuristic) && !/^goal|^d?[xy]-/.test(heuristic))
      throw new InputError(
        `The heuristic should be a formula or one of ${GRID_HEURISTICS.join(", ")}, not ${quoted(heuristic)}.`,
      );
    const fault = run.useFormula(parseFormula(heuristic));
    if (fault) throw new InputError(fault);
  }
  const check = (): void => {
    if (thrown.length > 0) throw thrown[0];
    const fault = run.heuristicFault();
    if (fault) throw new InputError(describeFault(fault));
  };
  return { name: "own", check };
}

/** `run` is reused, and so is its memory. Throws if the search is refused or its heuristic fails. */
export function findPath(run: SearchRun, world: World, { mover, query, trace, ...job }: PathJob): FoundPath {
  const heuristic = useHeuristic(run, job.heuristic);
  const settings: SearchSettings = { ...job.settings, heuristic: heuristic.name };
  run.beginOnGrid(world, mover, query, settings, trace);
  while (run.advance(TO_THE_END) === "running");
  heuristic.check?.();
  const assess = (): Assessment => run.assess(world, mover, query, settings);
  const { status, ...result } = run.result();
  if (status === "refused" || status === "running" || status === "cancelled") throw new InputError(assess().reason);
  return { ...result, status, order: trace ? run.expandedStates() : undefined, assess };
}
