import type { JSX } from "preact";
import { BACKWARD, CLOSED, OPEN, PATH, REOPENED } from "../canvas/palette.ts";
import { MovementSection } from "../shell/Movement.tsx";
import { showsMap } from "../state/view.ts";
import { Section, Swatch } from "../ui/containers.tsx";
import { PaneSettings } from "./PaneSettings.tsx";
import { ProblemSettings } from "./ProblemSettings.tsx";
import { Race } from "./Race.tsx";
import { HoveredState, OpenList, Pseudocode } from "./Workings.tsx";

const LEGEND = [
  [OPEN, "Open", "Seen, and waiting its turn"],
  [CLOSED, "Closed", "Expanded; the later, the darker"],
  [REOPENED, "Reopened", "Closed, and then reached more cheaply"],
  [BACKWARD, "From the goal", "Closed by the backward half of a bidirectional search"],
  [PATH, "Path", "To the node being expanded, and at the end to the goal"],
] as const;

export function SearchPanel(): JSX.Element {
  return (
    <>
      <Race />
      <PaneSettings />
      <Pseudocode />
      <HoveredState />
      <OpenList />
      <Section result title="Legend">
        <div class="key">
          {LEGEND.map(([colour, name, meaning]) => (
            <span key={name} title={meaning}>
              <Swatch colour={colour} /> {name}
            </span>
          ))}
        </div>
        {showsMap.value && <p class="muted">Zoom in for each cell's numbers: g and h on top, f below.</p>}
      </Section>
      <ProblemSettings />
      {showsMap.value && <MovementSection />}
    </>
  );
}
