import type { LucideIcon } from "lucide-preact";

/** One object drives a button, its shortcut and its line in the help. */
export interface Command {
  label: string;
  icon: LucideIcon;
  /** As KeyboardEvent.key names them. "Mod" is Ctrl, or Command on a Mac. */
  keys: string[];
  run(): unknown;
  enabled?(): boolean;
  active?(): boolean;
}

export type Commands = Record<string, Command>;

export function describeKey(key: string): string {
  return key.replace("Mod", /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl");
}
