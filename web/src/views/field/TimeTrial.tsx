// How long a squad takes to get through.
import { Flag, Timer, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { counted, formatCount } from "#wasm/format.ts";
import type { SceneSquad } from "#wasm/scene/schema.ts";
import { drawing } from "../../document/current.ts";
import { showsFree } from "../../stage/playback/past.ts";
import { chosenGroup, finishLines, takeTool } from "../../stage/tools/settings.ts";
import { Button } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { Section } from "../../ui/containers.tsx";
import ui from "../../ui/shared.module.css";
import styles from "./TimeTrial.module.css";
import { changesBetween, compareJams, type Trial, timeSquad, trials } from "./trials.ts";
import { compareJamTimes, formatTicks } from "./wording.ts";

/** With more units than this for each goal cell, the queue at the goal can outlast any on the way. */
const UNITS_A_GOAL = 200;

export function TimeTrial({ squad: { id, size, group } }: { squad: SceneSquad }): JSX.Element {
  const goals = drawing.value.goals.filter((goal) => goal.group === group).length;
  const takeFlag = (): void => {
    finishLines.value = true;
    chosenGroup.value = group;
    takeTool("goal");
  };
  return (
    <>
      <Button label="Time it" icon={Timer} tone="primary" disabled={goals === 0} onClick={() => timeSquad(id)} />
      {showsFree.value && goals > 0 && (
        <Button
          label="Time it with and without Avoid jams"
          icon={Timer}
          tone="raised"
          onClick={() => compareJams(id)}
        />
      )}
      {goals > 0 && size > goals * UNITS_A_GOAL && (
        <>
          <p class={styles.advice}>
            A goal takes one unit at a time, so this crowd will queue there too. To time only the way, drag a finish
            line across it.
          </p>
          <Button label="Draw a finish line" icon={Flag} tone="raised" onClick={takeFlag} />
        </>
      )}
    </>
  );
}

const FAILURES = { "no-route": "no route", stuck: "stuck", edited: "stopped by an edit" };

function TrialRow({ number, squad, scene, changes, otherTick, outcome, tick, arrivals, trades }: Trial): JSX.Element {
  const current = changesBetween(scene, drawing.value).length === 0;
  const details = [
    (outcome === "no-route" || outcome === "stuck") && `${formatCount(arrivals)} arrived`,
    `walk ${squad.speeds.walk}, ${squad.unit || `swim ${squad.speeds.swim}`}`,
    scene.rules.moves === "free" && `Avoid jams ${scene.traffic.avoidJams ? "on" : "off"}`,
    otherTick === null && changes.length > 0 && `changed: ${changes.join(", ")}`,
    current ? "as drawn now" : "before the last edit",
  ];
  return (
    <li class={classes(styles.trial, !current && ui.muted)}>
      <span>{`${number}. ${squad.name || "Squad"} × ${formatCount(squad.size)}`}</span>
      {outcome === "arrived" ? (
        <b class={ui.figure}>{formatTicks(tick)}</b>
      ) : (
        <b class={classes(ui.figure, ui.warning)}>{FAILURES[outcome]}</b>
      )}
      {otherTick !== null && (
        <small class={ui.outcome}>
          {compareJamTimes(scene.traffic.avoidJams ? [tick, otherTick] : [otherTick, tick])}
        </small>
      )}
      {outcome === "arrived" && trades > 0 && (
        <small
          class={ui.warning}
        >{`Units traded places ${counted(trades, "time")}, which flatters a bottleneck.`}</small>
      )}
      <small>{details.filter(Boolean).join(" · ")}</small>
    </li>
  );
}

export function Trials(): JSX.Element | null {
  const list = useRef<HTMLOListElement>(null);
  const count = trials.value.length;
  const seen = useRef(count);
  // A new result may lie below the fold, under the editor of the squad that was timed.
  useEffect(() => {
    if (count > seen.current) list.current?.scrollIntoView({ block: "nearest" });
    seen.current = count;
  }, [count]);
  if (count === 0) return null;
  const clear = <Button form="icon" label="Clear the trials" icon={Trash2} onClick={() => (trials.value = [])} />;
  return (
    <Section result title="Time trials" action={clear}>
      <ol ref={list} class={styles.trials} aria-live="polite">
        {trials.value.map((trial) => (
          <TrialRow key={trial.number} {...trial} />
        ))}
      </ol>
    </Section>
  );
}
