import type { JSX } from "preact";
import { showsMap } from "../../document/view.ts";
import { MovementSection } from "../../map/controls/Movement.tsx";
import { PaneSettings } from "./PaneSettings.tsx";
import { ProblemSettings } from "./ProblemSettings.tsx";
import { Race } from "./Race.tsx";
import { HoveredState, OpenList, Pseudocode } from "./Workings.tsx";

export function SearchPanel(): JSX.Element {
  return (
    <>
      <Race />
      <PaneSettings />
      <Pseudocode />
      <HoveredState />
      <OpenList />
      <ProblemSettings />
      {showsMap.value && <MovementSection />}
    </>
  );
}
