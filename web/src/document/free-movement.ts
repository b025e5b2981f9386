// Free movement has no steps. What needs them says so, and offers a rule that has.
import { computed } from "@preact/signals";
import { showToast } from "../ui/toasts.ts";
import { drawing } from "./current.ts";
import { editSettings } from "./edits.ts";

export const isFree = computed(() => drawing.value.rules.moves === "free");

export const USE_EIGHT_WAY = {
  label: "Use 8-way moves",
  run: (): void => editSettings("rules", { moves: "8" }),
};

/** Whether the scene has steps. If not, it tells the user that `what` needs them; `then` follows the fix. */
export function requireSteps(what: string, then?: () => void): boolean {
  if (!isFree.value) return true;
  const run = (): void => {
    USE_EIGHT_WAY.run();
    then?.();
  };
  const detail = "Movement is Free, which goes at any angle.";
  showToast({ kind: "notice", title: `${what} needs a stepping rule`, detail, action: { ...USE_EIGHT_WAY, run } });
  return false;
}
