// Says what the user is waiting for, once that has taken a moment.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import styles from "./Waiting.module.css";

const DELAY_MS = 250;

interface Wait {
  title: string;
  /** A share, if that is known. */
  done?: number;
}

let latest: Wait | null = null;
const shown = signal<Wait | null>(null);

export async function waitFor<T>(title: string, work: Promise<T>): Promise<T> {
  const wait = { title };
  latest = wait;
  const timer = setTimeout(() => {
    if (latest === wait) shown.value = { ...wait };
  }, DELAY_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    if (latest === wait) shown.value = latest = null;
  }
}

export function showShareDone(done: number): void {
  if (!latest) return;
  latest.done = done;
  if (shown.peek()) shown.value = { ...latest };
}

/** As a popover, it lies over the dialog from which the work was started. */
const raise = (card: HTMLElement | null): void => void (card?.isConnected && card.showPopover?.());

export function Waiting(): JSX.Element | null {
  if (!shown.value) return null;
  const { title, done } = shown.value;
  return (
    <div class={styles.waiting} popover="manual" role="status" ref={raise}>
      <strong>{title}</strong>
      {done === undefined ? (
        <progress key="unknown" aria-label={title} />
      ) : (
        <progress aria-label={title} value={done} />
      )}
    </div>
  );
}
