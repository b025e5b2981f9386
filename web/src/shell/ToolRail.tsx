import { CircleDot } from "lucide-preact";
import { Fragment, type JSX } from "preact";
import { COMMANDS } from "../commands/all.ts";
import { type ToolName, toolsAtHand } from "../state/tool.ts";
import { mode } from "../state/view.ts";
import { CommandButton } from "../ui/buttons.tsx";

const LAST_OF_A_GROUP: ToolName[] = ["pan", "eraser"];

export function ToolRail(): JSX.Element {
  const start = mode.value === "search" ? { label: "Place the start", icon: CircleDot } : { label: "Place a squad" };
  return (
    <nav class="tool-rail" aria-label="Tools">
      {toolsAtHand.value.map((tool) => (
        <Fragment key={tool}>
          <CommandButton command={COMMANDS[tool]} {...(tool === "start" && start)} />
          {LAST_OF_A_GROUP.includes(tool) && <hr />}
        </Fragment>
      ))}
      <span class="spacer" />
      <CommandButton command={COMMANDS.undo} />
      <CommandButton command={COMMANDS.redo} />
    </nav>
  );
}
