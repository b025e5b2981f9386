// What every experiment shows round its results.
import { Download, Play, Square, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { type CsvValue, toCsv } from "#wasm/csv.ts";
import { download } from "../../scenes/downloads.ts";
import { Button } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import ui from "../../ui/shared.module.css";
import cards from "./cards.module.css";
import type { Experiment, Phase } from "./experiment.ts";
import styles from "./Sheet.module.css";

const PHASE_NAMES: Record<Phase, string> = {
  idle: "Not run yet",
  waiting: "Waiting its turn",
  running: "Running",
  done: "Finished",
  cancelled: "Cancelled",
  failed: "Stopped",
};

export function Notice({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class={classes(cards.card, styles.notice)}>
      <TriangleAlert class={ui.warning} size={16} aria-hidden />
      <span>{children}</span>
    </p>
  );
}

/** A table that scrolls sideways where it does not fit. */
export function Table({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls only what has the focus
    <section class={styles.table} aria-label={label} tabIndex={0}>
      <table>{children}</table>
    </section>
  );
}

/** Apart from the results, since it is rendered again at every report. */
function Status<Results>({ experiment }: { experiment: Experiment<Results> }): JSX.Element {
  const scene = experiment.scene.value;
  const phase = experiment.phase.value;
  const earlier = experiment.earlier.value;
  return (
    <div class={styles.status} data-testid="lab-status">
      <p role="status">
        <b>{PHASE_NAMES[phase]}</b>
        {earlier && ". These are the earlier results"}
        {scene && `${earlier ? "," : ""} on ${scene.title ? `“${scene.title}”` : "an untitled scene"}`}
        {scene && <span class={ui.muted}>{` ·\u00a0${scene.map.width}\u00a0×\u00a0${scene.map.height}`}</span>}
        {phase === "cancelled" && !earlier && experiment.results.value && (
          <span class={ui.muted}> · partial results</span>
        )}
      </p>
      {experiment.busy.value && <progress aria-label="Progress" value={experiment.progress.value} />}
    </div>
  );
}

/** Run and Cancel are one button, so the second half of a double click would undo the first. */
function ignoreRepeat(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

interface Props<Results> {
  title: string;
  question: string;
  experiment: Experiment<Results>;
  /** Why it cannot run now, and a button that mends that. */
  obstacle: { reason: string; fix: JSX.Element } | null;
  /** The end of the CSV file's name. */
  suffix: string;
  records(results: Results): Record<string, CsvValue>[];
  children(results: Results): ComponentChildren;
}

export function Sheet<Results>(props: Props<Results>): JSX.Element {
  const { title, question, experiment, obstacle, suffix, records, children } = props;
  const results = experiment.results.value;
  const busy = experiment.busy.value;
  const save = (): void => {
    if (!results) return;
    const scene = experiment.scene.value?.title;
    const rows = records(results).map((record) => (scene === undefined ? record : { scene, ...record }));
    download(`-${suffix}.csv`, toCsv(rows), scene ?? "wayfield");
  };
  return (
    <>
      <header>
        <h2>{title}</h2>
        <p class={ui.muted}>{question}</p>
      </header>
      <div class={classes(cards.card, styles.controls)} onClickCapture={ignoreRepeat}>
        <Button
          tone={busy ? "raised" : "primary"}
          label={busy ? "Cancel" : "Run"}
          icon={busy ? Square : Play}
          disabled={!busy && obstacle !== null}
          onClick={() => (busy ? experiment.cancel() : experiment.start())}
        />
        <Status experiment={experiment} />
        <Button form="wide" label="Export CSV" icon={Download} disabled={!results} onClick={save} />
      </div>
      {obstacle && !busy && (
        <div class={classes(cards.card, cards.obstacle)}>
          <p>{obstacle.reason}</p>
          {obstacle.fix}
        </div>
      )}
      <div class={styles.alerts} role="status">
        {experiment.phase.value === "failed" && <Notice>{experiment.failure.value}</Notice>}
        {results && experiment.stale.value && <Notice>The scene has changed since these results were made.</Notice>}
      </div>
      {results && children(results)}
    </>
  );
}
