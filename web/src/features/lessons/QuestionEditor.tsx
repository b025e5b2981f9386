// A step's question. It takes only one that has an answer, and shows that answer.
import { Crosshair } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { questionFault } from "#wasm/scene/lesson.ts";
import type { LessonStep, Question } from "#wasm/scene/schema.ts";
import { pointOf } from "#wasm/scene/search.ts";
import { ask, drawing, mapSerial } from "../../document/current.ts";
import { picker } from "../../stage/asking.ts";
import { Button } from "../../ui/buttons.tsx";
import { Select } from "../../ui/controls.tsx";
import ui from "../../ui/shared.module.css";
import { type Expected, expectedOf } from "./expected.ts";
import { setQuestion } from "./steps.ts";

const QUESTIONS: [Question | null, string][] = [
  [null, "None"],
  [{ kind: "next" }, "What is next?"],
  [{ kind: "cost", at: { x: 0, y: 0 } }, "A cell's cost"],
];

/** `step` has its map. */
export function QuestionEditor({ step, index }: { step: LessonStep; index: number }): JSX.Element {
  const [picking, setPicking] = useState(false);
  const [expected, setExpected] = useState<Expected | null>(null);
  /** Why the last choice was not taken. An object, so that a second refusal also puts the menu back. */
  const [refusal, setRefusal] = useState({ fault: "" });
  const { question } = step;

  useEffect(() => {
    setExpected(null);
    setRefusal({ fault: "" });
    if (question) void expectedOf(ask, step, question).then(setExpected);
    // Showing a step replaces the map, which aborts the answer.
  }, [question, step.setup, mapSerial.value]);

  async function choose(chosen: Question | null): Promise<void> {
    const fault = (await setQuestion(index, chosen)) ?? "";
    setRefusal({ fault });
    if (!fault) setPicking(false);
  }

  useLayoutEffect(() => {
    if (!picking) return;
    const before = picker.peek();
    picker.value = (cell) => void choose({ kind: "cost", at: pointOf(cell, drawing.value.map) });
    return () => {
      picker.value = before;
    };
  }, [picking, index]);

  const chooseKind = (kind: Question["kind"] | undefined): void => {
    setPicking(kind === "cost");
    if (kind !== "cost") void choose(kind ? { kind } : null);
  };
  const fault = refusal.fault || expected?.fault;
  return (
    <>
      <Select
        label="Question"
        hint="The engine marks it, so there is no answer to write"
        value={picking ? "cost" : question?.kind}
        choices={QUESTIONS.filter(([each]) => !questionFault(step, each)).map(([each, name]) => [each?.kind, name])}
        onChange={chooseKind}
      />
      {(picking || question?.kind === "cost") && (
        <div class={ui.row}>
          {!picking && question?.kind === "cost"
            ? `Asks about ${question.at.x}, ${question.at.y}`
            : "Click the cell on the map"}
          <Button
            form="icon"
            label="Choose the cell"
            icon={Crosshair}
            pressed={picking}
            onClick={() => setPicking(!picking)}
          />
        </div>
      )}
      <p role="status" class={fault ? ui.warning : ui.muted}>
        {fault ? `That question ${fault}.` : !picking && question && expected && `Answer: ${expected.answer}.`}
      </p>
    </>
  );
}
