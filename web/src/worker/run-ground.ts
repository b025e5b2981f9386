// Pictures the ground of a run: the map, one field, and the marchers' routes.
import type { Engine, FieldKey, FieldView, Painter, Plan, Simulation, Timeline, World } from "#wasm/engine.ts";
import { pointOf } from "#wasm/scene/search.ts";
import { boardOf } from "./board.ts";
import { isFree, keyOf, moverOfSquad, readField } from "./field-keys.ts";
import {
  areaOf,
  DETAIL,
  type Picture,
  type Route,
  type RunGround,
  type RunRequest,
  type SteppedRoute,
} from "./frames.ts";
import { Inputs, Throttle } from "./pictures.ts";
import { ReachPainter } from "./run-reach.ts";
import { steppedRoute } from "./stepped-route.ts";

/** In CSS pixels, on ground of the usual weight. */
const CONTOUR_SPACING = 28;
/** On a larger map, the search for the 8-way route could hold up the brush, so it is throttled. */
const QUICK_SEARCH_CELLS = 256 * 256;

/** A round cost, in tenths, that leaves that much room between lines. */
function contourStepFor(cellSize: number, weight: number): number {
  const least = Math.max(1, CONTOUR_SPACING / cellSize) * 10 * weight;
  const power = Math.floor(Math.log10(least));
  return [1, 2, 3, 5].map((digit) => Number(`${digit}e${power}`)).find((step) => step >= least) ?? 10 ** (power + 1);
}

/** Up to two significant digits, so that most edits leave the colours, and so most pixels, as they are. */
function heatRangeFor(farthest: number, weight: number): number {
  const unit = 10 ** Math.max(Math.floor(Math.log10(10 * weight)), Math.floor(Math.log10(farthest)) - 1);
  return Number((Math.max(1, Math.ceil(farthest / unit)) * unit).toPrecision(3));
}

export class GroundPainter {
  readonly reach: ReachPainter;
  readonly #engine: Engine;
  readonly #painter: Painter;
  readonly #timeline: Timeline;
  readonly #sim: Simulation;
  readonly #world: World;
  readonly #map: { width: number; height: number };
  #sheet: OffscreenCanvasRenderingContext2D | null = null;
  #last: Pick<RunGround, "scale" | "routes" | "stepped"> = { scale: null, routes: {}, stepped: null };
  #routesOwed = false;
  readonly #steppedInputs = new Inputs();
  readonly #steppedThrottle = new Throttle();

  constructor(engine: Engine, painter: Painter, timeline: Timeline, map: { width: number; height: number }) {
    this.#engine = engine;
    this.#painter = painter;
    this.#timeline = timeline;
    this.#sim = timeline.simulation();
    this.#world = this.#sim.world();
    this.#map = map;
    this.reach = new ReachPainter(engine, painter, this.#world);
  }

  /** Whether the last picture lacks something that a later one will have. */
  get owed(): boolean {
    return this.#steppedThrottle.owed || this.#routesOwed;
  }

  /** Until the fields are `ready`, the last field and routes lie over the new map. With `onlyShown`, so do the other squads' routes. */
  async paint(
    plan: Plan,
    key: FieldKey | null,
    { ready, onlyShown }: { ready: boolean; onlyShown: boolean },
    request: RunRequest,
  ): Promise<RunGround> {
    const { viewport } = request.sight;
    this.#painter.begin(this.#world, viewport);
    let samples: RunGround["samples"] = [];
    let wave: RunGround["wave"] = null;
    if (ready) {
      const free = isFree(this.#engine, this.#timeline, plan);
      const shown = free ? { ...request, build: null } : request;
      const field = key && readField(this.#sim, key, (view) => this.#paintField(view, key, shown));
      samples = field?.samples ?? [];
      wave = field?.wave ?? null;
      const routes = this.#routes(plan, free && request.routes, onlyShown ? request.field : null);
      this.#routesOwed = onlyShown;
      this.#last = { scale: field?.scale ?? null, routes, stepped: this.#stepped(plan, key, routes, request) };
    } else if (this.#last.scale) {
      this.#painter.lastField();
    }
    if (request.congestion) this.#painter.congestion(this.#sim);
    if (request.jams) this.#painter.jams(this.#sim);
    const board = boardOf(this.#engine, this.#world, key?.swim ?? 0, request.sight);
    return {
      ...this.#last,
      ...this.reach.paint(plan, request),
      samples,
      wave,
      board,
      picture: await this.#finish(request),
    };
  }

  /** Turning pixels into a bitmap takes longer than painting a dab, so only those that have changed go that way. */
  async #finish({ sight: { viewport }, team }: RunRequest): Promise<Picture> {
    const { width, height } = viewport;
    const afresh = this.#sheet?.canvas.width !== width || this.#sheet.canvas.height !== height;
    if (afresh) this.#sheet = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    if (!this.#sheet) throw new Error("There is no memory for the picture.");
    const part = this.#painter.finishChanges(this.#world, team, afresh);
    if (part.width > 0)
      this.#sheet.putImageData(new ImageData(this.#painter.changedPixels(), part.width), part.x, part.y);
    return { bitmap: await createImageBitmap(this.#sheet.canvas), area: areaOf(viewport) };
  }

  #routes(plan: Plan, curved: boolean, only: RunRequest["field"]): Record<number, Route> {
    const onlyId = only && "squad" in only ? only.squad : null;
    const routes: Record<number, Route> = onlyId === null ? {} : { ...this.#last.routes };
    for (const [index, squad] of plan.squads.entries()) {
      const { id, role, at } = squad;
      if (role !== "marcher" || id !== (onlyId ?? id)) continue;
      const cells = this.#sim.route(index);
      const key = keyOf(this.#engine, { squad: id }, plan);
      const start = cells[0] === undefined ? null : pointOf(cells[0], this.#map);
      routes[id] = {
        cells,
        line: curved ? this.#sim.line(index) : null,
        cost: start && key ? readField(this.#sim, key, (view) => view.costAt(start)) : null,
        unitSize: this.#world.unitSize(moverOfSquad(this.#engine, squad)),
        displaced: start !== null && (start.x !== at.x || start.y !== at.y),
      };
    }
    return routes;
  }

  #stepped(
    { goals }: Plan,
    key: FieldKey | null,
    routes: RunGround["routes"],
    { field }: RunRequest,
  ): SteppedRoute | null {
    const route = field && "squad" in field && field.squad !== null ? routes[field.squad] : undefined;
    const start = route?.line ? route.cells[0] : undefined;
    const inputs = start === undefined ? [] : [this.#world.revision(), start, key, goals];
    const changed = this.#steppedInputs.changed(inputs);
    const quick = start === undefined || this.#map.width * this.#map.height <= QUICK_SEARCH_CELLS;
    const found = this.#steppedThrottle.make(inputs, changed && quick, () => {
      if (start === undefined || key?.purpose !== "goal") return null;
      const ends = goals.filter(({ group }) => group === key.group).map(({ at }) => at);
      return steppedRoute(this.#engine, this.#world, key.swim, pointOf(start, this.#map), ends);
    });
    return found ?? (changed ? null : this.#last.stepped);
  }

  #paintField(
    view: FieldView,
    key: FieldKey,
    { sight, heat, contours, arrows, wavefront, range, build = null }: RunRequest,
  ): Pick<RunGround, "samples" | "scale" | "wave"> {
    const { viewport, cells, cellSize } = sight;
    const weight = view.typicalWeight();
    const heatRange = heatRangeFor(view.farthest(), weight);
    const contourStep = contourStepFor(cellSize, weight);
    const close = cellSize >= DETAIL.diagram;
    const wave = build === null ? null : view.waveAt(build, close ? cells : { ...cells, width: 0 });
    const front = wave ? (wave.level ?? -1) : wavefront === null ? null : wavefront * heatRange * 1.05;
    this.#painter.field(view, this.#world, key.swim, {
      heatRange: heat ? heatRange : 0,
      contourStep: contours ? contourStep : 0,
      wavefront: front === null ? -1 : Math.max(front, 0),
      lineWidth: viewport.scale / cellSize,
    });
    const numbered = wave ? cellSize >= DETAIL.searchTotals : range === null && cellSize >= DETAIL.fieldValues;
    const sampled = arrows || sight.diagram || numbered;
    const samples = sampled ? view.sample(cells, sight.diagram ? 1 : Math.ceil(DETAIL.arrowSpacing / cellSize)) : [];
    return {
      samples: front === null ? samples : samples.filter(({ cost }) => cost <= front),
      wave,
      scale: { heatRange, contourStep, flees: key.purpose === "flee" },
    };
  }
}
