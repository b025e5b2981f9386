import { Plus, SlidersHorizontal, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type uPlot from "uplot";
import { counted, formatCount } from "#wasm/format.ts";
import { countUnits } from "#wasm/scene/gate.ts";
import { teamsOf } from "#wasm/scene/world.ts";
import { teamColour } from "../canvas/palette.ts";
import { SquadEditor } from "../field/SquadEditor.tsx";
import { addTeam, removeTeam } from "../state/colony-edits.ts";
import { drawing } from "../state/drawing.ts";
import { colonyReport } from "../state/frames.ts";
import { TICKS_PER_SECOND } from "../state/run-clock.ts";
import { openExample } from "../state/scenes.ts";
import { chosenTeam } from "../state/selection.ts";
import { Button } from "../ui/buttons.tsx";
import { Chart } from "../ui/Chart.tsx";
import { Section, Swatch } from "../ui/containers.tsx";
import { teamName } from "./wording.ts";

const DASHES = [[], [7, 4], [2, 4]];

const minutes = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

function chartOptions(teams: number[]): Omit<uPlot.Options, "width" | "height"> {
  return {
    legend: { show: false },
    cursor: { show: false },
    padding: [8, 14, 0, 0],
    scales: {
      x: { time: false, range: (_, __, latest) => [0, Math.max(latest, 30)] },
      y: { range: (_, __, most) => [0, Math.max(most, 10)] },
    },
    axes: [
      {
        size: 22,
        gap: 0,
        incrs: [10, 15, 30, 60, 120, 300, 600, 1800, 3600, 18_000, 36_000],
        values: (_, marks) => marks.map(minutes),
      },
      { size: 42, gap: 0 },
    ],
    series: [
      {},
      ...teams.map((team) => ({
        stroke: teamColour(team),
        width: 2,
        dash: DASHES[team % DASHES.length],
        points: { show: false },
      })),
    ],
  };
}

function Deliveries(): JSX.Element | null {
  const { teams = [], sampleTicks = 0 } = colonyReport.value ?? {};
  const options = useMemo(() => chartOptions(teams.map(({ team }) => team)), [teams.map(({ team }) => team).join()]);
  const times = teams[0]?.history.map((_, sample) => (sample * sampleTicks) / TICKS_PER_SECOND);
  return times ? (
    <Chart
      label="Deliveries so far, by team, over the minutes of the run"
      height={110}
      options={options}
      data={[times, ...teams.map(({ history }) => history)]}
    />
  ) : null;
}

function Delivered({ team }: { team: number }): JSX.Element {
  return (
    <b class="figure">
      {formatCount(colonyReport.value?.teams.find((report) => report.team === team)?.deliveries ?? 0)}
    </b>
  );
}

export function Teams(): JSX.Element {
  const { squads } = drawing.value;
  const teams = teamsOf(drawing.value);
  const [editing, setEditing] = useState(false);
  return (
    <Section
      title="Teams · deliveries"
      action={<Button form="icon" label="Add a team" icon={Plus} onClick={addTeam} />}
    >
      {teams.map((team) => {
        const chosen = team === chosenTeam.value;
        const own = squads.filter((squad) => squad.role !== "marcher" && squad.team === team);
        const count = (role: string): string =>
          counted(countUnits({ squads: own.filter((squad) => squad.role === role) }), role);
        const toggleEditor = (): void => {
          chosenTeam.value = team;
          setEditing(!(chosen && editing));
        };
        return (
          <div key={team} class={chosen ? "entry chosen" : "entry"}>
            <div class="entry-line">
              <button
                type="button"
                class="entry-main"
                aria-pressed={chosen}
                title="Build and paint for this team"
                onClick={() => (chosenTeam.value = team)}
              >
                <Swatch colour={teamColour(team)} />
                <span class="entry-text">
                  {teamName(team)}
                  {(chosen || teams.length <= 3) && <small>{`${count("worker")} · ${count("warrior")}`}</small>}
                </span>
                <Delivered team={team} />
              </button>
              <Button
                form="icon"
                label={`Edit ${teamName(team)}`}
                icon={SlidersHorizontal}
                pressed={chosen && editing}
                onClick={toggleEditor}
              />
            </div>
            {chosen && editing && (
              <div class="inset">
                {own.map((squad) => (
                  <details key={squad.id}>
                    <summary class="row">
                      {counted(squad.size, squad.role)}
                      <small>{`walk ${squad.speeds.walk} · swim ${squad.speeds.swim}`}</small>
                    </summary>
                    <SquadEditor squad={squad} />
                  </details>
                ))}
                <Button label="Remove team" icon={Trash2} tone="raised" onClick={() => removeTeam(team)} />
              </div>
            )}
          </div>
        );
      })}
      {teams.length > 0 ? (
        <Deliveries />
      ) : (
        <div class="invitation">
          <p class="muted">This map has no colony yet. Add a team, then paint wood or wheat for it to fetch.</p>
          <Button label="Add a team" tone="raised" onClick={addTeam} />
          <Button label="Open a running colony" tone="primary" onClick={() => openExample("colony")} />
        </div>
      )}
    </Section>
  );
}
