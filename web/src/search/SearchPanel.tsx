import type { JSX } from "preact";
import { MovementSection } from "../shell/Movement.tsx";
import { showsMap } from "../state/view.ts";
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
