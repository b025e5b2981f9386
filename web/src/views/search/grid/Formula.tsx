// A pane's own heuristic on a map: the box to write it in, and the verdict on it.

import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Point } from "#wasm/engine.ts";
import { counted } from "#wasm/format.ts";
import { LIMITS } from "#wasm/limits.ts";
import { PLAIN_COST } from "#wasm/names.ts";
import { describeFault, FormulaError, parseFormula } from "#wasm/scene/formula.ts";
import { drawing } from "../../../document/current.ts";
import { editPane } from "../../../document/edits.ts";
import { focusPane } from "../../../document/view.ts";
import { searchFrame } from "../../../engine/frames.ts";
import ui from "../../../ui/shared.module.css";
import type { PaneFrame } from "../../../worker/protocol.ts";
import { consequenceOf, type Verdict, Verdicts } from "../Verdicts.tsx";
import styles from "../written.module.css";

const steps = (tenths: number): number => Number((tenths / PLAIN_COST).toFixed(4));
const cell = ({ x, y }: Point): string => `${x}, ${y}`;

function mistakeIn(formula: string): FormulaError | null {
  try {
    parseFormula(formula);
    return null;
  } catch (error) {
    if (error instanceof FormulaError) return error;
    throw error;
  }
}

function verdictsOf({ formula, assessment }: PaneFrame): { verdicts: Verdict[]; note: string } | null {
  const { check, fault } = formula ?? {};
  if (!check) return null;
  const bad = fault
    ? [{ title: "A bad value", holds: false, faults: [`${describeFault(fault)} Such a value counts as 0`] }]
    : [];
  if (!check.checked) {
    const note = "It is not checked: that takes a goal that can be entered, and at most 1,048,576 cells times goals.";
    return { verdicts: bad, note };
  }
  const { overestimated, inconsistent, worstCell: worst, worstStep: step } = check;
  const verdicts: Verdict[] = [
    ...bad,
    overestimated === 0
      ? { title: "Admissible on this map", holds: true }
      : {
          title: `Inadmissible at ${counted(overestimated, "cell")}`,
          holds: false,
          faults: [`At ${cell(worst.at)}, h is ${steps(worst.h)}, but the true cost is ${steps(worst.cost)}`],
        },
    inconsistent > 0
      ? {
          title: `Inconsistent on ${counted(inconsistent, "step")}`,
          holds: false,
          faults: [
            `From ${cell(step.at)} to ${cell(step.next)} costs ${steps(step.cost)}, ` +
              `but h falls from ${steps(step.h)} to ${steps(step.hNext)}`,
          ],
        }
      : {
          title: overestimated === 0 ? "Consistent" : "Inconsistent: h is not 0 at a goal",
          holds: overestimated === 0,
        },
    ...(check.failsBackward ? [{ title: "Inconsistent for the search from the goal", holds: false }] : []),
  ];
  const turns = overestimated > 0 && drawing.value.search.turnCost > 0 ? " Turn costs are left out of this check." : "";
  return { verdicts, note: consequenceOf(assessment.admissible, assessment.consistent, assessment.reopen) + turns };
}

export function Formula({ index }: { index: number }): JSX.Element {
  const formula = drawing.value.search.panes[index]?.formula ?? "";
  // What is typed reaches the pane whenever it can be read. A draft is dropped if the pane changes under it.
  const [draft, setDraft] = useState<{ text: string; over: string } | null>(null);
  const [undoKey, setUndoKey] = useState({});
  const text = draft?.over === formula ? draft.text : formula;
  const mistake = mistakeIn(text);
  // As text, so that a frame with the same verdict renders nothing.
  const judged = useComputed(() => {
    const shown = searchFrame.value?.panes[index];
    return JSON.stringify(shown ? verdictsOf(shown) : null);
  }).value;
  const verdict: ReturnType<typeof verdictsOf> = JSON.parse(judged);

  const type = (next: string): void => {
    const readable = !mistakeIn(next);
    setDraft(readable ? null : { text: next, over: formula });
    if (readable) editPane(index, { formula: next }, undoKey);
    focusPane(index);
  };
  return (
    <div class={styles.written}>
      <input
        type="text"
        aria-label="Formula"
        aria-invalid={mistake !== null}
        value={text}
        maxLength={LIMITS.formula + 1}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        onFocus={() => setUndoKey({})}
        onInput={(event) => type(event.currentTarget.value)}
      />
      {mistake ? (
        <div role="alert">
          <p class={styles.mistake} aria-hidden>
            {text.slice(0, mistake.index)}
            <mark>{text[mistake.index] ?? " "}</mark>
            {text.slice(mistake.index + 1)}
          </p>
          <p class={ui.warning}>{mistake.message}</p>
        </div>
      ) : (
        <small>In steps, from dx, dy, x, y, goalX and goalY, with + - * / ^, min, max, abs and sqrt.</small>
      )}
      {!mistake && verdict && <Verdicts {...verdict} />}
    </div>
  );
}
