import { CircleDot } from "lucide-preact";
import { Fragment, type JSX } from "preact";
import { COMMANDS } from "../commands/all.ts";
import { type ToolName, toolsAtHand } from "../state/tool.ts";
import { mode } from "../state/view.ts";
import { CommandButton } from "../ui/buttons.tsx";

const FIRST_OF_A_GROUP: ToolName[] = ["brush", "line"];

export function ToolRail(): JSX.Element {
  const start = mode.value === "search" ? { label: "Place the start", icon: CircleDot } : { label: "Place a squad" };
  return (
    <nav class="tool-rail" aria-label="Tools">
      {toolsAtHand.value.map((tool) => (
        <Fragment key={tool}>
          {FIRST_OF_A_GROUP.includes(tool) && <hr />}
          <CommandButton command={COMMANDS[tool]} {...(tool === "start" && start)} />
        </Fragment>
      ))}
      <span class="spacer" />
      <div class="history">
        <CommandButton command={COMMANDS.undo} />
        <CommandButton command={COMMANDS.redo} />
      </div>
    </nav>
  );
}
