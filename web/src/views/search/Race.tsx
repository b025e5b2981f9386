import { Plus, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { capitalised, formatCount } from "#wasm/format.ts";
import { LIMITS } from "#wasm/limits.ts";
import { ALGORITHMS, type Algorithm, algorithmInfo } from "#wasm/names.ts";
import { DEFAULT_PANE } from "#wasm/scene/search.ts";
import { drawing } from "../../document/current.ts";
import { editPane, editSearch } from "../../document/edits.ts";
import { focusedPane, focusPane } from "../../document/view.ts";
import { searchFrame } from "../../engine/frames.ts";
import { Button } from "../../ui/buttons.tsx";
import { Folded, Section } from "../../ui/containers.tsx";
import { Select } from "../../ui/controls.tsx";
import { paneName } from "./wording.ts";

/** These run on every problem. */
const RIVALS: Algorithm[] = ["astar", "dijkstra", "greedy", "weighted"];

const COUNTS = [
  ["generated", "Neighbours looked at"],
  ["rejected", "Neighbours that had been reached before, and were left as they were"],
  ["allocated", "Distinct states seen; each takes one node"],
  ["reopened", "Closed nodes put back on the open list"],
] as const;

function addPane(): void {
  const { panes } = drawing.value.search;
  const algorithm = RIVALS.find((rival) => panes.every((pane) => pane.algorithm !== rival)) ?? "astar";
  editSearch({ panes: [...panes, { ...DEFAULT_PANE, algorithm }] });
  focusPane(panes.length);
}

function choose(algorithm: Algorithm): void {
  const index = focusedPane.value;
  editPane(index, { algorithm });
  focusPane(index);
}

function removePane(index: number): void {
  editSearch({ panes: drawing.value.search.panes.filter((_, other) => other !== index) });
  focusPane(focusedPane.value);
}

/** Those of the focused pane. */
export function Counts(): JSX.Element {
  const counts = searchFrame.value?.panes[focusedPane.value]?.counts;
  return (
    <Folded title="Counts">
      {COUNTS.map(([key, meaning]) => (
        <div class="row" key={key} title={meaning}>
          {capitalised(key)} <b>{formatCount(counts?.[key] ?? 0)}</b>
        </div>
      ))}
    </Folded>
  );
}

/** `children` come last. */
export function Race({ children }: { children: ComponentChildren }): JSX.Element {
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
            </button>
            {panes.length > 1 && <Button form="icon" label={`Remove ${paneName(pane)}`} icon={X} onClick={remove} />}
          </div>
        );
      })}
      <Select
        label="Algorithm"
        value={panes[focusedPane.value]?.algorithm ?? DEFAULT_PANE.algorithm}
        choices={ALGORITHMS.map((name) => [name, algorithmInfo(name).label])}
        onChange={choose}
      />
      {children}
    </Section>
  );
}
