// The life of an experiment: its turn, its progress, and the results that it has so far.
import { batch, computed, signal } from "@preact/signals";
import { messageOf } from "#wasm/errors.ts";
import { drawing, sceneSignal, settledDrawing } from "../../document/current.ts";
import type { Drawing } from "../../worker/protocol.ts";

export type Phase = "idle" | "waiting" | "running" | "done" | "cancelled" | "failed";

export interface Trial<Results> {
  scene: Drawing;
  abort: AbortSignal;
  /** `progress` runs from 0 to 1. */
  publish(progress: number, results?: Results): void;
}

type Inputs = (scene: Drawing) => unknown;

/** Experiments take turns, since one would spoil another's times. */
let lastInLine: Promise<unknown> = Promise.resolve();

export class Experiment<Results> {
  readonly phase = signal<Phase>("idle");
  readonly progress = signal(0);
  readonly failure = signal("");
  readonly results = signal<Results | null>(null);
  /** The scene that the results were made on; null if they depend on none. */
  readonly scene = signal<Drawing | null>(null);
  /** Whether the results are those of an earlier run, since the last one ended before it had any. */
  readonly earlier = signal(false);
  /** What it runs on in place of the open scene, until another scene is opened. Edits do not make that stale. */
  readonly example = sceneSignal<Drawing | null>(null);
  readonly busy = computed(() => this.phase.value === "waiting" || this.phase.value === "running");
  readonly stale = computed(() => {
    const [then, now] = [this.scene.value, drawing.value];
    if (!this.#inputs || !then || then === this.example.value) return false;
    return then.map !== now.map || JSON.stringify(this.#inputs(then)) !== JSON.stringify(this.#inputs(now));
  });

  readonly #inputs: Inputs | null;
  readonly #measure: (trial: Trial<Results>) => Promise<unknown>;
  #stop = new AbortController();
  #previous: { results: Results; scene: Drawing | null } | null = null;

  /** `inputs` picks what the results depend on, apart from the map. It is null if they do not depend on the scene. */
  constructor(inputs: Inputs | null, measure: (trial: Trial<Results>) => Promise<unknown>) {
    this.#inputs = inputs;
    this.#measure = measure;
  }

  /** Runs on what it last ran on, unless given an example, or null for the open scene. */
  start(example = this.example.value): void {
    this.example.value = example;
    this.#stop.abort();
    const stop = new AbortController();
    this.#stop = stop;
    if (this.results.value && !this.busy.value)
      this.#previous = { results: this.results.value, scene: this.scene.value };
    batch(() => {
      this.earlier.value = false;
      this.phase.value = "waiting";
      this.progress.value = 0;
      this.results.value = this.scene.value = null;
    });
    // Null if the scene is left before its edits have ended.
    const settling = example ?? settledDrawing().catch(() => null);
    lastInLine = Promise.all([settling, lastInLine]).then(([scene]) => this.#run(scene, stop.signal));
  }

  /** Keeps the results so far. */
  cancel(): void {
    this.#endEarly("cancelled");
  }

  /** A run that has measured nothing yet does not take the place of the one before it. */
  #endEarly(phase: "cancelled" | "failed"): void {
    this.#stop.abort();
    batch(() => {
      this.phase.value = phase;
      if (!this.#previous || (this.results.value && this.progress.value > 0)) return;
      this.results.value = this.#previous.results;
      this.scene.value = this.#previous.scene;
      this.earlier.value = true;
    });
  }

  async #run(scene: Drawing | null, abort: AbortSignal): Promise<void> {
    if (abort.aborted) return;
    if (!scene) return this.cancel();
    const publish = (progress: number, results?: Results): void => {
      if (abort.aborted) return;
      this.progress.value = progress;
      if (results) this.results.value = results;
    };
    this.scene.value = this.#inputs && scene;
    this.phase.value = "running";
    try {
      await this.#measure({ scene, abort, publish });
      if (!abort.aborted) this.phase.value = "done";
    } catch (error) {
      if (abort.aborted) return;
      this.failure.value = messageOf(error);
      this.#endEarly("failed");
    }
  }
}
