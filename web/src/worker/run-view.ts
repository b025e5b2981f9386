// The worker's side of the Field and Colony views: it runs the simulation, and pictures it.
import type { Engine, FieldKey, Painter, Plan, Point, Simulation, Stroke, Timeline, World } from "#wasm/engine.ts";
import { planOf } from "#wasm/scene/rules.ts";
import { teamsOf } from "#wasm/scene/world.ts";
import { type CostWorking, fieldWorking } from "./cost-working.ts";
import { isFree, keyOf, readField } from "./field-keys.ts";
import {
  type CellReport,
  type ColonyReport,
  type Drawing,
  type RunFrame,
  type RunRequest,
  runSettingsOf,
} from "./frames.ts";
import { Inputs, Throttle } from "./pictures.ts";
import { GroundPainter } from "./run-ground.ts";
import type { RunStart } from "./run-start.ts";

/** Ticks that do not fit are dropped, so that a heavy scene runs slowly instead of falling ever further behind. */
const TICK_BUDGET_MS = 12;
/** A seek, or a run that asks for this many ticks in a frame, wants to arrive more than to look smooth. */
const HURRY = { ticks: 100, budgetMs: 30 };
/** Steps that were pressed should all run. The limit is for a key that is held down on a heavy scene. */
const STEP_BUDGET_MS = 500;
/** Fields that take longer go on in the next frame, unless an edit that came meanwhile cancels them. */
const FIELD_BUDGET_MS = 80;
/** If fields took longer than this in one frame, the next may bring only the one shown up to date. */
const SLOW_FIELDS_MS = 4;
const SLICE_CELLS = 500_000;

/** In cells. A unit is drawn at least 2 CSS pixels wide, so it hides any other within 1.5. The Colony view picks units. */
const spriteSpacing = (cellSize: number): number => Math.max(1, Math.floor(1.5 / cellSize));

/** `slice` returns the share of its work that is done, as this does. */
function workUntil(deadline: number, slice: () => number): number {
  for (;;) {
    const progress = slice();
    if (progress === 1 || performance.now() > deadline) return progress;
  }
}

export class RunView {
  readonly #engine: Engine;
  readonly #world: World;
  readonly #painter: Painter;
  readonly #timeline: Timeline;
  /** Both are borrowed from the timeline. The run's world drifts from the drawn one as it is harvested. */
  readonly #sim: Simulation;
  readonly #liveWorld: World;
  readonly #ground: GroundPainter;
  readonly #groundInputs = new Inputs();
  readonly #groundThrottle = new Throttle();
  readonly #colonyThrottle = new Throttle();
  readonly #missingInputs = new Inputs();
  #missing: ColonyReport["missing"] = [];
  #drawing: Drawing;
  #plan: Plan;
  #followed: number;
  #edits = 0;
  readonly #settings = new Inputs();
  #editedMidRun = false;
  #wasBuilding = false;
  #shownKey: FieldKey | null = null;
  #watchingCongestion = false;
  /** What the latest frame spent on the marchers' fields, if that left all of them ready. */
  #fieldsMs = 0;

  constructor(engine: Engine, world: World, painter: Painter, drawing: Drawing, start?: RunStart) {
    this.#engine = engine;
    this.#world = world;
    this.#painter = painter;
    this.#drawing = drawing;
    this.#plan = planOf(drawing);
    this.#timeline = start?.timeline(world, drawing) ?? new engine.Timeline(world, this.#plan);
    this.#sim = this.#timeline.simulation();
    this.#liveWorld = this.#sim.world();
    this.#ground = new GroundPainter(engine, painter, this.#timeline, drawing.map);
    this.#followed = world.revision();
    this.#settings.changed(runSettingsOf(drawing));
  }

  get timeline(): Timeline {
    return this.#timeline;
  }

  dispose(): void {
    this.#ground.reach.dispose();
    this.#timeline.delete();
  }

  /** A resource painted over its own stump changes nothing in the drawing, so the run needs the stroke itself. */
  sow(stroke: Stroke): void {
    this.#timeline.paint(stroke);
    this.#editedMidRun = this.#sim.tick() > 0;
    this.#edits++;
  }

  /** Makes the next frame bring everything again. */
  repaint(): void {
    this.#edits++;
  }

  /** Of the field in the last frame. */
  fieldCsv(): string {
    if (!this.#shownKey) throw new Error("No field is drawn.");
    return readField(this.#sim, this.#shownKey, (view) => this.#engine.fieldCsv(view));
  }

  /** In the field of the last frame. */
  working(at: Point): CostWorking | null {
    return this.#shownKey && readField(this.#sim, this.#shownKey, (view) => fieldWorking(view, at));
  }

  async frame(drawing: Drawing, request: RunRequest): Promise<RunFrame> {
    const [sim, timeline] = [this.#sim, this.#timeline];
    this.#catchUp(drawing, request.congestion);
    const fieldsDue = performance.now() + FIELD_BUDGET_MS;
    // Between two ticks the others are needed only for their routes, which can lag by a frame.
    const between = request.ticks === 0 && request.seek === null && request.phase < 1 && request.colony === null;
    const onlyShown = between && this.#fieldsMs > SLOW_FIELDS_MS;
    this.#fieldsMs = 0;
    const seeking = this.#advance(request, fieldsDue);
    const tick = sim.tick();
    const pastPlan = tick < timeline.furthest() ? sim.plan() : null;
    const plan = pastPlan ?? this.#plan;
    const key = keyOf(this.#engine, request.field, plan);
    this.#shownKey = key;
    const built =
      onlyShown && key ? workUntil(fieldsDue, () => sim.prepareField(SLICE_CELLS, key)) : this.#prepare(fieldsDue, key);
    // The first picture of a large field takes a frame's time too, so it does not share one with the end of the build.
    const isLate = this.#wasBuilding && performance.now() > fieldsDue - FIELD_BUDGET_MS / 2;
    const progress = isLate ? Math.min(built, 0.99) : built;
    this.#wasBuilding = built < 1;
    const ready = progress === 1;
    if (!ready) this.#fieldsMs = 0;

    const { sight, heat, contours, arrows, congestion, jams, wavefront, team, colony, range, fieldOfView } = request;
    const style = [
      heat,
      contours,
      arrows,
      congestion,
      jams,
      request.routes,
      ready && wavefront,
      team,
      request.field,
      request.build,
      range,
      fieldOfView,
    ];
    const urgent = this.#groundInputs.changed(this.#edits, sight, key, ready, style);
    const drift = [
      this.#liveWorld.revision(),
      pastPlan,
      key && sim.fieldTotals().builds,
      (congestion || jams) && tick,
      this.#ground.owed && performance.now(),
    ];
    const ground = this.#groundThrottle.make(drift, urgent, () =>
      this.#ground.paint(plan, key, { ready, onlyShown }, request),
    );
    const report = colony && this.#colonyThrottle.make([tick, this.#edits], false, () => this.#colony(drawing));
    const unit = ready ? (colony?.unit ?? null) : null;
    return {
      tick,
      earliest: timeline.earliest(),
      furthest: timeline.furthest(),
      progress,
      unfinished:
        !ready ||
        seeking ||
        this.#groundThrottle.owed ||
        this.#ground.owed ||
        (colony !== null && this.#colonyThrottle.owed),
      pastPlan,
      editedMidRun: this.#editedMidRun,
      trades: sim.trades(),
      checksum: request.phase === 1 && request.ticks <= 1 && !seeking ? sim.checksum() : null,
      sprites: this.#painter.sprites(sim, sight.cells, request.phase, colony ? 1 : spriteSpacing(sight.cellSize)),
      reports: Object.fromEntries(plan.squads.map(({ id }, index) => [id, sim.report(index)])),
      cell: request.hover && this.#inspect(plan, ready ? key : null, request.hover),
      rangePath: this.#ground.reach.pathTo(request.hover),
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
      this.#editedMidRun = this.#sim.tick() > 0;
      this.#edits++;
    }
    if (this.#drawing !== drawing) {
      this.#drawing = drawing;
      this.#plan = planOf(drawing);
      this.#timeline.setPlan(this.#plan);
      if (this.#settings.changed(runSettingsOf(drawing))) this.#editedMidRun = this.#sim.tick() > 0;
      this.#edits++;
    }
    if (this.#watchingCongestion !== congestion) this.#sim.watchCongestion(congestion);
    this.#watchingCongestion = congestion;
  }

  /** Works on the fields of the marchers and the one shown. Returns the share of them that is done. */
  #prepare(deadline: number, shown: FieldKey | null = null): number {
    const start = performance.now();
    const progress = workUntil(deadline, () => this.#sim.prepare(SLICE_CELLS, shown ?? undefined));
    this.#fieldsMs += performance.now() - start;
    return progress;
  }

  /** Returns whether a seek has further to go. */
  #advance({ seek, ticks, stepping }: RunRequest, fieldsDue: number): boolean {
    const timeline = this.#timeline;
    const arrived = seek !== null && timeline.seek(seek, 0);
    // Discs have fields of their own, which only a tick needs. A step that was pressed builds them itself.
    const ready = (): boolean =>
      this.#prepare(fieldsDue) === 1 &&
      (stepping === true || workUntil(fieldsDue, () => this.#sim.prepareDiscs(SLICE_CELLS)) === 1);
    if (arrived || (seek === null && ticks === 0)) return false;
    if (!ready()) return seek !== null;
    const budgetMs = seek !== null || ticks >= HURRY.ticks ? HURRY.budgetMs : TICK_BUDGET_MS;
    const deadline = performance.now() + (stepping ? STEP_BUDGET_MS : budgetMs);
    // A replayed edit may leave fields to build.
    const mayStep = (): boolean => performance.now() < deadline && ready();
    if (seek === null) {
      for (let tick = 0; tick < ticks && mayStep(); tick++) timeline.step();
      return false;
    }
    while (!timeline.seek(seek, 1)) if (!mayStep()) return true;
    return false;
  }

  #inspect(plan: Plan, key: FieldKey | null, at: Point): CellReport | null {
    if (at.x >= this.#drawing.map.width || at.y >= this.#drawing.map.height) return null;
    const world = this.#liveWorld;
    const choices = key ? readField(this.#sim, key, (view) => view.choicesAt(at)) : [];
    return {
      at,
      terrain: world.terrainAt(at),
      resource: world.resourceAt(at),
      amount: world.amountAt(at),
      weight: world.weightAt(at),
      choices,
      slope: key && isFree(this.#engine, this.#timeline, plan) ? this.#slopeAt(key, at) : null,
    };
  }

  #slopeAt(key: FieldKey, at: Point): CellReport["slope"] {
    const [ground = 0] = this.#engine.sampleCosts(this.#liveWorld, key.swim, { ...at, width: 1, height: 1 });
    return { toward: readField(this.#sim, key, (view) => view.slopeAt(at)), ground };
  }

  #colony(drawing: Drawing): ColonyReport {
    const teams = teamsOf(drawing).map((team) => ({
      team,
      deliveries: this.#sim.teamDeliveries(team),
      history: Array.from(this.#timeline.deliveries(team)),
      guards: this.#world.hasArea("guard", team),
      clears: this.#world.hasArea("clear", team),
    }));
    const wanted = [...new Set(drawing.buildings.flatMap(({ wants }) => wants))];
    if (this.#missingInputs.changed(this.#world.revision(), wanted))
      this.#missing = wanted.filter((kind) => this.#world.countResource(kind) === 0);
    return {
      missing: this.#missing,
      cutOff: drawing.buildings.map(({ id }) => id).filter((id) => this.#sim.isCutOff(id)),
      fields: this.#sim.liveFields(),
      totals: this.#sim.fieldTotals(),
      teams,
      sampleTicks: this.#timeline.sampleTicks(),
    };
  }
}
