// One map in the engine, with the views of it. A map of another size gets a new workspace.
import type { Engine, Painter, Rect, Stroke, World } from "#wasm/engine.ts";
import { FieldView } from "./field-view.ts";
import type { Drawing, Picture, TerrainPatch } from "./frames.ts";
import { viewportPicture } from "./pictures.ts";
import { SearchView } from "./search-view.ts";

const OVERVIEW_PIXELS = 640;

export class Workspace {
  readonly #engine: Engine;
  readonly #world: World;
  readonly #painter: Painter;
  readonly search: SearchView;
  #field: FieldView | null = null;
  /** The bounds of the terrain changes that the page has yet to hear of. */
  #unreported: Rect = { x: 0, y: 0, width: 0, height: 0 };
  drawing: Drawing;

  constructor(engine: Engine, drawing: Drawing) {
    this.#engine = engine;
    this.#world = new engine.World(drawing.map, drawing.rules);
    this.#painter = new engine.Painter();
    this.search = new SearchView(engine, this.#world, this.#painter);
    this.drawing = drawing;
  }

  dispose(): void {
    this.restart();
    this.search.dispose();
    this.#painter.delete();
    this.#world.delete();
  }

  get field(): FieldView {
    this.#field ??= new FieldView(this.#engine, this.#world, this.#painter, this.drawing);
    return this.#field;
  }

  restart(): void {
    this.#field?.dispose();
    this.#field = null;
  }

  update(changes: Partial<Drawing>): void {
    this.drawing = { ...this.drawing, ...changes };
    if (changes.rules) this.#world.setRules(changes.rules);
    if (changes.map) this.#world.assign(changes.map.terrain);
    if (changes.seed !== undefined) this.restart();
  }

  paint(stroke: Stroke): void {
    this.#unreported = this.#engine.hull(this.#unreported, this.#world.paint(stroke));
  }

  flatten(swim: number): void {
    this.#unreported = this.#engine.hull(this.#unreported, this.#world.flatten(swim));
  }

  takePatch(): TerrainPatch | null {
    const area = this.#unreported;
    this.#unreported = { x: 0, y: 0, width: 0, height: 0 };
    return area.width > 0 ? { area, cells: this.#world.copy(area) } : null;
  }

  /** The whole map, small, for the page to show wherever a pan outruns the sharp picture. */
  overview(): Promise<Picture> {
    const { width, height } = this.drawing.map;
    const scale = OVERVIEW_PIXELS / Math.max(width, height);
    const viewport = { left: 0, top: 0, scale, width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
    const painter = new this.#engine.Painter();
    painter.update(this.#world, viewport);
    const pixels = painter.terrain();
    painter.delete();
    return viewportPicture(pixels, viewport);
  }
}
