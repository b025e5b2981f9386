// Short messages over the map. Errors stay until they are dismissed.
import { signal } from "@preact/signals";
import { messageOf } from "#wasm/errors.ts";

interface Toast {
  kind: "success" | "notice" | "error";
  title: string;
  detail?: string;
  action?: { label: string; run(): unknown };
  /** Until it is dismissed, as an error does. */
  stays?: boolean;
}

const SHOWN_MS = 7000;
const MOST_SHOWN = 3;

export const toasts = signal<Toast[]>([]);

export function dismiss(toast: Toast): void {
  toasts.value = toasts.value.filter((other) => other !== toast);
}

export function showToast(toast: Toast): void {
  toasts.value = [...toasts.peek().filter(({ title }) => title !== toast.title), toast].slice(-MOST_SHOWN);
  if (toast.kind !== "error" && !toast.stays) setTimeout(() => dismiss(toast), SHOWN_MS);
}

export function showError(title: string, error: unknown): void {
  showToast({ kind: "error", title, detail: messageOf(error) });
}
