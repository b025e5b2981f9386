import { useComputed } from "@preact/signals";
import { Pause, Play } from "lucide-preact";
import type { JSX } from "preact";
import { counted, formatCount } from "#wasm/format.ts";
import { COMMANDS, clock } from "../state/commands.ts";
import { fieldFrame } from "../state/frames.ts";
import { RUN_SPEEDS, runClock } from "../state/run-clock.ts";
import { PACES, type Pace, searchClock } from "../state/search-clock.ts";
import { mode } from "../state/view.ts";
import { CommandButton } from "../ui/buttons.tsx";
import { Menu } from "../ui/controls.tsx";

const PACE_NAMES = { auto: "Auto pace", neighbour: "By neighbour", instant: "Instant" };
const paceName = (pace: Pace): string =>
  typeof pace === "number" ? `${formatCount(pace)} a second` : PACE_NAMES[pace];

function RunTime(): JSX.Element {
  const tick = useComputed(() => `tick ${formatCount(fieldFrame.value?.tick ?? 0)}`);
  const totals = useComputed(() => {
    const { reports = [], trades = 0 } = fieldFrame.value ?? {};
    return `${counted(
      reports.reduce((sum, { arrivals }) => sum + arrivals, 0),
      "arrival",
    )} · ${counted(trades, "trade")} of places`;
  });
  return (
    <>
      <span class="spacer muted totals">{totals}</span>
      <span class="readout">{tick}</span>
      <Menu
        label="Speed"
        hint="Speed: 1× is 25 ticks a second"
        value={runClock.speed.value}
        choices={RUN_SPEEDS.map((speed) => [speed, `${speed}×`])}
        onChange={(speed) => (runClock.speed.value = speed)}
      />
    </>
  );
}

function SearchTime(): JSX.Element {
  const [expansion, length] = [searchClock.expansion.value, searchClock.length.value];
  return (
    <>
      <span class="desktop">
        <CommandButton command={COMMANDS.end} />
      </span>
      <input
        class="spacer"
        type="range"
        aria-label="Expansion"
        min={0}
        max={length}
        value={expansion}
        style={{ "--filled": `${(100 * expansion) / Math.max(length, 1)}%` }}
        onInput={({ currentTarget }) => searchClock.seek(currentTarget.valueAsNumber)}
      />
      <span class="readout desktop">expansion {formatCount(expansion)}</span>
      <Menu
        label="Pace"
        hint="Expansions a second"
        value={searchClock.pace.value}
        choices={PACES.map((pace) => [pace, paceName(pace)])}
        onChange={(pace) => (searchClock.pace.value = pace)}
      />
    </>
  );
}

export function Timeline(): JSX.Element {
  const playing = clock().playing.value;
  const searching = mode.value === "search";
  return (
    <footer class="timeline">
      <span class={searching ? "desktop" : ""}>
        <CommandButton command={COMMANDS.restart} />
      </span>
      {searching && <CommandButton command={COMMANDS.back} />}
      <CommandButton
        command={COMMANDS.play}
        tone="primary"
        label={playing ? "Pause" : "Play"}
        icon={playing ? Pause : Play}
      />
      <CommandButton command={COMMANDS.forward} />
      {searching ? <SearchTime /> : <RunTime />}
    </footer>
  );
}
