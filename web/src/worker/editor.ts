// Edits to cells. They are cheap: fields and searches catch up when the next frame is asked for.

import type { Engine, MapData, Patch, Point, Recipe, Rect, Shape, Stroke, Terrain } from "#wasm/engine.ts";
import { terrainBytes } from "#wasm/scene/rules.ts";
import type { Scene } from "#wasm/scene/schema.ts";
import type { Picture } from "./frames.ts";
import { generatedScene, type Resized, resized } from "./new-maps.ts";
import { Workspace } from "./workspace.ts";

const NOWHERE: Rect = { x: 0, y: 0, width: 0, height: 0 };

/** Cells that lie over the map and may yet move on, with those that they cover. */
export interface Floating {
  piece: MapData;
  covered: MapData;
}

export class Editor {
  readonly #engine: Engine;
  readonly #workspace: Workspace;
  /** The bounds of the changes that the page has yet to hear of. */
  #unreported = NOWHERE;
  /** What lay under each of those strokes, so that they can be taken back. */
  #paintedOver: { piece: MapData; at: Point }[] = [];

  constructor(engine: Engine, workspace: Workspace) {
    this.#engine = engine;
    this.#workspace = workspace;
  }

  paint(stroke: Stroke): void {
    const area = this.#boundsOf(stroke);
    if (area.width <= 0 || area.height <= 0) return;
    this.#paintedOver.push({ piece: this.copy(area), at: area });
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

  copy(area: Rect): MapData {
    return this.#engine.reframed(this.#workspace.world, area, "plain");
  }

  /** `ownTerrains` says what the piece's own terrains are on this map, if it came from another. */
  float(copied: MapData, at: Point, ownTerrains?: Terrain[]): Floating {
    const piece = ownTerrains?.length ? this.withOwnTerrainsReplaced(copied, ownTerrains) : copied;
    const covered = this.copy({ ...at, width: piece.width, height: piece.height });
    this.#overlay(piece, at);
    return { piece, covered };
  }

  /** `floating` is what floats in `area`, if anything does. */
  clear(area: Rect, floating?: Floating): void {
    this.#overlay(floating?.covered ?? this.#engine.blankMap(area.width, area.height, "plain"), area);
  }

  move(area: Rect, to: Point, floating?: Floating): Floating {
    const piece = floating?.piece ?? this.copy(area);
    this.clear(area, floating);
    return this.float(piece, to);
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

  suggestSite(near: Point, side: number, taken: Point[]): Rect | undefined {
    return this.#workspace.world.suggestSite(near, side, taken);
  }

  flatten(mover: number): void {
    this.#note(this.#workspace.world.flatten(mover));
  }

  count(terrain: Terrain): number {
    return this.#workspace.world.count(terrain);
  }

  /** It leaves the open map as it is. */
  withOwnTerrainsReplaced(map: MapData, replacements: Terrain[]): MapData {
    return this.#engine.replaceOwnTerrains(map, terrainBytes(replacements));
  }

  /** For undo and redo, which the page knows of already. */
  paste(patches: Patch[]): void {
    for (const patch of patches) this.#workspace.world.paste(patch);
  }

  /** What has changed since the last call. */
  takePatches(): Patch[] {
    const area = this.#unreported;
    this.#unreported = NOWHERE;
    this.#paintedOver = [];
    return area.width > 0 ? this.#workspace.world.copy(area) : [];
  }

  /** Takes back the strokes since takePatches(). */
  discardStrokes(): void {
    for (const { piece, at } of this.#paintedOver.reverse()) this.#engine.overlay(this.#workspace.world, piece, at);
    this.#paintedOver = [];
    this.#unreported = NOWHERE;
  }

  /** Covers all that a stroke can touch. It has no cells if the stroke is clear of the map. */
  #boundsOf({ from, to, size }: Stroke): Rect {
    const { width, height } = this.#workspace.drawing.map;
    const x = Math.max(Math.min(from.x, to.x) - size, 0);
    const y = Math.max(Math.min(from.y, to.y) - size, 0);
    const right = Math.min(Math.max(from.x, to.x) + size + 1, width);
    const bottom = Math.min(Math.max(from.y, to.y) + size + 1, height);
    return { x, y, width: right - x, height: bottom - y };
  }

  #overlay(piece: MapData, at: Point): void {
    this.#note(this.#engine.overlay(this.#workspace.world, piece, at));
  }

  #note(changed: Rect): void {
    this.#unreported = this.#engine.hull(this.#unreported, changed);
  }
}
