import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatWeight } from "#wasm/format.ts";
import { ask, committedDrawing } from "../document/current.ts";
import ui from "../ui/shared.module.css";
import styles from "./RunLegend.module.css";

/** The key to the shading of weights, if the map has any. */
export function WeightKey(): JSX.Element | null {
  const { map } = committedDrawing.value;
  const [stops, setStops] = useState<Awaited<ReturnType<typeof ask.weightKey>>>([]);
  useEffect(() => {
    if (map.weight.length > 0) void ask.weightKey().then(setStops);
  }, [map]);
  const [lightest, heaviest] = [stops[0], stops.at(-1)];
  if (map.weight.length === 0 || !lightest || !heaviest) return null;
  const colours = stops.map(({ colour }) => `#${colour.toString(16).padStart(6, "0")}`);
  return (
    <span class={ui.figure}>
      <span class={ui.muted}>Weight</span> {formatWeight(lightest.weight)}{" "}
      <span class={styles.ramp} style={{ background: `linear-gradient(90deg, ${colours.join()})` }} />{" "}
      {formatWeight(heaviest.weight)}
    </span>
  );
}
