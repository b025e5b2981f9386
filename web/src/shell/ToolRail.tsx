import { CircleDot } from "lucide-preact";
import type { JSX } from "preact";
import { COMMANDS } from "../state/commands.ts";
import { mode } from "../state/view.ts";
import { CommandButton } from "../ui/buttons.tsx";

export function ToolRail(): JSX.Element {
  const start = mode.value === "search" ? { label: "Place the start", icon: CircleDot } : { label: "Place a squad" };
  return (
    <nav class="tool-rail" aria-label="Tools">
      <CommandButton command={COMMANDS.select} />
      <CommandButton command={COMMANDS.pan} />
      <hr />
      <CommandButton command={COMMANDS.brush} />
      <CommandButton command={COMMANDS.eraser} />
      <hr />
      <CommandButton command={COMMANDS.goal} />
      <CommandButton command={COMMANDS.start} {...start} />
      <span class="spacer" />
      <CommandButton command={COMMANDS.undo} />
      <CommandButton command={COMMANDS.redo} />
    </nav>
  );
}
