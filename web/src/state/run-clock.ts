// Time in the Field view.
import { signal } from "@preact/signals";
import { engine, touch } from "./engine.ts";
import { prefersStillness } from "./view.ts";

export const TICKS_PER_SECOND = 25;
export const RUN_SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 64];
const WAVE_MS = 1100;

class RunClock {
  readonly playing = signal(false);
  readonly speed = signal(1);
  /** From 0 to 1 while a new field's wave spreads. */
  readonly wavefront = signal<number | null>(null);
  /** Ticks due, plus how far the picture is through the latest one. */
  #position = 1;

  toggle(): void {
    this.playing.value = !this.playing.value;
  }

  step(): void {
    this.playing.value = false;
    this.#position = Math.ceil(this.#position) + 1;
    touch();
  }

  restart(): void {
    void engine.restart();
    this.#position = 1;
    touch();
  }

  sendWave(): void {
    if (!prefersStillness()) this.wavefront.value = 0;
  }

  /** Returns the ticks to run now, and the phase to draw. */
  advance(elapsedMs: number): { ticks: number; phase: number } {
    const wave = (this.wavefront.value ?? 1) + elapsedMs / WAVE_MS;
    this.wavefront.value = wave < 1 ? wave : null;
    if (this.playing.value) this.#position += (elapsedMs / 1000) * TICKS_PER_SECOND * this.speed.value;
    const ticks = Math.ceil(this.#position) - 1;
    this.#position -= ticks;
    return { ticks, phase: this.#position };
  }
}

export const runClock = new RunClock();
