// The parts of the panel that the Field and Colony views share.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { counted } from "#wasm/format.ts";
import { COMMANDS } from "../commands/all.ts";
import { drawing, edit } from "../state/drawing.ts";
import { runFrame } from "../state/frames.ts";
import { mode, setView, view } from "../state/view.ts";
import { CommandButton } from "../ui/buttons.tsx";
import { Folded, Section } from "../ui/containers.tsx";
import { NumberInput, Switch } from "../ui/controls.tsx";

const LAYERS = [
  ["heat", "Heat", "Colours each cell by its cost to the nearest goal"],
  ["contours", "Contours", "Lines of equal cost; they crowd together where travel is slow"],
  ["arrows", "Flow arrows", "The step that a unit takes from each cell"],
  ["routes", "Routes", "A lone unit's way from each squad's marker"],
  ["congestion", "Congestion", "Where units have lately passed, and where they have waited"],
] as const;

export function Show(): JSX.Element {
  return (
    <Section title="Show" action={<CommandButton command={COMMANDS.wave} />}>
      {LAYERS.filter(([layer]) => layer !== "routes" || mode.value === "field").map(([layer, label, hint]) => (
        <Switch
          key={layer}
          label={label}
          hint={hint}
          value={view.value[layer]}
          onChange={(shown) => setView({ [layer]: shown })}
        />
      ))}
    </Section>
  );
}

export function Crowds(): JSX.Element {
  const { traffic, seed } = drawing.value;
  const traded = useComputed(() => `${counted(runFrame.value?.trades ?? 0, "trade")} of places so far.`);
  return (
    <Folded title="Crowds">
      <Switch
        label="Trade places"
        hint="Units that block each other may swap. It prevents gridlock, but flatters a bottleneck"
        value={traffic.trades}
        onChange={(trades) => edit({ traffic: { ...traffic, trades } })}
      />
      <Switch
        label="Diagonals take longer"
        hint="Off: a diagonal takes as long as a straight step"
        value={traffic.diagonalTiming}
        onChange={(diagonalTiming) => edit({ traffic: { ...traffic, diagonalTiming } })}
      />
      <NumberInput
        label="Seed"
        hint="Decides who goes first, and sidesteps"
        value={seed}
        min={0}
        max={0xffff_ffff}
        onChange={(next) => edit({ seed: next })}
      />
      <p class="muted">{traded}</p>
    </Folded>
  );
}
