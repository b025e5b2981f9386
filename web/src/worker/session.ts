// Everything that the page can ask of the engine.
import { type ProxyMarked, proxy, transfer } from "comlink";
import type { Engine, Moves, Point, Recipe, Shape, Terrain } from "#wasm/engine.ts";
import type { LessonStep, Question, Scene } from "#wasm/scene/schema.ts";
import { judgeGuess } from "./answers.ts";
import { squadsWithoutRoute, type WallVerdict } from "./challenge.ts";
import { type CostWorking, searchWorking } from "./cost-working.ts";
import { Editor } from "./editor.ts";
import type { FigureData } from "./figure.ts";
import { Files } from "./files.ts";
import type {
  Drawing,
  Guess,
  Moment,
  Picture,
  RunFrame,
  RunRequest,
  SearchFrame,
  SearchRequest,
  Sight,
} from "./frames.ts";
import { generatedScene } from "./new-maps.ts";
import { loadParser, needsParser } from "./problems/formulas.ts";
import type { TraceExport } from "./search-view.ts";
import type { StepAnswer } from "./step-answers.ts";
import type { Thumbnail } from "./thumbnail.ts";
import { type Past, Workspace } from "./workspace.ts";

interface Opened {
  workspace: Workspace;
  editor: Editor & ProxyMarked;
}

export class Session {
  readonly #engine: Engine;
  #opened: Opened | null = null;
  readonly files: Files & ProxyMarked;

  constructor(engine: Engine) {
    this.#engine = engine;
    this.files = proxy(new Files(engine));
  }

  get editor(): Editor & ProxyMarked {
    if (!this.#opened) throw new Error("No scene is open.");
    return this.#opened.editor;
  }

  get #open(): Workspace {
    if (!this.#opened) throw new Error("No scene is open.");
    return this.#opened.workspace;
  }

  isBoard(board: string): boolean {
    return this.#engine.boardState(board) !== undefined;
  }

  async thumbnail(scene: Scene, sight: Sight, ticks: number): Promise<Thumbnail> {
    const { thumbnailOf } = await import("./thumbnail.ts");
    return thumbnailOf(this.#engine, scene, sight, ticks);
  }

  load(drawing: Drawing): void {
    this.#opened?.workspace.dispose();
    this.#opened = null;
    const workspace = new Workspace(this.#engine, drawing);
    this.#opened = { workspace, editor: proxy(new Editor(this.#engine, workspace)) };
  }

  restart(): void {
    this.#open.restart();
  }

  runsOf(shape: Shape): Uint16Array {
    return this.#engine.shapeRuns(this.#open.world, shape);
  }

  count(terrain: Terrain): number {
    return this.#open.world.count(terrain);
  }

  /** The scene's own terrains and unit types are kept. */
  generated(recipe: Recipe, moves: Moves): Scene {
    return generatedScene(this.#engine, recipe, moves, this.#open.drawing);
  }

  previewOf(recipe: Recipe, moves: Moves): Promise<Picture> {
    const workspace = new Workspace(this.#engine, this.generated(recipe, moves));
    return workspace.overview().finally(() => workspace.dispose());
  }

  terrainAt(cell: Point, inPast: boolean): Terrain {
    return this.#open.terrainAt(cell, inPast);
  }

  async runFrame(request: RunRequest): Promise<RunFrame & { past: Past | null }> {
    while (this.#open.prepareRun()) await new Promise((resolve) => setTimeout(resolve));
    const making = this.#open.run.frame(this.#open.drawing, request);
    // Before the await, during which another call may replace the run.
    const past = this.#open.past();
    const frame = { ...(await making), past };
    return transfer(frame, [frame.sprites.buffer, ...(frame.ground ? [frame.ground.picture.bitmap] : [])]);
  }

  async searchFrame(request: SearchRequest): Promise<SearchFrame> {
    if (needsParser(this.#open.drawing)) await loadParser();
    const frame = await this.#open.search.frame(this.#open.drawing, request);
    const pictures = [frame.ground, ...frame.panes.flatMap(({ overlay, shading }) => [overlay, shading])];
    return transfer(
      frame,
      pictures.flatMap((picture) => (picture ? [picture.bitmap] : [])),
    );
  }

  async overview(): Promise<Picture> {
    const picture = await this.#open.overview();
    return transfer(picture, [picture.bitmap]);
  }

  judgeGuess(pane: number, expansion: number, pick: number | null): Guess | null {
    const { search, drawing } = this.#open;
    const [run, settings] = [search.finish(drawing).entrants[pane]?.run, drawing.search.panes[pane]];
    return run && settings ? judgeGuess(run, settings, expansion, pick, drawing.search) : null;
  }

  searchWorking(pane: number, expansion: number, at: Point): CostWorking | null {
    const { search, drawing } = this.#open;
    const run = search.finish(drawing).entrants[pane]?.run;
    return run ? searchWorking(run, expansion, at, drawing.map) : null;
  }

  fieldWorking(at: Point): CostWorking | null {
    return this.#open.run.working(at);
  }

  /** `step` has its map. */
  async stepAnswers(step: LessonStep, question: Question): Promise<StepAnswer[]> {
    const { answersOf } = await import("./step-answers.ts");
    return answersOf(this.#engine, step, question);
  }

  squadsWithoutRoute(): string[] {
    return squadsWithoutRoute(this.#engine, this.#open.world, this.#open.drawing);
  }

  /** Null unless a challenge is open in which every squad has a route. */
  challengeScore(): number | null {
    return this.#open.challenge?.score() ?? null;
  }

  judgeWalls(cells: Point[], most: number): WallVerdict[] {
    return this.#open.challenge?.judge(cells, most) ?? [];
  }

  weightKey(): ReturnType<Engine["weightKey"]> {
    return this.#engine.weightKey(this.#open.world);
  }

  weightsCsv(): string {
    return this.#engine.weightsCsv(this.#open.world);
  }

  fieldCsv(): string {
    return this.#open.run.fieldCsv();
  }

  /** Until resumeRun(), frames come from a new run of the same drawing. */
  setRunAside(): void {
    this.#open.setRunAside();
  }

  resumeRun(): void {
    this.#open.resumeRun();
  }

  /** Null if the pane has no search. */
  async figure(pane: number, moment: Moment): Promise<FigureData | null> {
    const { figureOf } = await import("./figure.ts");
    return figureOf(this.#engine, this.#open, pane, moment);
  }

  exportTrace(pane: number): TraceExport | null {
    return this.#open.search.export(this.#open.drawing, pane);
  }
}
