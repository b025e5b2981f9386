// Everything that the page can ask of the engine.
import { transfer } from "comlink";
import type { City, Engine, Road, Stroke, Terrain } from "#wasm/engine.ts";
import { checkSize, LIMITS } from "#wasm/limits.ts";
import { type Opened, openFile, sceneToJson } from "#wasm/scene/file.ts";
import { makeScene } from "#wasm/scene/gate.ts";
import { sceneFromLink, sceneToLink } from "#wasm/scene/link.ts";
import type { Scene } from "#wasm/scene/schema.ts";
import type { Drawing, FieldFrame, FieldRequest, Picture, SearchFrame, SearchRequest, TerrainPatch } from "./frames.ts";
import { furnish } from "./furnish.ts";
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
  #workspace: Workspace | null = null;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  get #open(): Workspace {
    if (!this.#workspace) throw new Error("No scene is open.");
    return this.#workspace;
  }

  facts(): Facts {
    const waterCosts = Array.from({ length: LIMITS.swimClass + 1 }, (_, swim) => this.#engine.costOf("water", swim));
    return { waterCosts, cities: this.#engine.cities(), roads: this.#engine.roads() };
  }

  isBoard(board: string): boolean {
    return this.#engine.boardState(board) !== undefined;
  }

  // Reading and writing scenes. None of these touches the open one.

  blankScene(width: number, height: number, fill: Terrain): Scene {
    return furnish(this.#engine, makeScene(this.#engine, this.#engine.blankMap(width, height, fill)));
  }

  async readFile(file: Blob, name: string): Promise<Opened> {
    checkSize(file.size, "The file");
    const opened = await openFile(this.#engine, new Uint8Array(await file.arrayBuffer()), name);
    return opened.imported ? { ...opened, scene: furnish(this.#engine, opened.scene) } : opened;
  }

  readLink(link: string): Promise<Scene> {
    return sceneFromLink(this.#engine, link);
  }

  writeFile(scene: Scene): string {
    return `${sceneToJson(this.#engine, scene, 1)}\n`;
  }

  writeLink(scene: Scene, base: string): Promise<string> {
    return sceneToLink(this.#engine, scene, base);
  }

  // Editing. These are cheap: fields and searches catch up when the next frame is asked for.

  load(drawing: Drawing): void {
    this.#workspace?.dispose();
    this.#workspace = null;
    this.#workspace = new Workspace(this.#engine, drawing);
  }

  update(changes: Partial<Drawing>): void {
    this.#open.update(changes);
  }

  paint(stroke: Stroke): void {
    this.#open.paint(stroke);
  }

  flatten(swim: number): void {
    this.#open.flatten(swim);
  }

  /** What paint() and flatten() have changed since the last call. */
  takePatch(): TerrainPatch | null {
    return this.#open.takePatch();
  }

  restart(): void {
    this.#open.restart();
  }

  // Looking.

  async fieldFrame(request: FieldRequest): Promise<FieldFrame> {
    const frame = await this.#open.field.frame(this.#open.drawing, request);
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
