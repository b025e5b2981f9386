// The last few timed runs, kept so that they can be compared.
import type { SceneSquad } from "#wasm/scene/schema.ts";
import { drawing, sceneSignal, settledDrawing } from "../../document/current.ts";
import { editSettings, editSquads } from "../../document/edits.ts";
import { runClock } from "../../stage/playback/run-clock.ts";
import { AVOID_JAMS, type Drawing, runSettingsOf } from "../../worker/protocol.ts";
import { type TrialEnd, watchTrial } from "./trial-end.ts";

export interface Trial extends TrialEnd {
  number: number;
  squad: SceneSquad;
  scene: Drawing;
  /** Since the trial before. */
  changes: string[];
  /** The time of the trial before, if both arrived and only Avoid jams was switched between them. */
  otherTick: number | null;
}

const MOST_TRIALS = 5;

/** The newest first. */
export const trials = sceneSignal<Trial[]>([]);

/** The names of what differs, of all that a run depends on. */
export function changesBetween(before: Drawing, after: Drawing): string[] {
  const [old, now] = [runSettingsOf(before), runSettingsOf(after)];
  return [...(before.map === after.map ? [] : ["map"]), ...Object.keys(now).filter((name) => old[name] !== now[name])];
}

function record(squad: SceneSquad, scene: Drawing, end: TrialEnd): void {
  const [last] = trials.value;
  const changes = last ? changesBetween(last.scene, scene) : [];
  const comparable = last?.squad.id === squad.id && last.outcome === "arrived" && end.outcome === "arrived";
  const trial = {
    ...end,
    squad,
    scene,
    number: (last?.number ?? 0) + 1,
    changes,
    otherTick: comparable && changes.join() === AVOID_JAMS ? last.tick : null,
  };
  trials.value = [trial, ...trials.value].slice(0, MOST_TRIALS);
}

/** Runs the squad once, from the start and at the fastest speed. `then` follows a trial that no edit stopped. */
export async function timeSquad(id: number, then?: () => void): Promise<void> {
  if (drawing.value.squads.some((squad) => squad.id === id && squad.loop)) editSquads([id], { loop: false });
  const scene = await settledDrawing();
  const squad = scene.squads.find((other) => other.id === id);
  if (!squad) return;
  const watch = watchTrial(squad, scene.squads, scene.portals);
  runClock.runTrial((frame) => {
    const end = watch(frame);
    if (end) record(squad, scene, end);
    // By then the clock has paused this run.
    if (then && end && end.outcome !== "edited") queueMicrotask(then);
    return end?.tick ?? null;
  });
}

/** Times the squad with Avoid jams switched over, and then as it was. */
export function compareJams(id: number): void {
  const time = (avoidJams: boolean, then?: () => void): void => {
    editSettings("traffic", { avoidJams });
    void timeSquad(id, then);
  };
  const { avoidJams } = drawing.value.traffic;
  time(!avoidJams, () => time(avoidJams));
}
