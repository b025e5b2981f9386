import { pan } from "../state/camera.ts";
import { dialog } from "../state/dialog.ts";
import { showsMap } from "../state/view.ts";
import { ARROWS } from "../tools/gesture.ts";
import { COMMANDS } from "./all.ts";
import type { Command } from "./command.ts";

const PAN_PIXELS = 60;

export function describeKey(key: string): string {
  return key.replace("Mod", /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl");
}

function nameOf(event: KeyboardEvent): string {
  const key = event.key === " " ? "Space" : event.key.length === 1 ? event.key.toUpperCase() : event.key;
  // AltGr, with which many keyboards type brackets, is reported as Ctrl and Alt together.
  const modified = event.metaKey || (event.ctrlKey && !event.altKey);
  return modified ? `Mod+${event.shiftKey ? "Shift+" : ""}${key}` : key;
}

/** Whether the control that has the focus needs this key itself. */
function belongsToControl(target: EventTarget | null, key: string): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("input:is([type=text], [type=number]), textarea")) return !["Mod+S", "Mod+O"].includes(key);
  if (target.matches("select")) return !key.startsWith("Mod+");
  if (target.matches("input:is([type=range], [type=radio])") && /^(Arrow|Home|End)/.test(key)) return true;
  return key === "Space" && target.matches("button, summary, input[type=checkbox]");
}

export function handleKey(event: KeyboardEvent): void {
  const key = nameOf(event);
  if (dialog.value || belongsToControl(event.target, key)) return;
  // The paste event tells cells from a map's text, and the browser copies whatever is not cells.
  if (key === "Mod+V" || (["Mod+C", "Mod+X"].includes(key) && !COMMANDS.copy.enabled())) return;
  // Alt with a letter or an arrow is the browser's. Some keyboards need it to type brackets.
  if (event.altKey && /^[A-Z]/.test(key)) return;
  const arrow = showsMap.value ? ARROWS[key] : undefined;
  const command = Object.values<Command>(COMMANDS).find(({ keys }) => keys.includes(key));
  const enabled = command !== undefined && (command.enabled?.() ?? true);
  // A plain key that has nothing to do here, as in the Lab, is left to scroll.
  if (arrow || enabled || (command && key.startsWith("Mod+"))) event.preventDefault();
  if (arrow) pan(arrow[0] * PAN_PIXELS, arrow[1] * PAN_PIXELS);
  if (enabled) command.run();
}
