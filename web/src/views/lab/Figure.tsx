// The Lab's charts: lines that differ in dash as well as colour, with a key.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type uPlot from "uplot";
import { Chart, type ChartOptions } from "../../ui/Chart.tsx";
import cards from "./cards.module.css";
import styles from "./Figure.module.css";
import { formatMeasure, formatTime } from "./wording.ts";

const COLOURS = ["#4f8fe0", "#d98500", "#22a387", "#c765d4", "#e5484d", "#8592a5"];
const DASHES = [[], [9, 5], [2, 4], [10, 4, 2, 4], [5, 9]];
const HEIGHT = 280;

export const lineColour = (line: number): string | undefined => COLOURS[line % COLOURS.length];
const dashOf = (line: number): number[] => DASHES[line % DASHES.length] ?? [];

export function LineName({ line, name, dots }: { line: number; name: string; dots?: boolean }): JSX.Element {
  return (
    <span class={styles.lineName}>
      <svg width="26" height="6" aria-hidden="true">
        {dots ? (
          <circle cx="23" cy="3" r="3" fill={lineColour(line)} />
        ) : (
          <path d="M0 3H26" stroke={lineColour(line)} stroke-width="2.5" stroke-dasharray={dashOf(line).join(" ")} />
        )}
      </svg>
      {name}
    </span>
  );
}

const measures: uPlot.Axis.Values = (_, splits) => splits.map((split) => (split === null ? "" : formatMeasure(split)));

export const countAxis = (label?: string): uPlot.Axis => ({
  label,
  labelSize: 16,
  values: measures,
  size: label ? 30 : 52,
});

/** For a logarithmic scale of milliseconds: a line at each power of ten. */
export const TIME_AXIS: uPlot.Axis = {
  size: 56,
  splits: (_, __, least, most) =>
    Array.from({ length: 12 }, (_, power) => 10 ** (power - 4)).filter((ms) => ms > least * 0.99 && ms < most * 1.01),
  filter: (_, splits) => splits,
  values: (_, splits) => splits.map(formatTime),
};

export const TIME_SCALE: uPlot.Scale = {
  distr: 3,
  range: (_, least, most) => [10 ** Math.floor(Math.log10(least || 0.01)), 10 ** Math.floor(Math.log10(most || 1) + 1)],
};

interface Props {
  title: string;
  names: string[];
  /** The name of one more series, after the lines, whose points are not joined. */
  dots?: string;
  data: uPlot.AlignedData;
  /** The same object each time. Its series come after the named lines. */
  options: Partial<ChartOptions>;
}

export function Figure({ title, names, dots, data, options }: Props): JSX.Element {
  const whole = useMemo((): ChartOptions => {
    const lines = names.map((_, line) => ({
      stroke: lineColour(line),
      width: 2,
      dash: dashOf(line).map((length) => length * devicePixelRatio),
      spanGaps: true,
      points: { show: (plot: uPlot) => plot.data[0]?.length === 1 },
    }));
    const fill = lineColour(names.length);
    const unjoined = { stroke: fill, paths: () => null, points: { show: true, size: 10, fill } };
    const series = [{}, ...lines, ...(dots ? [unjoined] : []), ...(options.series ?? [])];
    return { legend: { show: false }, cursor: { show: false }, padding: [10, 16, 0, 0], ...options, series };
  }, [options, names.join(), dots]);
  return (
    <figure class={cards.card}>
      <figcaption class={styles.caption}>
        <h3>{title}</h3>
        {names.map((name, line) => (
          <LineName key={name} line={line} name={name} />
        ))}
        {dots && <LineName line={names.length} name={dots} dots />}
      </figcaption>
      <Chart label={title} height={HEIGHT} options={whole} data={data} />
    </figure>
  );
}
