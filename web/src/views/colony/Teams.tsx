import { Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted, formatCount } from "#wasm/format.ts";
import { countUnits } from "#wasm/scene/check-scene.ts";
import type { SceneSquad } from "#wasm/scene/schema.ts";
import { teamsOf } from "#wasm/scene/world.ts";
import { SquadEditor } from "../../controls/SquadEditor.tsx";
import { drawing } from "../../document/current.ts";
import { removeSquads } from "../../document/edits.ts";
import { chosenTeam } from "../../document/selection.ts";
import { marchers } from "../../document/view.ts";
import { colonyReport } from "../../engine/frames.ts";
import { PAPER, teamColour } from "../../stage/palette.ts";
import { Button } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { Section } from "../../ui/containers.tsx";
import entry from "../../ui/Entry.module.css";
import { Entry } from "../../ui/Entry.tsx";
import { Swatch } from "../../ui/Swatch.tsx";
import ui from "../../ui/shared.module.css";
import advice from "./advice.module.css";
import { Deliveries } from "./Deliveries.tsx";
import { addTeam, removeTeam } from "./team-edits.ts";
import { teamTroubles } from "./troubles.ts";
import { teamName } from "./wording.ts";

export function Delivered({ team }: { team: number }): JSX.Element {
  return (
    <b class={ui.figure} data-testid="figure">
      {formatCount(colonyReport.value?.teams.find((report) => report.team === team)?.deliveries ?? 0)}
    </b>
  );
}

function Troubles({ team }: { team: number }): JSX.Element | null {
  const [first, ...others] = teamTroubles(team, drawing.value, colonyReport.value);
  if (!first) return null;
  return (
    <small class={ui.warning}>{others.length > 0 ? `${first.text} And ${others.length} more.` : first.text}</small>
  );
}

/** They share the map with the teams, so they are listed here too. */
function Marchers(): JSX.Element | null {
  const squads = marchers.value;
  if (squads.length === 0) return null;
  const remove = (): void => removeSquads(squads.map(({ id }) => id));
  return (
    <div class={classes(entry.entry, entry.line)}>
      <div class={entry.main}>
        <Swatch colour={PAPER} />
        <span class={entry.text}>
          {counted(countUnits({ squads }), "marcher")}
          <small>From the Field view. Marchers are in no team, and ignore painted areas.</small>
        </span>
      </div>
      <Button form="icon" label="Remove the marchers" icon={Trash2} onClick={remove} />
    </div>
  );
}

function TeamEditor({ team, squads }: { team: number; squads: SceneSquad[] }): JSX.Element {
  return (
    <div class={entry.inset}>
      {squads.map((squad) => (
        <details key={squad.id}>
          <summary class={ui.row}>
            {counted(squad.size, squad.role)}
            <small>{`walk ${squad.speeds.walk} · swim ${squad.speeds.swim}`}</small>
          </summary>
          <SquadEditor squad={squad} />
        </details>
      ))}
      <Button label="Remove team" icon={Trash2} tone="raised" onClick={() => removeTeam(team)} />
    </div>
  );
}

export function Teams(): JSX.Element {
  const { squads } = drawing.value;
  const teams = teamsOf(drawing.value);
  const [editing, setEditing] = useState(false);
  return (
    <Section
      result
      title="Teams · deliveries"
      action={<Button form="icon" label="Add a team" icon={Plus} onClick={addTeam} />}
    >
      {teams.map((team) => {
        const chosen = team === chosenTeam.value;
        const own = squads.filter((squad) => squad.role !== "marcher" && squad.team === team);
        const count = (role: string): string =>
          counted(countUnits({ squads: own.filter((squad) => squad.role === role) }), role);
        return (
          <Entry
            key={team}
            name={teamName(team)}
            hint="Build and paint for this team"
            chosen={chosen}
            onChoose={() => (chosenTeam.value = team)}
            editing={editing}
            onEditing={setEditing}
            editor={<TeamEditor team={team} squads={own} />}
          >
            <Swatch colour={teamColour(team)} />
            <span class={entry.text}>
              {teamName(team)}
              {(chosen || teams.length <= 3) && <small>{`${count("worker")} · ${count("warrior")}`}</small>}
              <Troubles team={team} />
            </span>
            <Delivered team={team} />
          </Entry>
        );
      })}
      <Marchers />
      {teams.length > 0 ? (
        <Deliveries />
      ) : (
        <div class={advice.advice}>
          <p class={ui.muted}>To start a colony on this map, add a team, then paint wood or wheat for it to fetch.</p>
          <Button label="Add a team" tone="raised" onClick={addTeam} />
        </div>
      )}
    </Section>
  );
}
