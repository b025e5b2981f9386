// A command that lasts from pointer down to pointer up. So a drag is one undo, or is cancelled and leaves no trace.
import { computed, signal } from "@preact/signals";
import { run } from "./current.ts";
import type { Transaction } from "./transaction.ts";

type Work = (scene: Transaction) => unknown;

/** Other commands wait until it is committed or cancelled. After that, its methods do nothing. */
export interface Held {
  /** Makes `work` part of the command. If the command's turn has not come, it is kept until then. */
  add(work: Work): void;
  commit(last?: Work): void;
  cancel(): void;
}

const current = signal<Held | null>(null);

/** True from pointer down to pointer up. */
export const gestureUnderWay = computed(() => current.value !== null);

export function cancelHeld(): void {
  current.peek()?.cancel();
}

/** Only one is held at a time. `onCancel` puts back what the drag changed outside the drawing. */
export function hold(onCancel?: Work): Held {
  cancelHeld();
  const early: Work[] = [];
  let take = (work: Work): unknown => early.push(work);
  let ending: { commit(): void; rollBack(reason: unknown): void };

  function finish(end: () => void, last?: Work): void {
    if (current.peek() !== held) return;
    current.value = null;
    take((scene) => {
      end();
      return last?.(scene);
    });
  }

  const held: Held = {
    add: (work) => void (current.peek() === held && take(work)),
    commit: (last) => finish(() => ending.commit(), last),
    cancel: () => finish(() => ending.rollBack(AbortSignal.abort().reason), onCancel),
  };
  current.value = held;
  const command = (scene: Transaction): Promise<void> =>
    new Promise((commit, rollBack) => {
      ending = { commit, rollBack };
      take = (work) => scene.join(work);
      scene.beginGesture();
      early.forEach(take);
    });
  void run(command);
  return held;
}
