// Edits to cells. They are cheap: fields and searches catch up when the next frame is asked for.
import type { Engine, Patch, Rect, Stroke } from "#wasm/engine.ts";
import type { Workspace } from "./workspace.ts";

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
