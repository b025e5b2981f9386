// The inside of the focused pane's search: its code, its open list, and the state under the pointer.

import type { JSX } from "preact";
import type { StateView } from "#wasm/engine.ts";
import { counted, formatCount } from "#wasm/format.ts";
import type { Algorithm } from "#wasm/names.ts";
import type { Pane } from "#wasm/scene/schema.ts";
import { Section } from "../ui/containers.tsx";
import type { PaneFrame, SearchFrame } from "../worker/frames.ts";
import { focused, type Line, pointedAt, presentStep } from "./narration.ts";
import { formatCost, formatSum, paneName, STATE_NOUNS, stateName } from "./wording.ts";

const OWN_LINES: Partial<Record<Algorithm, Partial<Record<Line, string>>>> = {
  dijkstra: { take: "close the open node of lowest g" },
  bfs: { take: "close the oldest open node", improved: "    (the first way there stands)" },
  greedy: { take: "close the open node of lowest h" },
  bidirectional: {
    start: "open the start and the goal",
    take: "close one side's lowest f",
    stop: "  stop if no meeting is cheaper",
  },
  jps: { each: "  for each jump point in line:" },
  theta: { each: "  for each neighbour, by sight:" },
};

const LINES: Record<Line, string> = {
  start: "open the start",
  take: "close the open node of lowest f",
  stop: "  stop if it is a goal",
  each: "  for each neighbour:",
  new: "    unseen? open it",
  improved: "    open, and cheaper? update it",
  rejected: "    otherwise reject it",
};

const REOPENING_LINES: Partial<Record<Line, string>> = { improved: "    cheaper? update and reopen it" };

export function Pseudocode(): JSX.Element | null {
  const focus = focused();
  if (!focus) return null;
  const [lit, sentence] = presentStep(focus.frame, focus.shown);
  const lines = { ...LINES, ...(focus.shown.assessment.reopen && REOPENING_LINES), ...OWN_LINES[focus.pane.algorithm] };
  return (
    <Section result title="Step">
      <ol class="code">
        {Object.entries(lines).map(([line, text]) => (
          <li key={line} aria-current={line === lit ? "step" : undefined}>
            {text}
          </li>
        ))}
      </ol>
      <p class="narration">{sentence}</p>
    </Section>
  );
}

/** What the open list is sorted by: its formula, and its working for one state. */
function sortKey({ algorithm, weight }: Pane, frame: SearchFrame): [string, (state: StateView) => [string, string]] {
  const cost = (value: number): string => formatCost(value, frame.problem);
  if (algorithm === "dijkstra" || algorithm === "bfs") return ["g", ({ g }) => ["", cost(g)]];
  if (algorithm === "greedy") return ["h", ({ h }) => ["", cost(h)]];
  const times = algorithm === "weighted" ? weight : 1;
  return [`g + ${times === 1 ? "" : `${times} × `}h = f`, (state) => formatSum(state, times, frame.problem)];
}

export function OpenList(): JSX.Element | null {
  const focus = focused();
  if (!focus) return null;
  const [formula, work] = sortKey(focus.pane, focus.frame);
  return (
    <Section result title="Open list" action={<span class="muted">{formula}</span>}>
      <ol class="open-list">
        {focus.shown.openList.map((state) => {
          const [working, key] = work(state);
          return (
            <li key={state.state}>
              {stateName(state.state, focus.frame)}
              <span>
                <span class="muted">{working}</span>
                {key}
              </span>
            </li>
          );
        })}
      </ol>
    </Section>
  );
}

function describeState({ state, path }: NonNullable<PaneFrame["hovered"]>): string {
  if (state.condition === "unseen") return "The search has not seen this yet.";
  const opened = `${state.reopened ? "Reopened" : "Opened"} at expansion ${formatCount(state.openedAt)}`;
  const closed = state.condition === "closed" ? `closed at ${formatCount(state.closedAt)}` : "still open";
  return `${opened}, ${closed}. Its path back has ${counted(path.length - 1, "link")}.`;
}

export function HoveredState(): JSX.Element | null {
  const focus = pointedAt();
  if (!focus) return null;
  const { hovered } = focus.shown;
  const seen = hovered && hovered.state.condition !== "unseen" ? hovered.state : null;
  const noun = STATE_NOUNS[focus.frame.problem];
  const values = [
    ["g", "The cost from the start"],
    ["h", "The estimate of the rest"],
    ["f", "What the open list is sorted by"],
  ] as const;
  return (
    <Section
      title={hovered ? `${noun} ${stateName(hovered.state.state, focus.frame)}` : noun}
      action={focus.frame.panes.length > 1 && <span class="muted whose">{paneName(focus.pane)}</span>}
    >
      <dl class="values">
        {values.map(([key, meaning]) => (
          <div key={key} title={meaning}>
            <dt>{key}</dt>
            <dd>{seen ? formatCost(seen[key], focus.frame.problem) : "–"}</dd>
          </div>
        ))}
      </dl>
      <p class="muted narration">
        {hovered ? describeState(hovered) : `Point at a ${noun.toLowerCase()} to see its costs and its path back.`}
      </p>
    </Section>
  );
}
