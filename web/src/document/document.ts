// One opened scene, and the only way to change it. The worker holds a copy, which its commands keep in step.
import { batch, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { connection, unlessAborted } from "../engine/connection.ts";
import type { Drawing } from "../worker/protocol.ts";
import { type Change, type ClosedDocument, type Direction, type History, resolve } from "./history.ts";
import type { TrackedScene } from "./tracked-scene.ts";
import { Transaction } from "./transaction.ts";

/** It is all or nothing, and one undo. If it returns a promise, later commands wait for that. */
export type Command<T> = (scene: Transaction) => T | Promise<T>;

let serials = 0;

export class SceneDocument {
  /** Its id, and how it stands to its saved record. */
  readonly tracked: TrackedScene;
  /** Tells it from every other document, even of the same scene. */
  readonly serial = ++serials;
  readonly history: History;
  /** With the edits of the command that is under way, such as a drag. */
  readonly drawing: ReadonlySignal<Drawing>;
  /** As the last command left it. */
  readonly committed: ReadonlySignal<Drawing>;
  readonly #drawing: Signal<Drawing>;
  readonly #committed: Signal<Drawing>;
  readonly #mapSerial = signal(0);
  readonly #life = new AbortController();
  /** Ends when the worker's copy is replaced. */
  #mapLife = new AbortController();
  /** The first is under way. */
  readonly #queue: (() => void)[] = [];
  #transaction: Transaction | null = null;

  constructor({ tracked, drawing, history }: ClosedDocument) {
    this.tracked = tracked;
    this.history = history;
    this.drawing = this.#drawing = signal(drawing);
    this.committed = this.#committed = signal(drawing);
  }

  /** Aborts when the document is closed. */
  get signal(): AbortSignal {
    return this.#life.signal;
  }

  /** Changes when the whole map is replaced, as by a resize. No two documents share a value. */
  get mapSerial(): number {
    return this.#mapSerial.value;
  }

  get busy(): boolean {
    return this.#queue.length > 0;
  }

  /** Gives the worker the whole drawing. */
  load(): Promise<void> {
    this.#mapLife.abort();
    this.#mapLife = new AbortController();
    const loading = connection.load(this.#drawing.peek());
    this.#mapSerial.value = ++serials;
    return loading;
  }

  /** Call it only while it is not busy, so that no edit is dropped. */
  close(): ClosedDocument {
    this.#life.abort();
    this.#mapLife.abort();
    return { tracked: this.tracked, drawing: this.#committed.peek(), history: this.history };
  }

  /** For the worker's reply to a query. It is aborted if the map that it is about goes first. */
  awaitAnswer<T>(reply: Promise<T>): Promise<T> {
    return unlessAborted(reply, this.#mapLife.signal);
  }

  /**
   * Runs the command when all before it have ended, which may be at once. One that a command starts before its first
   * await is part of that command. Commands with the same `undoKey`, one after another, are one undo.
   */
  run<T>(command: Command<T>, undoKey?: unknown): Promise<T> {
    if (this.#transaction?.joinable) return this.#transaction.join(command);
    return new Promise((resolve, reject) => {
      this.signal.throwIfAborted();
      this.#queue.push(() => this.#execute(command, undoKey).then(resolve, reject));
      if (this.#queue.length === 1) this.#queue[0]?.();
    });
  }

  /** Gives false if the history has no more in that direction. */
  travel(direction: Direction, leaving = true): Promise<boolean> {
    return this.run(
      () => this.history.has(direction, leaving) && this.history.travel(direction, (change) => this.#apply(change)),
    );
  }

  /** A command that does not wait for anything is over when this returns. */
  async #execute<T>(command: Command<T>, undoKey: unknown): Promise<T> {
    const transaction = new Transaction(this.drawing, (change, fromWorker) => this.#apply(change, fromWorker));
    this.#transaction = transaction;
    try {
      const result = transaction.join(command);
      while (!transaction.done) await transaction.advance();
      batch(() => {
        const entry = transaction.commit();
        if (entry) this.history.record(entry, undoKey);
        this.#committed.value = this.#drawing.peek();
      });
      return result;
    } catch (error) {
      await transaction.rollBack();
      this.#drawing.value = this.#committed.peek();
      throw error;
    } finally {
      this.#transaction = null;
      this.#queue.shift();
      this.#queue[0]?.();
    }
  }

  /** Returns the change that takes it back. */
  #apply(change: Change, fromWorker = false): Change {
    const { parts, inverse } = resolve(this.#drawing.peek(), change);
    batch(() => {
      this.#drawing.value = { ...this.#drawing.peek(), ...parts };
      if ("parts" in change) void (parts.map ? this.load() : connection.editor.update(parts));
      else if (!fromWorker) void connection.editor.paste(change.patches);
      connection.invalidate();
    });
    return inverse;
  }
}
