// The inside of the focused pane's search: its code, its open list, and the state under the pointer.

import type { JSX } from "preact";
import type { StateView } from "#wasm/engine.ts";
import { counted, formatCount } from "#wasm/format.ts";
import { algorithmInfo } from "#wasm/names.ts";
import type { Pane } from "#wasm/scene/schema.ts";
import { Section } from "../../ui/containers.tsx";
import type { PaneFrame, SearchFrame } from "../../worker/protocol.ts";
import { focused, pointedAt, presentStep } from "./narration.ts";
import { formatCost, formatSum, paneName, STATE_NOUNS, stateName } from "./wording.ts";

export function Pseudocode(): JSX.Element | null {
  const focus = focused();
  if (!focus) return null;
  const [lit, sentence] = presentStep(focus.frame, focus.shown);
  const { pseudocode } = algorithmInfo(focus.pane.algorithm);
  const reopens = focus.shown.assessment.reopen;
  const lines = { ...pseudocode, ...(reopens && { open: "    cheaper? update and reopen it" }) };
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
  const { usesHeuristic, usesWeight, priority } = algorithmInfo(algorithm);
  if (!usesHeuristic) return ["g", ({ g }) => ["", cost(g)]];
  if (priority === "estimate") return ["h", ({ h }) => ["", cost(h)]];
  const times = usesWeight ? weight : 1;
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
      result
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
