import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type uPlot from "uplot";

export type ChartOptions = Omit<uPlot.Options, "width" | "height">;

interface Props {
  label: string;
  height: number;
  data: uPlot.AlignedData;
  /** The chart is made again when this is a different object. Axes take the theme's colours. */
  options: ChartOptions;
}

function themed(axis: uPlot.Axis, element: HTMLElement): uPlot.Axis {
  const colour = (name: string) => (): string => getComputedStyle(element).getPropertyValue(name);
  const font = `11px ${getComputedStyle(element).fontFamily}`;
  return {
    stroke: colour("--muted"),
    grid: { stroke: colour("--line"), width: 1 },
    ticks: { show: false },
    font,
    labelFont: font,
    ...axis,
  };
}

/** The chart library is loaded with the first chart, not with the page. */
export function Chart({ label, height, data, options }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [plot, setPlot] = useState<uPlot | null>(null);

  useEffect(() => {
    const element = holder.current;
    if (!element) return;
    let made: uPlot | undefined;
    let wanted = true;
    const observer = new ResizeObserver(() => made?.setSize({ width: element.clientWidth, height }));
    void Promise.all([import("uplot"), import("uplot/dist/uPlot.min.css")]).then(([{ default: Plot }]) => {
      if (!wanted) return;
      const axes = (options.axes ?? [{}, {}]).map((axis) => themed(axis, element));
      made = new Plot({ ...options, axes, width: element.clientWidth, height }, undefined, element);
      observer.observe(element);
      setPlot(made);
    });
    return () => {
      wanted = false;
      observer.disconnect();
      made?.destroy();
      setPlot(null);
    };
  }, [options, height]);

  useEffect(() => {
    if (plot?.series.length === data.length) plot.setData(data);
  }, [plot, data]);

  return <div ref={holder} role="img" aria-label={label} style={{ minHeight: `${height}px` }} />;
}
