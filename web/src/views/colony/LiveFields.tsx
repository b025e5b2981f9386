import type { JSX } from "preact";
import type { FieldKey } from "#wasm/engine.ts";
import { counted, formatBytes, formatCount } from "#wasm/format.ts";
import { unitTypeOf } from "#wasm/scene/rules.ts";
import { drawing } from "../../document/current.ts";
import { setView, view } from "../../document/view.ts";
import { colonyReport } from "../../engine/frames.ts";
import { teamColour } from "../../stage/palette.ts";
import { runClock } from "../../stage/playback/run-clock.ts";
import { classes } from "../../ui/classes.ts";
import { Folded } from "../../ui/containers.tsx";
import ui from "../../ui/shared.module.css";
import styles from "./LiveFields.module.css";
import { fieldId, fieldName, teamName } from "./wording.ts";

/** For this many ticks after a refresh, its row glows. */
const GLOW_TICKS = 20;
const MOST_ROWS = 300;

export function isShown(key: FieldKey): boolean {
  return view.value.field !== null && fieldId(view.value.field) === fieldId(key);
}

/** Choosing the one that is drawn puts it away. */
export function showField(key: FieldKey): void {
  setView({ field: isShown(key) ? null : key });
  runClock.sendWave();
}

function describe({ team, swim }: FieldKey, age: number, stale: boolean): string {
  const since = stale ? "; its inputs have changed since" : "";
  return `${teamName(team)}, ${unitTypeOf(drawing.value, swim)?.name ?? `swim class ${swim}`}. Built ${counted(age, "tick")} ago${since}.`;
}

export function LiveFields(): JSX.Element | null {
  const report = colonyReport.value;
  if (!report || report.teams.length === 0) return null;
  const { totals } = report;
  const fields = report.fields
    .filter(({ key }) => key.purpose !== "goal" && key.purpose !== "flee")
    .sort((a, b) => a.key.team - b.key.team);
  return (
    <Folded title={`Live fields · ${fields.length}`}>
      <div class={classes(styles.row, ui.muted)} aria-hidden>
        <span>Team and goal</span>
        <span>Class</span>
        <span>Age</span>
        <span>Size</span>
      </div>
      <div class={styles.list} data-testid="live-fields">
        {fields.slice(0, MOST_ROWS).map(({ key, age, bytes, stale }) => (
          <button
            key={fieldId(key)}
            type="button"
            class={styles.row}
            aria-pressed={isShown(key)}
            title={describe(key, age, stale)}
            style={{ "--glow": Math.max(0, 1 - age / GLOW_TICKS), "--team": teamColour(key.team) }}
            onClick={() => showField(key)}
          >
            <span>{`${key.team + 1} · ${fieldName(key)}`}</span>
            <span>{unitTypeOf(drawing.value, key.swim)?.name.slice(0, 3) ?? key.swim}</span>
            <span class={stale ? ui.warning : undefined}>{`${stale ? "*" : ""}${formatCount(age)}`}</span>
            <span>{formatBytes(bytes)}</span>
          </button>
        ))}
      </div>
      <p class={ui.muted}>
        Choose one to draw it. A row lights up when it is refreshed; * is stale. {formatBytes(totals.bytes)} in all,{" "}
        {counted(totals.builds, "build")}, {formatCount(totals.evictions)} freed.
        {fields.length > MOST_ROWS && ` The first ${MOST_ROWS} are listed.`}
      </p>
    </Folded>
  );
}
