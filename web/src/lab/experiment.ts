// The life of an experiment: its turn, its progress, and the results that it has so far.
import { batch, computed, signal } from "@preact/signals";
import { messageOf } from "#wasm/errors.ts";
import { drawing, settledDrawing } from "../state/drawing.ts";
import type { Drawing } from "../worker/frames.ts";

export type Phase = "idle" | "waiting" | "running" | "done" | "cancelled" | "failed";

export interface Trial<Results> {
  scene: Drawing;
  abort: AbortSignal;
  /** `progress` runs from 0 to 1. */
  publish(progress: number, results?: Results): void;
}

/** Experiments take turns, since one would spoil another's times. */
let lastInLine: Promise<unknown> = Promise.resolve();

export class Experiment<Results> {
  readonly phase = signal<Phase>("idle");
  readonly progress = signal(0);
  readonly failure = signal("");
  readonly results = signal<Results | null>(null);
  /** The scene that the results were made on. */
  readonly scene = signal<Drawing | null>(null);
  readonly busy = computed(() => this.phase.value === "waiting" || this.phase.value === "running");
  readonly stale = computed(() => {
    const [then, now] = [this.scene.value, drawing.value];
    if (!then) return false;
    return then.map !== now.map || JSON.stringify(this.#inputs(then)) !== JSON.stringify(this.#inputs(now));
  });

  readonly #inputs: (scene: Drawing) => unknown;
  readonly #measure: (trial: Trial<Results>) => Promise<unknown>;
  #stop = new AbortController();

  /** `inputs` picks what the results depend on, apart from the map. */
  constructor(inputs: (scene: Drawing) => unknown, measure: (trial: Trial<Results>) => Promise<unknown>) {
    this.#inputs = inputs;
    this.#measure = measure;
  }

  start(): void {
    this.#stop.abort();
    const stop = new AbortController();
    this.#stop = stop;
    batch(() => {
      this.phase.value = "waiting";
      this.progress.value = 0;
      this.results.value = this.scene.value = null;
    });
    lastInLine = Promise.all([settledDrawing(), lastInLine]).then(([scene]) => this.#run(scene, stop));
  }

  /** Keeps the results so far. */
  cancel(): void {
    this.#stop.abort();
    this.phase.value = "cancelled";
  }

  async #run(scene: Drawing, stop: AbortController): Promise<void> {
    const abort = stop.signal;
    if (abort.aborted) return;
    const publish = (progress: number, results?: Results): void => {
      if (abort.aborted) return;
      this.progress.value = progress;
      if (results) this.results.value = results;
    };
    this.scene.value = scene;
    this.phase.value = "running";
    try {
      await this.#measure({ scene, abort, publish });
      if (!abort.aborted) this.phase.value = "done";
    } catch (error) {
      if (abort.aborted) return;
      stop.abort();
      this.failure.value = messageOf(error);
      this.phase.value = "failed";
    }
  }
}
