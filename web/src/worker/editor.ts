// Edits to the worker's copy of the scene. They are cheap: fields and searches catch up when the next frame is asked for.

import type { Engine, MapData, Patch, Point, Rect, Shape, Stroke, Terrain } from "#wasm/engine.ts";
import { terrainBytes } from "#wasm/scene/rules.ts";
import type { Drawing } from "./frames.ts";
import { type Resized, resized } from "./new-maps.ts";
import type { Workspace } from "./workspace.ts";

const NOWHERE: Rect = { x: 0, y: 0, width: 0, height: 0 };

/** Cells that lie over the map and may yet move on, with those that they cover. */
export interface Floating {
  piece: MapData;
  covered: MapData;
  coveredAt: Point;
}

/** Where a piece goes. See overlay() in the core for its `slip`. */
type Placing = Point & { slip?: number };

export class Editor {
  readonly #engine: Engine;
  readonly #workspace: Workspace;
  /** The bounds of the changes that the page has yet to hear of. */
  #unreported = NOWHERE;

  constructor(engine: Engine, workspace: Workspace) {
    this.#engine = engine;
    this.#workspace = workspace;
  }

  update(changes: Partial<Drawing>): void {
    this.#workspace.update(changes);
  }

  /** Until the gesture ends, its edits can be taken out of the run again. */
  beginGesture(): void {
    this.#workspace.beginGesture();
  }

  endGesture(): void {
    this.#workspace.endGesture();
  }

  cancelGesture(): void {
    this.#workspace.cancelGesture();
  }

  paint(stroke: Stroke): void {
    this.#note(this.#workspace.world.paint(stroke));
    if (stroke.layer === "resource") this.#workspace.sow(stroke);
  }

  draw(shape: Shape): void {
    if (shape.kind === "line") this.paint(shape.stroke);
    else this.#note(this.#engine.drawShape(this.#workspace.world, shape));
  }

  copy(area: Rect): MapData {
    return this.#engine.reframed(this.#workspace.world, area, "plain");
  }

  /** `ownTerrains` says what the piece's own terrains are on this map, if it came from another. */
  float(copied: MapData, at: Placing, ownTerrains?: Terrain[]): Floating {
    const piece = ownTerrains?.length ? this.withOwnTerrainsReplaced(copied, ownTerrains) : copied;
    const { width, height } = this.#workspace.drawing.map;
    // With a cell to spare for the slip.
    const [x, y] = [Math.max(at.x - 1, 0), Math.max(at.y - 1, 0)];
    const side = (from: number, to: number, edge: number): number => Math.max(Math.min(to + 1, edge) - from, 1);
    const under = { x, y, width: side(x, at.x + piece.width, width), height: side(y, at.y + piece.height, height) };
    const covered = this.copy(under);
    this.#overlay(piece, at);
    return { piece, covered, coveredAt: { x, y } };
  }

  /** `floating` is what floats in `area`, if anything does. */
  clear(area: Rect, floating?: Floating): undefined {
    if (floating) this.#overlay(floating.covered, floating.coveredAt);
    else this.#overlay(this.#engine.blankMap(area.width, area.height, "plain"), area);
  }

  move(area: Rect, to: Placing, floating?: Floating): Floating {
    const piece = floating?.piece ?? this.copy(area);
    this.clear(area, floating);
    return this.float(piece, to);
  }

  /** This and the next leave the open map as it is. */
  resized(frame: Rect, margin: Terrain): Resized {
    return resized(this.#engine, this.#workspace.world, this.#workspace.drawing, frame, margin);
  }

  suggestSite(near: Point, side: number, taken: Point[]): Rect | undefined {
    return this.#workspace.world.suggestSite(near, side, taken);
  }

  flatten(mover: number): void {
    this.#note(this.#workspace.world.flatten(mover));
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
    return area.width > 0 ? this.#workspace.world.copy(area) : [];
  }

  #overlay(piece: MapData, at: Placing): void {
    this.#note(this.#engine.overlay(this.#workspace.world, piece, at, at.slip ?? 0));
  }

  #note(changed: Rect): void {
    this.#unreported = this.#engine.hull(this.#unreported, changed);
  }
}
