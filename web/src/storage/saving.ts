// This page's autosave and recent scenes, and what the user is told when they fail.
import { computed } from "@preact/signals";
import { createStore } from "idb-keyval";
import { messageOf } from "#wasm/errors.ts";
import { currentDocument } from "../document/current.ts";
import { randomId } from "../document/tracked-scene.ts";
import { writeLink } from "../engine/engine.ts";
import { readLink } from "../engine/reader.ts";
import { dismiss, showToast } from "../ui/toasts.ts";
import { commitTyping } from "../ui/typing.ts";
import { pageAddress } from "./address.ts";
import { createAutosave, type StorageDependencies } from "./autosave.ts";
import { createRecentScenes } from "./recent-scenes.ts";
import { createSceneLocks } from "./scene-locks.ts";
import { createSceneStore } from "./scene-store.ts";

const dependencies: StorageDependencies = {
  store: createSceneStore(createStore("wayfield", "scenes")),
  locks: createSceneLocks(navigator.locks, randomId()),
  address: pageAddress,
  current: () => currentDocument.peek().tracked,
  // A restart of the engine abandons the call, which is no failure of storage.
  writeLink: (scene) => writeLink(scene).catch(() => writeLink(scene)),
  readLink,
};

export const autosave = createAutosave(dependencies);
export const recentScenes = createRecentScenes(dependencies, autosave);

export const editsAtRisk = computed(() => autosave.failure.value !== null && autosave.atRisk.value > 0);

export function describeFailure(error: unknown): string {
  const advice = "Everything else works: export the scene as a file to keep it.";
  if (!(error instanceof DOMException)) return `${messageOf(error).replace(/\.$/, "")}. ${advice}`;
  if (error.name === "QuotaExceededError")
    return "This browser's storage is full. Remove some recent scenes, or export the scene as a file to keep it.";
  return `This browser's storage ${error.name === "TimeoutError" ? "does not answer" : "is blocked"}. ${advice}`;
}

export function watchSaving(): void {
  let hideFailure = (): void => {};
  autosave.failure.subscribe((error) => {
    hideFailure();
    if (error === null) return;
    const toast = {
      kind: "error",
      title: "Autosave is not working",
      detail: describeFailure(error),
      stays: true,
    } as const;
    showToast(toast);
    hideFailure = () => dismiss(toast);
  });

  // Otherwise a browser may delete the scenes to make room, and Safari does after a week without a visit.
  const stopAsking = autosave.atRisk.subscribe((count) => {
    if (count === 0) return;
    queueMicrotask(() => stopAsking());
    void navigator.storage?.persist?.().catch(() => {});
  });

  const saveNow = (): void => {
    commitTyping();
    autosave.saveNow();
  };
  // A phone gives no other warning before it discards a tab.
  document.addEventListener("visibilitychange", () => document.hidden && saveNow());
  addEventListener("beforeunload", (event) => {
    saveNow();
    if (autosave.atRisk.value === 0) return;
    event.preventDefault();
    // Chrome before 119 asks only if this is set.
    event.returnValue = true;
  });
}
