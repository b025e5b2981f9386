// One map in the engine, with the views of it. Another map gets a new workspace.

import type { Engine, Painter, Point, Portal, Rules, Stroke, Terrain, World } from "#wasm/engine.ts";
import { extentOf, isHex } from "#wasm/plane.ts";
import { gameRulesOf, planOf } from "#wasm/scene/rules.ts";
import { worldOf } from "#wasm/scene/world.ts";
import { ChallengeView } from "./challenge.ts";
import type { Drawing, Picture } from "./frames.ts";
import { viewportPicture } from "./pictures.ts";
import { RunStart } from "./run-start.ts";
import { RunView } from "./run-view.ts";
import { SearchView } from "./search-view.ts";

const OVERVIEW_PIXELS = 640;
const QUICK_START_CELLS = 1024 * 1024;

/** What a frame of the past has that the drawing may not. */
export interface Past {
  rules: Rules;
  portals: Portal[];
  /** Whether the drawing was edited later in the run. */
  edited: boolean;
}

export class Workspace {
  readonly #engine: Engine;
  readonly #painter: Painter;
  /** The map as it is drawn. */
  readonly world: World;
  readonly search: SearchView;
  #run: RunView | null = null;
  #start: RunStart | undefined;
  #runAside: RunView | null = null;
  challenge: ChallengeView | null = null;
  /** Of its map only the size is current: the cells are in `world`. */
  drawing: Drawing;

  constructor(engine: Engine, drawing: Drawing) {
    this.#engine = engine;
    this.#painter = new engine.Painter();
    this.world = worldOf(engine, drawing);
    this.search = new SearchView(engine, this.world, this.#painter);
    this.drawing = drawing;
    this.#followChallenge();
  }

  dispose(): void {
    this.restart();
    this.#runAside?.dispose();
    this.challenge?.dispose();
    this.search.dispose();
    this.#painter.delete();
    this.world.delete();
  }

  get run(): RunView {
    this.#run ??= new RunView(this.#engine, this.world, this.#painter, this.drawing, this.#start);
    this.#dropStart();
    return this.#run;
  }

  /** Does a piece of the work of beginning a run on a large map. Returns false if there was none to do. */
  prepareRun(): boolean {
    const { width, height } = this.drawing.map;
    if (this.#run || width * height <= QUICK_START_CELLS) return false;
    if (!this.#start) this.#start = new RunStart(this.#engine, this.world, this.drawing);
    else if (!this.#start.advance()) void this.run;
    return true;
  }

  #dropStart(): void {
    this.#start?.dispose();
    this.#start = undefined;
  }

  restart(): void {
    this.#dropStart();
    this.#run?.dispose();
    this.#run = null;
  }

  setRunAside(): void {
    if (this.#runAside) throw new Error("Another recording is still ending.");
    [this.#runAside, this.#run] = [this.run, null];
  }

  resumeRun(): void {
    if (!this.#runAside) return;
    this.restart();
    [this.#run, this.#runAside] = [this.#runAside, null];
    this.run.repaint();
  }

  update(changes: Partial<Drawing>): void {
    // A run cannot follow a change of the unit types' indexes.
    const [before, after] = [this.drawing.unitTypes, changes.unitTypes ?? this.drawing.unitTypes];
    if (after.length !== before.length && before.some((type, index) => type.name !== after[index]?.name))
      this.restart();
    // Nor can it follow one that moves the cells.
    const [was, moves] = [this.drawing.rules.moves, (changes.rules ?? this.drawing.rules).moves];
    if (moves !== was && (isHex(moves) || isHex(was))) this.restart();
    this.drawing = { ...this.drawing, ...changes };
    if (changes.terrains || changes.terrainCosts || changes.unitTypes || changes.portals)
      this.world.setGameRules(gameRulesOf(this.drawing));
    if (changes.rules) this.world.setRules(changes.rules);
    if (changes.buildings) this.world.setBuildings(changes.buildings.map(({ area }) => area));
    if (changes.seed !== undefined) this.restart();
    if (changes.challenge !== undefined) this.#followChallenge();
  }

  #followChallenge(): void {
    const { challenge } = this.drawing;
    if (challenge) {
      this.challenge ??= new ChallengeView(this.#engine, this.world, this.drawing);
      this.challenge.show(challenge.placed);
    } else {
      this.challenge?.dispose();
      this.challenge = null;
    }
  }

  sow(stroke: Stroke): void {
    this.#run?.sow(stroke);
  }

  beginGesture(): void {
    if (this.#run) this.#engine.beginTransaction(this.#run.timeline);
  }

  endGesture(): void {
    if (this.#run) this.#engine.commit(this.#run.timeline);
  }

  /** Takes the gesture's edits out of the run. They have been taken out of the drawing already. */
  cancelGesture(): void {
    const run = this.#run;
    if (!run || !this.#engine.rollBack(run.timeline)) return;
    // Edits that were no part of the gesture may have reached the run together with it.
    run.timeline.setWorld(this.world);
    run.timeline.setPlan(planOf(this.drawing));
    run.repaint();
  }

  /** Null unless the run is scrubbed back. */
  past(): Past | null {
    const { timeline } = this.run;
    if (timeline.simulation().tick() === timeline.furthest()) return null;
    const portals = timeline.simulation().world().portals();
    return { rules: this.#engine.rulesAtTick(timeline), portals, edited: this.#engine.hasLaterEdits(timeline) };
  }

  /** As it is drawn, or as it was at the run's tick. */
  terrainAt(cell: Point, inPast: boolean): Terrain {
    return (inPast ? this.run.timeline.simulation().world() : this.world).terrainAt(cell);
  }

  /** The whole map, small, for the page to show wherever a pan outruns the sharp picture. */
  overview(): Promise<Picture> {
    const { width, height } = extentOf(this.drawing.rules.moves, this.drawing.map);
    const scale = OVERVIEW_PIXELS / Math.max(width, height);
    const viewport = { left: 0, top: 0, scale, width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
    const painter = new this.#engine.Painter();
    painter.begin(this.world, viewport);
    const pixels = painter.finish(this.world, 0);
    painter.delete();
    return viewportPicture(pixels, viewport);
  }
}
