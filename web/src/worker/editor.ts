// Edits to cells. They are cheap: fields and searches catch up when the next frame is asked for.
import type { Engine, MapData, Patch, Point, Recipe, Rect, Shape, Stroke, Terrain } from "#wasm/engine.ts";
import type { Scene } from "#wasm/scene/schema.ts";
import type { Picture } from "./frames.ts";
import { generatedScene, type Resized, resized } from "./new-maps.ts";
import { Workspace } from "./workspace.ts";

const NOWHERE: Rect = { x: 0, y: 0, width: 0, height: 0 };

export class Editor {
  readonly #engine: Engine;
  readonly #workspace: Workspace;
  /** The bounds of the changes that the page has yet to hear of. */
  #unreported = NOWHERE;

  constructor(engine: Engine, workspace: Workspace) {
    this.#engine = engine;
    this.#workspace = workspace;
  }

  paint(stroke: Stroke): void {
    this.#note(this.#workspace.world.paint(stroke));
    if (stroke.layer === "resource") this.#workspace.sow(stroke);
  }

  draw(shape: Shape): void {
    if (shape.kind === "line") this.paint(shape.stroke);
    else this.#note(this.#engine.drawShape(this.#workspace.world, shape));
  }

  runsOf(shape: Shape): Uint16Array {
    return this.#engine.shapeRuns(this.#workspace.world, shape);
  }

  terrainAt(cell: Point): Terrain {
    return this.#workspace.world.terrainAt(cell);
  }

  copy(area: Rect): MapData {
    return this.#engine.reframed(this.#workspace.world, area, "plain");
  }

  overlay(piece: MapData, at: Point): void {
    this.#note(this.#engine.overlay(this.#workspace.world, piece, at));
  }

  clear({ x, y, width, height }: Rect): void {
    this.overlay(this.#engine.blankMap(width, height, "plain"), { x, y });
  }

  move(area: Rect, to: Point): void {
    const piece = this.copy(area);
    this.clear(area);
    this.overlay(piece, to);
  }

  /** This and the next two leave the open map as it is. */
  resized(frame: Rect, margin: Terrain): Resized {
    return resized(this.#engine, this.#workspace.world, this.#workspace.drawing, frame, margin);
  }

  generated(recipe: Recipe): Scene {
    return generatedScene(this.#engine, recipe);
  }

  previewOf(recipe: Recipe): Promise<Picture> {
    const workspace = new Workspace(this.#engine, this.generated(recipe));
    return workspace.overview().finally(() => workspace.dispose());
  }

  flatten(swim: number): void {
    this.#note(this.#workspace.world.flatten(swim));
  }

  /** For undo and redo, which the page knows of already. */
  paste(patches: Patch[]): void {
    for (const patch of patches) this.#workspace.world.paste(patch);
  }

  /** What has changed since the last call. */
  takePatches(): Patch[] {
    const area = this.#unreported;
    this.#unreported = NOWHERE;
    return area.width > 0 ? this.#workspace.world.copy(area) : [];
  }

  #note(changed: Rect): void {
    this.#unreported = this.#engine.hull(this.#unreported, changed);
  }
}
