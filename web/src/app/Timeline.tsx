import { useComputed } from "@preact/signals";
import { Pause, Play } from "lucide-preact";
import type { JSX } from "preact";
import { formatCount } from "#wasm/format.ts";
import { mode } from "../document/view.ts";
import { runFrame, searchFrame, working } from "../engine/frames.ts";
import { clock } from "../map/playback/commands.ts";
import { RUN_SPEEDS, runClock } from "../map/playback/run-clock.ts";
import { PACES, type Pace, searchClock } from "../map/playback/search-clock.ts";
import { CommandButton } from "../ui/buttons.tsx";
import { Menu } from "../ui/controls.tsx";
import { COMMANDS } from "./commands.ts";

const PACE_NAMES = { auto: "Auto pace", neighbour: "By neighbour", instant: "Instant" };
const paceName = (pace: Pace): string =>
  typeof pace === "number" ? `${formatCount(pace)} a second` : PACE_NAMES[pace];
const speedName = (speed: number): string => (Number.isFinite(speed) ? `${speed}×` : "Fastest");

/** Apart from the buttons, since it is rendered again at every tick. */
function Scrubber(): JSX.Element {
  const searching = mode.value === "search";
  const shown = searching ? searchClock.expansion.value : runClock.tick.value;
  const [min, max] = searching ? [0, searchClock.length.value] : [runClock.earliest.value, runClock.furthest.value];
  const value = searching ? shown : (runClock.target.value ?? shown);
  return (
    <>
      <input
        class="spacer"
        type="range"
        aria-label={searching ? "Expansion" : "Tick"}
        min={min}
        max={max}
        value={value}
        style={{ "--filled": `${(100 * (value - min)) / Math.max(max - min, 1)}%` }}
        onInput={({ currentTarget }) => clock().seek(currentTarget.valueAsNumber)}
      />
      <span class="readout desktop">{`${searching ? "expansion" : "tick"} ${formatCount(shown)}`}</span>
    </>
  );
}

function Progress(): JSX.Element | null {
  const recording = useComputed(() => mode.value === "search" && searchFrame.value?.recording === true);
  const built = useComputed(() => (mode.value === "search" ? 1 : (runFrame.value?.progress ?? 1)));
  if (built.value < 1) {
    const percent = Math.floor(100 * built.value);
    const style = { "--filled": `${percent}%` };
    return (
      <div class="building" role="progressbar" aria-label="Building fields" aria-valuenow={percent} style={style} />
    );
  }
  return working.value || recording.value ? <div class="working" role="progressbar" aria-label="Working" /> : null;
}

function Speed(): JSX.Element {
  return mode.value === "search" ? (
    <Menu
      label="Pace"
      hint="Expansions a second"
      value={searchClock.pace.value}
      choices={PACES.map((pace) => [pace, paceName(pace)])}
      onChange={(pace) => (searchClock.pace.value = pace)}
    />
  ) : (
    <Menu
      label="Speed"
      hint="Speed: 1× is 25 ticks a second"
      value={runClock.speed.value}
      choices={RUN_SPEEDS.map((speed) => [speed, speedName(speed)])}
      onChange={(speed) => (runClock.speed.value = speed)}
    />
  );
}

export function Timeline(): JSX.Element | null {
  if (mode.value === "lab") return null;
  const playing = clock().playing.value;
  return (
    <footer class="timeline">
      {mode.value !== "search" && <CommandButton command={COMMANDS.restart} />}
      <CommandButton command={COMMANDS.rewind} desktopOnly />
      <CommandButton command={COMMANDS.back} />
      <CommandButton
        command={COMMANDS.play}
        tone="primary"
        label={playing ? "Pause" : "Play"}
        icon={playing ? Pause : Play}
      />
      <CommandButton command={COMMANDS.forward} />
      <CommandButton command={COMMANDS.end} desktopOnly />
      <Scrubber />
      <Progress />
      <Speed />
    </footer>
  );
}
