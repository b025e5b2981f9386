// What a command may do to its scene while it has its turn, and how all of that is taken back if it fails.
import { batch, type ReadonlySignal, untracked } from "@preact/signals";
import { checkEdit } from "#wasm/scene/check-scene.ts";
import { type Calls, connection } from "../engine/connection.ts";
import type { Drawing, Editor } from "../worker/protocol.ts";
import { type Change, type Entry, joined, type SideEffect } from "./history.ts";

/** The other methods keep the worker in step with the page, which is the document's job. */
type CellEditor = Omit<Calls<Editor>, "update" | "paste" | "takePatches" | `${"begin" | "end" | "cancel"}Gesture`>;

export class Transaction {
  /** State outside the drawing that undo and redo should carry along. */
  sideEffect: SideEffect | undefined;
  /** See Entry.opens. */
  opens = false;
  readonly #drawing: ReadonlySignal<Drawing>;
  readonly #apply: (change: Change, fromWorker?: boolean) => Change;
  /** The latest first. */
  #inverses: Change[] = [];
  readonly #unfinished: Promise<unknown>[] = [];
  #depth = 0;
  #cellsAhead = false;
  #isGesture = false;
  #ended = false;

  constructor(drawing: ReadonlySignal<Drawing>, apply: (change: Change, fromWorker?: boolean) => Change) {
    this.#drawing = drawing;
    this.#apply = apply;
  }

  /** With this command's edits so far. Its edits to cells are there after syncCells(). */
  get drawing(): Drawing {
    return this.#drawing.peek();
  }

  /** Cells are edited in the worker, and come back as patches when the command ends. */
  get editor(): CellEditor {
    this.#checkTurn();
    this.#cellsAhead = true;
    connection.invalidate();
    return connection.editor;
  }

  /** Throws, and changes nothing, if validation would refuse the result. So the worker never sees such a scene. */
  edit(parts: Partial<Drawing>): void {
    this.#checkTurn();
    checkEdit(this.drawing, parts);
    this.#inverses = joined(this.#apply({ parts }), this.#inverses);
  }

  async syncCells(): Promise<void> {
    this.#cellsAhead = false;
    const patches = await connection.editor.takePatches();
    if (patches.length === 0) return;
    this.#inverses = joined(this.#apply({ patches }, true), this.#inverses);
    checkEdit(this.drawing, {});
  }

  /** A run goes on during a gesture, so a rollback must take the edits out of that too. */
  beginGesture(): void {
    this.#isGesture = true;
    void connection.editor.beginGesture();
  }

  /** Makes `work`, and any command that it starts at once, part of this one. If it fails, the whole command does. */
  join<T>(work: (scene: Transaction) => T | Promise<T>): Promise<T> {
    const attempt = (): T | Promise<T> => {
      this.#depth++;
      try {
        return work(this);
      } catch (error) {
        return Promise.reject(error);
      } finally {
        this.#depth--;
      }
    };
    const result = batch(() => untracked(attempt));
    if (!(result instanceof Promise)) return Promise.resolve(result);
    // The command's own caller hears of a failure.
    result.catch(() => {});
    this.#unfinished.push(result);
    return result;
  }

  // The rest is for the document.

  get joinable(): boolean {
    return this.#depth > 0;
  }

  get done(): boolean {
    return this.#unfinished.length === 0 && !this.#cellsAhead;
  }

  advance(): Promise<unknown> {
    return this.#unfinished.shift() ?? this.syncCells();
  }

  /** Null if nothing was changed. */
  commit(): Entry | null {
    this.#ended = true;
    if (this.#isGesture) void connection.editor.endGesture();
    return this.#inverses.length > 0
      ? { changes: this.#inverses, sideEffect: this.sideEffect, opens: this.opens }
      : null;
  }

  async rollBack(): Promise<void> {
    this.#ended = true;
    // A worker that has died took those cells with it.
    if (this.#cellsAhead) await this.syncCells().catch(() => {});
    batch(() => {
      for (const inverse of this.#inverses) this.#apply(inverse);
    });
    if (this.#isGesture) void connection.editor.cancelGesture();
    connection.invalidate();
  }

  #checkTurn(): void {
    if (this.#ended) throw new DOMException("The command has ended.", "AbortError");
  }
}
