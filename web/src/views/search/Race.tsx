import { Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { formatCount } from "#wasm/format.ts";
import { LIMITS } from "#wasm/limits.ts";
import type { Algorithm } from "#wasm/names.ts";
import { DEFAULT_PANE } from "#wasm/scene/search.ts";
import { drawing } from "../../document/current.ts";
import { editSearch } from "../../document/edits.ts";
import { focusedPane, focusPane } from "../../document/view.ts";
import { searchFrame } from "../../engine/frames.ts";
import { Button } from "../../ui/buttons.tsx";
import { Section } from "../../ui/containers.tsx";
import { paneName } from "./wording.ts";

/** These run on every problem. */
const RIVALS: Algorithm[] = ["astar", "dijkstra", "greedy", "weighted"];

const COUNTS = [
  ["generated", "generated", "Neighbours looked at"],
  ["rejected", "rejected", "Neighbours that had been reached before, and were left as they were"],
  ["allocated", "allocated", "Distinct states seen; each takes one node"],
  ["reopened", "reopened", "Closed nodes put back on the open list"],
] as const;

function addPane(): void {
  const { panes } = drawing.value.search;
  const algorithm = RIVALS.find((rival) => panes.every((pane) => pane.algorithm !== rival)) ?? "astar";
  editSearch({ panes: [...panes, { ...DEFAULT_PANE, algorithm }] });
  focusPane(panes.length);
}

function removePane(index: number): void {
  editSearch({ panes: drawing.value.search.panes.filter((_, other) => other !== index) });
  focusPane(focusedPane.value);
}

export function Race(): JSX.Element {
  const { panes } = drawing.value.search;
  const frame = searchFrame.value;
  const add = <Button label="Compare" icon={Plus} disabled={panes.length >= LIMITS.panes} onClick={addPane} />;
  return (
    <Section result title="Race · expanded" action={add}>
      {panes.map((pane, index) => {
        const shown = frame?.panes[index];
        const focused = index === focusedPane.value;
        const remove = (): void => removePane(index);
        return (
          <div key={index} class={focused ? "entry chosen entry-line" : "entry entry-line"}>
            <button type="button" class="entry-main racer" aria-pressed={focused} onClick={() => focusPane(index)}>
              <span>{paneName(pane)}</span>
              <b class="figure">{formatCount(shown?.counts.expanded ?? 0)}</b>
              <span
                class={shown?.ended ? "meter ended" : "meter"}
                style={{ width: `${(100 * (shown?.counts.expanded ?? 0)) / Math.max(frame?.length ?? 0, 1)}%` }}
              />
              <span class="counts">
                {COUNTS.map(([key, label, meaning]) => (
                  <small key={key} title={meaning}>
                    {formatCount(shown?.counts[key] ?? 0)} {label}
                  </small>
                ))}
              </span>
            </button>
            {panes.length > 1 && <Button form="icon" label={`Remove ${paneName(pane)}`} icon={X} onClick={remove} />}
          </div>
        );
      })}
    </Section>
  );
}
