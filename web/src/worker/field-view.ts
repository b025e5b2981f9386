// The Field view's side of the worker: it runs the simulation and pictures it.
import type { Engine, Painter, Plan, Point, Simulation, World } from "#wasm/engine.ts";
import {
  type CellReport,
  DETAIL,
  type Drawing,
  type FieldFrame,
  type FieldGround,
  type FieldRequest,
  type Route,
} from "./frames.ts";
import { Inputs, viewportPicture } from "./pictures.ts";

/** Ticks that do not fit are dropped, so that a heavy scene runs slowly instead of falling ever further behind. */
const TICK_BUDGET_MS = 12;
const CONTOUR_STEPS = [10, 20, 30, 50, 100, 200, 300, 500, 1000, 2000, 5000];
/** In CSS pixels, on plain land. */
const CONTOUR_SPACING = 28;

/** Without squads, an empty one stands in, so that there is still a field to show. */
function planOf({ goals, squads, traffic, seed }: Drawing): Plan {
  const onlooker = { id: -1, at: { x: 0, y: 0 }, size: 0, speeds: { walk: 16, swim: 0 }, loop: true };
  return { goals, traffic, seed, squads: squads.length > 0 ? squads : [{ ...onlooker, group: goals[0]?.group ?? 0 }] };
}

export class FieldView {
  readonly #engine: Engine;
  readonly #world: World;
  readonly #painter: Painter;
  readonly #sim: Simulation;
  readonly #groundInputs = new Inputs();
  readonly #routeInputs = new Inputs();
  #drawing: Drawing;
  #followed: number;
  #edits = 0;

  constructor(engine: Engine, world: World, painter: Painter, drawing: Drawing) {
    this.#engine = engine;
    this.#world = world;
    this.#painter = painter;
    this.#drawing = drawing;
    this.#sim = new engine.Simulation(world, planOf(drawing));
    this.#followed = world.revision();
  }

  dispose(): void {
    this.#sim.delete();
  }

  async frame(drawing: Drawing, request: FieldRequest): Promise<FieldFrame> {
    const sim = this.#sim;
    this.#catchUp(drawing);
    const deadline = performance.now() + TICK_BUDGET_MS;
    for (let tick = 0; tick < request.ticks && (tick === 0 || performance.now() < deadline); tick++) sim.step();

    const { sight, heat, contours, arrows, wavefront } = request;
    const squad = Math.max(0, Math.min(request.squad, drawing.squads.length - 1));
    const stale = this.#groundInputs.changed(this.#edits, sight, squad, heat, contours, arrows, wavefront);
    return {
      tick: sim.tick(),
      trades: sim.trades(),
      sprites: this.#painter.sprites(sim, sight.cells, request.phase),
      reports: drawing.squads.map((_, index) => sim.report(index)),
      cell: request.hover && this.#inspect(squad, request.hover),
      routes: this.#routeInputs.changed(this.#edits) ? drawing.squads.map((_, index) => this.#route(index)) : undefined,
      ground: stale ? await this.#ground(squad, request) : undefined,
    };
  }

  /** However many edits came since the last frame, the run takes them in at once. */
  #catchUp(drawing: Drawing): void {
    if (this.#followed !== this.#world.revision()) {
      this.#followed = this.#world.revision();
      this.#sim.follow(this.#world);
      this.#edits++;
    }
    if (this.#drawing !== drawing) {
      this.#drawing = drawing;
      this.#sim.setPlan(planOf(drawing));
      this.#edits++;
    }
  }

  #route(squad: number): Route {
    const points = this.#sim.route(squad);
    return { points, cost: points[0] ? this.#sim.costAt(squad, points[0]) : null };
  }

  #inspect(squad: number, at: Point): CellReport | null {
    if (at.x >= this.#drawing.map.width || at.y >= this.#drawing.map.height) return null;
    return { at, terrain: this.#world.terrainAt(at), choices: this.#engine.choicesAt(this.#sim, squad, at) };
  }

  async #ground(squad: number, { sight, heat, contours, arrows, wavefront }: FieldRequest): Promise<FieldGround> {
    const { viewport, cells, cellSize } = sight;
    const sim = this.#sim;
    const heatRange = Math.max(10, Math.ceil(sim.farthest(squad) / 10) * 10);
    const contourStep = CONTOUR_STEPS.find((step) => (step / 10) * cellSize >= CONTOUR_SPACING) ?? 10_000;

    this.#painter.update(this.#world, viewport);
    const pixels =
      this.#drawing.goals.length === 0
        ? this.#painter.terrain()
        : this.#painter.field(sim, squad, {
            swims: sim.report(squad).swim > 0,
            heatRange: heat ? heatRange : 0,
            contourStep: contours ? contourStep : 0,
            wavefront: wavefront === null ? -1 : wavefront * heatRange * 1.05,
            lineWidth: viewport.scale / cellSize,
          });
    const sampled = wavefront === null && (arrows || cellSize >= DETAIL.fieldValues);
    const samples = sampled
      ? this.#engine.sampleField(sim, squad, cells, Math.ceil(DETAIL.arrowSpacing / cellSize))
      : [];
    return { picture: await viewportPicture(pixels, viewport), samples, heatRange, contourStep };
  }
}
