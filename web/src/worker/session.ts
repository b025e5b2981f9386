// Everything that the page can ask of the engine.
import { type ProxyMarked, proxy, transfer } from "comlink";
import type { City, Engine, Road } from "#wasm/engine.ts";
import { LIMITS } from "#wasm/limits.ts";
import { Editor } from "./editor.ts";
import { Files } from "./files.ts";
import type { Drawing, Picture, RunFrame, RunRequest, SearchFrame, SearchRequest } from "./frames.ts";
import type { TraceExport } from "./search-view.ts";
import { Workspace } from "./workspace.ts";

/** What never changes, for the page to label things with. */
export interface Facts {
  /** By swim class, in tenths; 0 where it cannot swim. */
  waterCosts: number[];
  cities: City[];
  roads: Road[];
}

export class Session {
  readonly #engine: Engine;
  #opened: { workspace: Workspace; editor: Editor & ProxyMarked } | null = null;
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

  facts(): Facts {
    const waterCosts = Array.from({ length: LIMITS.swimClass + 1 }, (_, swim) => this.#engine.costOf("water", swim));
    return { waterCosts, cities: this.#engine.cities(), roads: this.#engine.roads() };
  }

  isBoard(board: string): boolean {
    return this.#engine.boardState(board) !== undefined;
  }

  load(drawing: Drawing): void {
    this.#opened?.workspace.dispose();
    this.#opened = null;
    const workspace = new Workspace(this.#engine, drawing);
    this.#opened = { workspace, editor: proxy(new Editor(this.#engine, workspace)) };
  }

  update(changes: Partial<Drawing>): void {
    this.#open.update(changes);
  }

  restart(): void {
    this.#open.restart();
  }

  async runFrame(request: RunRequest): Promise<RunFrame> {
    const frame = await this.#open.run.frame(this.#open.drawing, request);
    return transfer(frame, [frame.sprites.buffer, ...(frame.ground ? [frame.ground.picture.bitmap] : [])]);
  }

  async searchFrame(request: SearchRequest): Promise<SearchFrame> {
    const frame = await this.#open.search.frame(this.#open.drawing, request);
    const pictures = [frame.ground, ...frame.panes.map(({ overlay }) => overlay)];
    return transfer(
      frame,
      pictures.flatMap((picture) => (picture ? [picture.bitmap] : [])),
    );
  }

  async overview(): Promise<Picture> {
    const picture = await this.#open.overview();
    return transfer(picture, [picture.bitmap]);
  }

  exportTrace(pane: number): TraceExport | null {
    return this.#open.search.export(this.#open.drawing, pane);
  }
}
