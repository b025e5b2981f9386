// The Search view's side of the worker: it reads one moment out of each pane's trace.

import {
  type Engine,
  type Painter,
  type Rect,
  type SearchRun,
  type SmoothPath,
  unwrap,
  type World,
} from "#wasm/engine.ts";
import { isHex, pitchOf } from "#wasm/plane.ts";
import { PROBLEM_FACTS } from "#wasm/scene/problems.ts";
import { moverOf } from "#wasm/scene/rules.ts";
import { pointsOf, pointsOfPairs } from "#wasm/scene/search.ts";
import { boardOf } from "./board.ts";
import type { Drawing, PaneFrame, Picture, SearchFrame, SearchRequest, Sight } from "./frames.ts";
import { Inputs, type Pixels, toPicture, viewportPicture } from "./pictures.ts";
import { gridQuery } from "./problems/grid.ts";
import { type Entrant, optimumOf, Race } from "./race.ts";

const RECORDING_BUDGET_MS = 20;
/** A rejected offer is recorded as a float, so it may be off by this share. */
const FLOAT_ERROR = 2e-7;
/** In CSS pixels. */
const SMALLEST_HEXAGON = 2;
const OPEN_LIST_ROWS = 6;
/** A longer trace would make a file of over 100 MB. */
const EXPORTED_EXPANSIONS = 250_000;

export interface TraceExport {
  trace: string;
  /** Null for hexagons, which a Moving AI map cannot hold. */
  map: string | null;
  /** How many expansions it was cut to, if it was. */
  cutTo: number | null;
}

const statesIn = ({ path, hovered, neighbours, openList, current }: PaneFrame): number[] => [
  ...path,
  ...(hovered?.path ?? []),
  ...[...neighbours, ...openList, ...(current ? [current] : [])].map(({ state }) => state),
];

export class SearchView {
  readonly #engine: Engine;
  readonly #world: World;
  readonly #painter: Painter;
  readonly #runs: SearchRun[] = [];
  #race: Race | null = null;
  readonly #raceInputs = new Inputs();
  readonly #groundInputs = new Inputs();

  constructor(engine: Engine, world: World, painter: Painter) {
    this.#engine = engine;
    this.#world = world;
    this.#painter = painter;
  }

  dispose(): void {
    for (const run of this.#runs) run.delete();
  }

  async frame(drawing: Drawing, request: SearchRequest): Promise<SearchFrame> {
    const race = this.#current(drawing, performance.now() + RECORDING_BUDGET_MS);
    const unfinished = race.entrants.filter(({ result }) => !result).map(({ run }) => run.recorded());
    const length =
      unfinished.length > 0 ? Math.min(...unfinished) : Math.max(0, ...race.entrants.map(({ run }) => run.recorded()));
    const moment = request.moment.expansion > length ? { expansion: length, neighbours: null } : request.moment;

    // Every read of the engine comes before the first await, since an edit may arrive during one.
    const { problem } = drawing.search;
    const { onMap } = PROBLEM_FACTS[problem];
    const panes = race.entrants.map((entrant, index) =>
      this.#pane(drawing, race, entrant, { ...request, moment }, index),
    );
    const mover = moverOf(drawing, drawing.search);
    const ground = onMap ? this.#ground(mover, request.sight) : undefined;
    const board = onMap ? boardOf(this.#engine, this.#world, mover, request.sight) : null;
    const estimates = race.entrants[0]?.estimates ?? null;
    const frame = { problem, moment: request.moment, length, recording: race.running, estimates, board };
    const frames = await Promise.all(panes);
    const names = race.problem.names(() => frames.flatMap(statesIn));
    return { ...frame, panes: frames, names, ground: await ground };
  }

  /** Runs every search to its end, however long that takes. */
  finish(drawing: Drawing): Race {
    return this.#current(drawing, Number.POSITIVE_INFINITY);
  }

  export(drawing: Drawing, pane: number): TraceExport | null {
    const [run, query] = [this.finish(drawing).entrants[pane]?.run, gridQuery(drawing)];
    if (!run || !query) return null;
    return {
      trace: run.posthoc(this.#world, query, EXPORTED_EXPANSIONS),
      map: isHex(drawing.rules.moves) ? null : this.#engine.movingAiText(this.#world),
      cutTo: run.recorded() > EXPORTED_EXPANSIONS ? EXPORTED_EXPANSIONS : null,
    };
  }

  /** An edit drops the searches under way, and starts them again. */
  #current(drawing: Drawing, deadline: number): Race {
    if (this.#raceInputs.changed(this.#world.revision(), drawing.search, drawing.goals) || !this.#race)
      this.#race = new Race(this.#engine, this.#world, drawing, this.#runs);
    this.#race.advanceUntil(deadline);
    return this.#race;
  }

  #ground(mover: number, { viewport }: Sight): Promise<Picture> | undefined {
    if (!this.#groundInputs.changed(this.#world.revision(), mover, viewport)) return undefined;
    this.#painter.begin(this.#world, viewport);
    if (this.#world.unitSize(mover) > 1) this.#painter.tooNarrow(this.#world, mover);
    return viewportPicture(this.#painter.finish(this.#world, 0), viewport);
  }

  async #pane(
    drawing: Drawing,
    race: Race,
    entrant: Entrant,
    request: SearchRequest,
    index: number,
  ): Promise<PaneFrame> {
    const { run, assessment, astarWouldRun, formula, result } = entrant;
    const { moment, hover, sight } = request;
    const pastEnd = moment.expansion > run.recorded();
    run.seek(moment.expansion, pastEnd ? undefined : (moment.neighbours ?? undefined));
    const neighbours = run.neighbours();
    const handledAll = (moment.neighbours ?? neighbours.length) >= neighbours.length;
    const ended = result !== null && (pastEnd || (moment.expansion === run.recorded() && handledAll));
    const current = run.current() ?? null;
    const pathTo = (state: number): number[] => Array.from(run.pathBack(state)).reverse();
    const pointedAt = hover === null ? null : run.atCell(hover);
    const sofar = current && !ended ? pathTo(current.state) : [];
    const cheaperButRejected = neighbours.filter(({ state, g, verdict }) => {
      const known = run.state(state);
      return verdict === "rejected" && known.side === current?.side && g < known.g * (1 - FLOAT_ERROR);
    });
    const { onMap } = PROBLEM_FACTS[drawing.search.problem];
    const [overlay, shading] = [
      onMap ? this.#picture(drawing, sight, (...area) => this.#painter.search(run, this.#world, ...area)) : null,
      formula?.check
        ? this.#picture(drawing, sight, (...area) => this.#engine.paintOverestimates(run, this.#world, ...area))
        : null,
    ];
    return {
      assessment,
      astarWouldRun,
      result,
      ended,
      optimum: optimumOf(entrant),
      counts: run.counts(),
      current,
      neighbours: ended ? [] : neighbours,
      cheaperButRejected: cheaperButRejected.map(({ state }) => state),
      path: ended ? Array.from(result.states) : sofar,
      hovered: pointedAt && { state: pointedAt, path: pathTo(pointedAt.state) },
      smooth: ended && onMap ? this.#smooth(drawing, entrant) : null,
      landmarks:
        assessment.heuristic === "landmarks" && assessment.refusal === "none" ? pointsOfPairs(run.landmarks()) : [],
      openList: index === request.focus ? run.openList(OPEN_LIST_ROWS, current?.side ?? "forward") : [],
      states: race.problem.labelled(run, sight),
      formula: formula && { ...formula, fault: run.heuristicFault() },
      overlay: await overlay,
      shading: await shading,
    };
  }

  #smooth(drawing: Drawing, entrant: Entrant): SmoothPath | null {
    const { search, map } = drawing;
    const cells = entrant.result?.states ?? [];
    if (!search.smooth || cells.length === 0) return null;
    entrant.smooth ??= unwrap(this.#engine.smooth(this.#world, moverOf(drawing, search), pointsOf(cells, map)));
    return entrant.smooth;
  }

  /** With a pixel for each cell in sight, or for every so many. Hexagons that are large enough get their shape. */
  #picture(
    { map, rules }: Drawing,
    { cells, cellSize, viewport }: Sight,
    paint: (cells: Rect, spacing: number) => Pixels | null,
  ): Promise<Picture> | null {
    if (cells.x + cells.width > map.width || cells.y + cells.height > map.height) return null;
    const spacing = Math.ceil(1 / cellSize);
    const pixels = paint(cells, spacing);
    if (!pixels) return null;
    if (isHex(rules.moves) && cellSize >= SMALLEST_HEXAGON) {
      // It is made for every frame, so in CSS pixels however dense the screen is.
      const shrink = (side: number): number => Math.ceil((side * cellSize) / viewport.scale);
      const coarse = { ...viewport, scale: cellSize, width: shrink(viewport.width), height: shrink(viewport.height) };
      const colours = new Uint32Array(pixels.buffer);
      return viewportPicture(this.#engine.paintHexagons(colours, this.#world, cells, coarse), coarse);
    }
    const [columns, rows] = [Math.ceil(cells.width / spacing), Math.ceil(cells.height / spacing)];
    const { x, y } = pitchOf(rules.moves);
    const area = { x: cells.x * x, y: cells.y * y, width: columns * spacing * x, height: rows * spacing * y };
    return toPicture(pixels, columns, area);
  }
}
