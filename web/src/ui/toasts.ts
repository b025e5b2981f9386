// Short messages over the map. Errors stay until they are dismissed, or their scene is left.
import { signal } from "@preact/signals";
import { messageOf } from "#wasm/errors.ts";

interface Toast {
  kind: "success" | "notice" | "error";
  title: string;
  detail?: string;
  action?: { label: string; run(): unknown };
  /** It is about the app and not the scene, so it stays until it is dismissed. */
  stays?: boolean;
}

const SHOWN_MS = 7000;
const MOST_SHOWN = 3;

export const toasts = signal<Toast[]>([]);

export function dismiss(toast: Toast): void {
  toasts.value = toasts.value.filter((other) => other !== toast);
}

export function dismissSceneToasts(): void {
  toasts.value = toasts.peek().filter(({ stays }) => stays);
}

export function showToast(toast: Toast): void {
  toasts.value = [...toasts.peek().filter(({ title }) => title !== toast.title), toast].slice(-MOST_SHOWN);
  if (toast.kind !== "error" && !toast.stays) setTimeout(() => dismiss(toast), SHOWN_MS);
}

/** Work is aborted when what it was for has gone, such as its scene. That is no failure. */
export const isAbort = (error: unknown): boolean => error instanceof DOMException && error.name === "AbortError";

/**
 * A file of the app did not arrive, most often because the host has a newer version by now. No browser gives that a
 * type of its own, and the worker's errors lose theirs, so this goes by the wording of each.
 */
const LOAD_FAILURES = [
  /^(Failed to fetch|error loading) dynamically imported/,
  /^Importing a module script failed/,
  /^'.+' is not a valid JavaScript MIME/,
  /^Unable to preload CSS/,
  /^The (worker|engine) did not load/,
];

const RELOAD: Toast = {
  kind: "error",
  title: "Part of Wayfield did not load",
  detail: "There may be a newer version, or no connection.",
  action: { label: "Reload", run: () => location.reload() },
  stays: true,
};

export function showError(title: string, error: unknown): void {
  const detail = messageOf(error);
  const didNotLoad = LOAD_FAILURES.some((wording) => wording.test(detail));
  if (!isAbort(error)) showToast(didNotLoad ? RELOAD : { kind: "error", title, detail });
}
