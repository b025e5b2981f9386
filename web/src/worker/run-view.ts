// The worker's side of the Field and Colony views: it runs the simulation, and pictures it.
import type {
  Engine,
  FieldKey,
  Guide,
  Painter,
  Plan,
  Point,
  Simulation,
  Stroke,
  Timeline,
  World,
} from "#wasm/engine.ts";
import { pointOf } from "#wasm/scene/search.ts";
import { teamsOf } from "#wasm/scene/world.ts";
import {
  type CellReport,
  type ColonyReport,
  DETAIL,
  type Drawing,
  type Route,
  type RunFrame,
  type RunGround,
  type RunRequest,
} from "./frames.ts";
import { Inputs, Throttle, viewportPicture } from "./pictures.ts";

/** Ticks that do not fit are dropped, so that a heavy scene runs slowly instead of falling ever further behind. */
const TICK_BUDGET_MS = 12;
const CONTOUR_STEPS = [10, 20, 30, 50, 100, 200, 300, 500, 1000, 2000, 5000];
/** In CSS pixels, on plain land. */
const CONTOUR_SPACING = 28;

export class RunView {
  readonly #engine: Engine;
  readonly #world: World;
  readonly #painter: Painter;
  readonly #timeline: Timeline;
  /** Both are borrowed from the timeline. The run's world drifts from the drawn one as it is harvested. */
  readonly #sim: Simulation;
  readonly #liveWorld: World;
  readonly #groundInputs = new Inputs();
  readonly #groundThrottle = new Throttle();
  readonly #colonyThrottle = new Throttle();
  #drawing: Drawing;
  #followed: number;
  #edits = 0;
  #shownKey: FieldKey | null = null;
  #watchingCongestion = false;

  constructor(engine: Engine, world: World, painter: Painter, drawing: Drawing) {
    this.#engine = engine;
    this.#world = world;
    this.#painter = painter;
    this.#drawing = drawing;
    this.#timeline = new engine.Timeline(world, drawing);
    this.#sim = this.#timeline.simulation();
    this.#liveWorld = this.#sim.world();
    this.#followed = world.revision();
  }

  dispose(): void {
    this.#timeline.delete();
  }

  /** A resource painted over its own stump changes nothing in the drawing, so the run needs the stroke itself. */
  sow(stroke: Stroke): void {
    this.#timeline.paint(stroke);
    this.#edits++;
  }

  /** Makes the next frame bring everything again. */
  repaint(): void {
    this.#edits++;
  }

  /** Of the field in the last frame. */
  fieldCsv(): string {
    if (!this.#shownKey) throw new Error("No field is drawn.");
    return this.#look(this.#shownKey, (guide) => this.#engine.fieldCsv(guide));
  }

  async frame(drawing: Drawing, request: RunRequest): Promise<RunFrame> {
    const [sim, timeline] = [this.#sim, this.#timeline];
    this.#catchUp(drawing, request.congestion);
    const seeking = this.#advance(request);
    const tick = sim.tick();
    const pastPlan = tick < timeline.furthest() ? sim.plan() : null;
    const plan = pastPlan ?? drawing;
    const key = this.#keyOf(request.field, plan);
    this.#shownKey = key;

    const { sight, heat, contours, arrows, congestion, wavefront, team, colony } = request;
    const urgent = this.#groundInputs.changed(
      this.#edits,
      sight,
      key,
      heat,
      contours,
      arrows,
      congestion,
      wavefront,
      team,
    );
    const drift = [this.#liveWorld.revision(), pastPlan, key && sim.fieldTotals().builds, congestion && tick];
    const ground = this.#groundThrottle.make(drift, urgent, () => this.#ground(plan, key, request));
    const report = colony && this.#colonyThrottle.make([tick, this.#edits], false, () => this.#colony(drawing));
    const unit = colony?.unit ?? null;
    return {
      tick,
      earliest: timeline.earliest(),
      furthest: timeline.furthest(),
      unfinished: seeking || this.#groundThrottle.owed || (colony !== null && this.#colonyThrottle.owed),
      pastPlan,
      trades: sim.trades(),
      checksum: request.phase === 1 && request.ticks <= 1 && !seeking ? sim.checksum() : null,
      sprites: this.#painter.sprites(sim, sight.cells, request.phase),
      reports: Object.fromEntries(plan.squads.map(({ id }, index) => [id, sim.report(index)])),
      cell: request.hover && this.#inspect(key, request.hover),
      unit:
        unit !== null && unit < sim.unitCount() ? { report: sim.reportUnit(unit), route: sim.unitRoute(unit) } : null,
      colony: report ?? undefined,
      ground: await ground,
    };
  }

  /** However many edits came since the last frame, the run takes them in at once. */
  #catchUp(drawing: Drawing, congestion: boolean): void {
    if (this.#followed !== this.#world.revision()) {
      this.#followed = this.#world.revision();
      this.#timeline.setWorld(this.#world);
      this.#edits++;
    }
    if (this.#drawing !== drawing) {
      this.#drawing = drawing;
      this.#timeline.setPlan(drawing);
      this.#edits++;
    }
    if (this.#watchingCongestion !== congestion) this.#sim.watchCongestion(congestion);
    this.#watchingCongestion = congestion;
  }

  /** Returns whether a seek has further to go. */
  #advance({ seek, ticks }: RunRequest): boolean {
    const deadline = performance.now() + TICK_BUDGET_MS;
    if (seek === null) {
      for (let tick = 0; tick < ticks && performance.now() < deadline; tick++) this.#timeline.step();
      return false;
    }
    while (!this.#timeline.seek(seek, 1)) if (performance.now() > deadline + TICK_BUDGET_MS) return true;
    return false;
  }

  /** With goals but no marchers, the field is that of a unit that cannot swim. */
  #keyOf(field: RunRequest["field"], { goals, squads }: Plan): FieldKey | null {
    if (!field || !("squad" in field)) return field;
    if (!goals[0]) return null;
    const squad = squads.find(({ id }) => id === field.squad);
    const swim = squad ? this.#engine.swimClassOf(squad.speeds.walk, squad.speeds.swim) : 0;
    return { purpose: "goal", swim, group: (squad ?? goals[0]).group, team: 0, kind: "none", site: 0 };
  }

  #look<T>(key: FieldKey, read: (guide: Guide) => T): T {
    const guide = this.#sim.look(key);
    const result = read(guide);
    guide.delete();
    return result;
  }

  #routes(plan: Plan): Record<number, Route> {
    const routes: Record<number, Route> = {};
    for (const [index, { id, role }] of plan.squads.entries()) {
      if (role !== "marcher") continue;
      const points = Array.from(this.#sim.route(index), (cell) => pointOf(cell, this.#drawing.map));
      const [start, key] = [points[0], this.#keyOf({ squad: id }, plan)];
      routes[id] = { points, cost: start && key ? this.#look(key, (guide) => guide.costAt(start)) : null };
    }
    return routes;
  }

  #inspect(key: FieldKey | null, at: Point): CellReport | null {
    if (at.x >= this.#drawing.map.width || at.y >= this.#drawing.map.height) return null;
    const world = this.#liveWorld;
    const choices = key ? this.#look(key, (guide) => guide.choicesAt(at)) : [];
    return { at, terrain: world.terrainAt(at), resource: world.resourceAt(at), amount: world.amountAt(at), choices };
  }

  #colony(drawing: Drawing): ColonyReport {
    const teams = teamsOf(drawing).map((team) => ({
      team,
      deliveries: this.#sim.teamDeliveries(team),
      history: Array.from(this.#timeline.deliveries(team)),
    }));
    return {
      fields: this.#sim.liveFields(),
      totals: this.#sim.fieldTotals(),
      teams,
      sampleTicks: this.#timeline.sampleTicks(),
    };
  }

  async #ground(plan: Plan, key: FieldKey | null, request: RunRequest): Promise<RunGround> {
    const { viewport } = request.sight;
    this.#painter.begin(this.#liveWorld, viewport);
    const field = key
      ? this.#look(key, (guide) => this.#paintField(guide, key, request))
      : { samples: [], scale: null };
    if (request.congestion) this.#painter.congestion(this.#sim);
    const routes = this.#routes(plan);
    return {
      ...field,
      routes,
      picture: await viewportPicture(this.#painter.finish(this.#liveWorld, request.team), viewport),
    };
  }

  #paintField(
    guide: Guide,
    key: FieldKey,
    { sight, heat, contours, arrows, wavefront }: RunRequest,
  ): Pick<RunGround, "samples" | "scale"> {
    const { viewport, cells, cellSize } = sight;
    const heatRange = Math.max(10, Math.ceil(guide.farthest() / 10) * 10);
    const contourStep = CONTOUR_STEPS.find((step) => (step / 10) * cellSize >= CONTOUR_SPACING) ?? 10_000;
    this.#painter.field(guide, {
      swims: key.swim > 0,
      heatRange: heat ? heatRange : 0,
      contourStep: contours ? contourStep : 0,
      wavefront: wavefront === null ? -1 : wavefront * heatRange * 1.05,
      lineWidth: viewport.scale / cellSize,
    });
    const sampled = wavefront === null && (arrows || cellSize >= DETAIL.fieldValues);
    return {
      samples: sampled ? guide.sample(cells, Math.ceil(DETAIL.arrowSpacing / cellSize)) : [],
      scale: { heatRange, contourStep },
    };
  }
}
