// How long a squad takes to get through.
import { Flag, Timer } from "lucide-preact";
import type { JSX } from "preact";
import type { SceneSquad } from "#wasm/scene/schema.ts";
import { drawing } from "../state/drawing.ts";
import { editSquads } from "../state/edits.ts";
import { runClock } from "../state/run-clock.ts";
import { chosenGroup, finishLines, takeTool } from "../state/tool.ts";
import { Button } from "../ui/buttons.tsx";

/** With more units than this for each goal cell, the queue at the goal can outlast any on the way. */
const UNITS_A_GOAL = 200;

export function TimeTrial({ squad: { id, size, group, loop } }: { squad: SceneSquad }): JSX.Element {
  const goals = drawing.value.goals.filter((goal) => goal.group === group).length;
  const start = (): void => {
    if (loop) editSquads([id], { loop: false });
    runClock.timeSquad(id);
  };
  const takeFlag = (): void => {
    finishLines.value = true;
    chosenGroup.value = group;
    takeTool("goal");
  };
  return (
    <>
      {goals > 0 && size > goals * UNITS_A_GOAL && (
        <>
          <p class="advice">
            A goal takes one unit at a time, so this crowd will queue there too. To time only the way, drag a finish
            line across it.
          </p>
          <Button label="Draw a finish line" icon={Flag} tone="raised" onClick={takeFlag} />
        </>
      )}
      <Button label="Time it" icon={Timer} tone="primary" disabled={goals === 0} onClick={start} />
    </>
  );
}
