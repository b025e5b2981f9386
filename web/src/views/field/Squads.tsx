import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SquadReport } from "#wasm/engine.ts";
import { counted, formatSteps } from "#wasm/format.ts";
import { countUnits } from "#wasm/scene/check-scene.ts";
import { unitTypeOf } from "#wasm/scene/rules.ts";
import type { SceneSquad } from "#wasm/scene/schema.ts";
import { describeMover } from "../../controls/Movement.tsx";
import { SquadEditor } from "../../controls/SquadEditor.tsx";
import { drawing, run } from "../../document/current.ts";
import { addSquadNear } from "../../document/edits.ts";
import { marchers, setView, shownSquad } from "../../document/view.ts";
import { runFrame, runGround } from "../../engine/frames.ts";
import { sight } from "../../stage/camera.ts";
import { OUTLINES } from "../../stage/canvas/outlines.ts";
import { INK, squadLook } from "../../stage/palette.ts";
import { showsFree } from "../../stage/playback/past.ts";
import { Button } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { Section } from "../../ui/containers.tsx";
import entry from "../../ui/Entry.module.css";
import { Entry } from "../../ui/Entry.tsx";
import ui from "../../ui/shared.module.css";
import styles from "./Squads.module.css";
import { TimeTrial } from "./TimeTrial.tsx";
import { progressOf } from "./wording.ts";

export function Emblem({ squad }: { squad: SceneSquad }): JSX.Element {
  const { colour, shape: usual } = squadLook(squad);
  const disc = showsFree.value;
  const large = drawing.value.unitTypes.some(({ name, size }) => name === squad.unit && size > 1);
  const shape = large && !disc ? "square" : usual;
  // A disc bears its squad's shape as a mark.
  const mark = disc && { fill: `${INK}90`, stroke: "none", transform: "rotate(-90) scale(0.4)" };
  return (
    <svg class={styles.emblem} width={18} viewBox="-1.6 -1.6 3.2 3.2" fill={colour} aria-hidden="true">
      {(disc || shape === "disc") && <circle r={1.1} />}
      {shape !== "disc" && <polygon points={OUTLINES[shape].join(" ")} {...mark} />}
    </svg>
  );
}

/** A squad that is named after its unit type does not say that name twice. */
function describeUnit({ name }: SceneSquad, mover: number): string {
  const type = unitTypeOf(drawing.value, mover);
  return type && name.startsWith(type.name) ? `${type.size} × ${type.size}` : describeMover(mover);
}

function troubleOf({ goalsLeftOut, noRoute, away }: SquadReport, hasGoal: boolean, displaced: boolean): string {
  return [
    !hasGoal && "Its group has no goal.",
    displaced && "It cannot stand on its marker, so it starts on the nearest open ground.",
    goalsLeftOut > 0 && `${counted(goalsLeftOut, "goal")} left out: it cannot stand there.`,
    hasGoal && noRoute > 0 && `${counted(noRoute, "unit has", "units have")} no route.`,
    away > 0 && `${counted(away, "unit has", "units have")} no room to start.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Apart from the row, so that only this is rendered again as the run goes on. */
function Status({ squad, hasGoal }: { squad: SceneSquad; hasGoal: boolean }): JSX.Element | null {
  const report = runFrame.value?.reports[squad.id];
  const edited = runFrame.value?.editedMidRun ?? false;
  // A marker under a wall shows why its squad starts elsewhere. A unit type's reasons are less plain.
  const displaced = squad.unit !== "" && runGround.value?.routes[squad.id]?.displaced === true;
  const trouble = report && troubleOf(report, hasGoal, displaced);
  return report ? (
    <>
      <small>
        {describeUnit(squad, report.mover)} ·{" "}
        <span class={classes(styles.progress, report.clearedAt !== undefined && !edited && ui.outcome)}>
          {progressOf(report, squad, edited)}
        </span>
      </small>
      {trouble && <small class={ui.warning}>{trouble}</small>}
    </>
  ) : null;
}

export function RouteCost({ squad: { id, flees } }: { squad: SceneSquad }): JSX.Element {
  const route = runGround.value?.routes[id];
  return (
    <b class={ui.figure} data-testid="figure">
      {flees ? "flees" : route && (route.cost === null ? "no route" : formatSteps(route.cost))}
    </b>
  );
}

export function Squads(): JSX.Element {
  const { goals } = drawing.value;
  const squads = marchers.value;
  const teamUnits = countUnits(drawing.value) - countUnits({ squads });
  const [editing, setEditing] = useState(false);

  const add = (): void => {
    const { x, y, width, height } = sight.value.cells;
    void run(async (scene) => setEditing(await addSquadNear(scene, { x: x + (width >> 2), y: y + (height >> 1) })));
  };
  return (
    <Section
      result
      title="Squads · route cost"
      action={<Button form="icon" label="Add a squad" icon={Plus} onClick={add} />}
    >
      {squads.map((squad) => (
        <Entry
          key={squad.id}
          name={squad.name || "Squad"}
          hint="Show this squad's field"
          chosen={squad === shownSquad.value}
          onChoose={() => setView({ squad: squad.id })}
          editing={editing}
          onEditing={setEditing}
          editor={<SquadEditor squad={squad}>{!squad.flees && <TimeTrial squad={squad} />}</SquadEditor>}
        >
          <Emblem squad={squad} />
          <span class={entry.text}>
            <span>{squad.name || "Squad"}</span>
            <Status squad={squad} hasGoal={goals.some(({ group }) => group === squad.group)} />
          </span>
          <RouteCost squad={squad} />
        </Entry>
      ))}
      {squads.length === 0 && (
        <p class={ui.muted}>No squads yet. The field shown is that of a unit that cannot swim.</p>
      )}
      {teamUnits > 0 && (
        <p class={ui.muted}>The teams' {counted(teamUnits, "unit is", "units are")} listed in Colony.</p>
      )}
    </Section>
  );
}
