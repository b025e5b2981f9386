// Time in the Field and Colony views.

import { batch, signal } from "@preact/signals";
import { TICKS_PER_SECOND } from "#wasm/names.ts";
import { ask } from "../../document/current.ts";
import { engine } from "../../engine/engine.ts";
import { clamp } from "../../ui/clamp.ts";
import { prefersStillness } from "../../ui/device.ts";
import type { RunFrame, RunRequest } from "../../worker/protocol.ts";

export const RUN_SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 64, Number.POSITIVE_INFINITY];
const WAVE_MS = 1100;
/** More than any frame has time for. */
const MOST_TICKS = 100_000;
/** So many ticks that a frame had no time for are asked for again. A run that can just keep up then does. */
const MOST_OWED = 2;

/** Sees each frame of a trial. Gives the tick to pause at, or null to go on. */
type StopRule = (frame: RunFrame) => number | null;

class RunClock {
  readonly playing = signal(false);
  readonly speed = signal(1);
  /** From 0 to 1 while a new field's wave spreads. */
  readonly wavefront = signal<number | null>(null);
  readonly tick = signal(0);
  readonly earliest = signal(0);
  readonly furthest = signal(0);
  /** The tick that a scrub is heading for. */
  readonly target = signal<number | null>(null);
  /** Where this run's trial ended. The run has usually gone a little further by the time that is known. */
  readonly trialEnd = signal<number | null>(null);
  /** A tick that a new run is hurrying to. From there it plays, or is paused. */
  readonly hurryTo = signal<number | null>(null);
  /** Ticks due, plus how far the picture is through the latest one. */
  #position = 1;
  /** The tick that the latest request should reach, if it played. */
  #aim: number | null = null;
  /** The trial under way, and the speed to go back to. */
  #trial: { stopAt: StopRule; speed: number; begun: boolean } | null = null;

  observe(frame: RunFrame): void {
    const { tick, earliest, furthest } = frame;
    this.tick.value = tick;
    this.earliest.value = earliest;
    this.furthest.value = furthest;
    if (tick >= (this.hurryTo.value ?? 0)) this.hurryTo.value = null;
    const target = this.target.value;
    if (target !== null && tick === Math.max(earliest, Math.min(target, furthest))) this.target.value = null;
    const end = this.#trial?.begun ? this.#trial.stopAt(frame) : null;
    if (end === null) return;
    this.trialEnd.value = end;
    this.seek(end);
  }

  toggle(): void {
    this.playing.value = !this.playing.value;
  }

  step(direction: 1 | -1): void {
    if (direction < 0) {
      this.seek((this.target.value ?? this.tick.value) + this.#ticksDue() - 1);
    } else {
      this.playing.value = false;
      this.#position = Math.ceil(this.#position) + 1;
      engine.invalidate();
    }
  }

  seek(tick: number): void {
    this.#endTrial();
    this.#position = 1;
    batch(() => {
      this.playing.value = false;
      this.hurryTo.value = null;
      this.target.value = Math.max(0, Math.min(tick, this.furthest.value));
    });
  }

  /** A new run of the scene as it is now drawn. */
  restart(): void {
    void ask.restart();
    this.hurryTo.value = null;
    this.forget();
    engine.invalidate();
  }

  /** A new run at the fastest speed, which goes on until `stopAt` names a tick, and pauses there. */
  runTrial(stopAt: StopRule): void {
    this.restart();
    this.#trial = { stopAt, speed: this.speed.value, begun: false };
    this.speed.value = Number.POSITIVE_INFINITY;
    this.playing.value = true;
  }

  /** The run that it was counting has gone. */
  forget(): void {
    this.#endTrial();
    this.#position = 1;
    this.#aim = null;
    this.target.value = this.trialEnd.value = null;
    this.tick.value = this.earliest.value = this.furthest.value = 0;
  }

  sendWave(): void {
    if (!prefersStillness()) this.wavefront.value = 0;
  }

  advance(elapsedMs: number): Pick<RunRequest, "ticks" | "phase" | "seek"> {
    // Only a frame that is asked for from here on is of the trial's run.
    if (this.#trial) this.#trial.begun = true;
    const aim = this.#aim;
    this.#aim = null;
    const wave = (this.wavefront.value ?? 1) + elapsedMs / WAVE_MS;
    this.wavefront.value = wave < 1 ? wave : null;
    if (this.hurryTo.value !== null) return { ticks: this.hurryTo.value - this.tick.value, phase: 1, seek: null };
    // A frame that seeks runs no ticks, so any that are due wait for it.
    if (this.target.value !== null) return { ticks: 0, phase: 1, seek: this.target.value };
    const plays = this.playing.value && elapsedMs > 0;
    const owed = plays && aim !== null ? clamp(aim - this.tick.value, 0, MOST_OWED) : 0;
    if (plays) {
      this.#position += Math.min((elapsedMs / 1000) * TICKS_PER_SECOND * this.speed.value, MOST_TICKS);
    }
    const ticks = this.#ticksDue();
    this.#position -= ticks;
    if (plays) this.#aim = this.tick.value + ticks + owed;
    return { ticks: ticks + owed, phase: this.#position, seek: null };
  }

  #ticksDue(): number {
    return Math.ceil(this.#position) - 1;
  }

  #endTrial(): void {
    if (this.#trial && !Number.isFinite(this.speed.peek())) this.speed.value = this.#trial.speed;
    this.#trial = null;
  }
}

export const runClock = new RunClock();
