import type { JSX } from "preact";
import { PROBLEM_FACTS, type Problem } from "#wasm/scene/problems.ts";
import { MovementSection } from "../../controls/Movement.tsx";
import { drawing } from "../../document/current.ts";
import { editSearch } from "../../document/edits.ts";
import { hoveredState, setView, showsMap, view } from "../../document/view.ts";
import { Section } from "../../ui/containers.tsx";
import { Segmented, Switch } from "../../ui/controls.tsx";
import { PaneSettings } from "./PaneSettings.tsx";
import { Predict } from "./Predict.tsx";
import { PROBLEMS, problemParts } from "./problems.ts";
import { Counts, Race } from "./Race.tsx";
import { HoveredState, OpenList, Pseudocode } from "./Workings.tsx";

function ProblemSettings(): JSX.Element {
  const { Settings } = problemParts.value;
  const choices = (Object.keys(PROBLEMS) as Problem[]).map((problem) => [problem, PROBLEMS[problem].label] as const);
  const choose = (problem: Problem): void => {
    hoveredState.value = null;
    editSearch({ problem });
  };
  return (
    <Section title="Problem">
      <Segmented label="Problem" value={drawing.value.search.problem} choices={choices} onChange={choose} />
      <Settings />
    </Section>
  );
}

export function SearchPanel(): JSX.Element {
  const canPredict = PROBLEM_FACTS[drawing.value.search.problem].neighbourOrder !== null;
  const predicts = canPredict && view.value.predict;
  return (
    <>
      <Race>
        {canPredict && (
          <Switch
            label="Let me predict"
            hint="Hides the open list, and asks you what is expanded next"
            value={predicts}
            onChange={(predict) => setView({ predict })}
          />
        )}
      </Race>
      {predicts && <Predict />}
      <HoveredState />
      {!predicts && <OpenList />}
      <Pseudocode />
      <PaneSettings />
      <ProblemSettings />
      {showsMap.value && <MovementSection />}
      <Counts />
    </>
  );
}
