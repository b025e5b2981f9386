// The parts of the panel that the Field and Colony views share.

import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { counted } from "#wasm/format.ts";
import { LIMITS } from "#wasm/limits.ts";
import { isHex } from "#wasm/plane.ts";
import { drawing, edit } from "../document/current.ts";
import { editSettings } from "../document/edits.ts";
import { activeView, setView, view } from "../document/view.ts";
import { runFrame } from "../engine/frames.ts";
import { VIEW_COMMANDS } from "../stage/playback/commands.ts";
import { showsFree } from "../stage/playback/past.ts";
import { takeTool } from "../stage/tools/settings.ts";
import { CommandButton } from "../ui/buttons.tsx";
import { Folded, Section } from "../ui/containers.tsx";
import { NumberInput, Switch } from "../ui/controls.tsx";
import { usesTouch } from "../ui/device.ts";
import ui from "../ui/shared.module.css";

const LAYERS = [
  ["heat", "Heat", "Colours each cell by its cost to the nearest goal"],
  ["contours", "Contours", "Lines of equal cost; they crowd together where travel is slow"],
  ["arrows", "Flow arrows", "The cheapest way on from each cell"],
  ["routes", "Routes", "A lone unit's way from each squad's marker"],
  ["congestion", "Congestion", "Where units have lately passed, and where they have waited"],
  ["jams", "Jams", "Where units have lately been held up. With Avoid jams, that ground costs them more"],
] as const;

const FIRST_RANGE = 120;

function showRange(shown: boolean): void {
  setView({ range: shown ? FIRST_RANGE : null });
  // A finger points by tapping, which should not paint.
  if (shown && usesTouch()) takeTool("select");
}

function RangeSettings(): JSX.Element {
  const { range, fieldOfView } = view.value;
  const offersSight = range !== null || fieldOfView || drawing.value.terrains.some(({ opaque }) => opaque);
  return (
    <>
      <Switch
        label="Range"
        hint="How far the chosen squad's unit gets on a budget, from its marker. Point at a cell for the way there"
        value={range !== null}
        onChange={showRange}
      />
      {range !== null && (
        <NumberInput
          label="Budget"
          hint="In steps on plain land"
          value={range / 10}
          min={0}
          max={LIMITS.range / 10}
          step={0.5}
          onChange={(steps) => setView({ range: Math.round(steps * 10) })}
        />
      )}
      {offersSight && (
        <Switch
          label="Sight"
          hint="Darkens what the chosen squad's unit cannot see from its marker"
          value={fieldOfView}
          onChange={(shown) => setView({ fieldOfView: shown })}
        />
      )}
    </>
  );
}

export function Show(): JSX.Element {
  // Jams say for discs what congestion says for units that step, so that keeps its row only while it is on.
  const other = showsFree.value ? !view.value.congestion && "congestion" : "jams";
  const hidden = [!activeView.value.showsMarchers && "routes", other];
  return (
    <Section title="Show" action={<CommandButton command={VIEW_COMMANDS.wave} />}>
      {LAYERS.filter(([layer]) => !hidden.includes(layer)).map(([layer, label, hint]) => (
        <Switch
          key={layer}
          label={label}
          hint={hint}
          value={view.value[layer]}
          onChange={(shown) => setView({ [layer]: shown })}
        />
      ))}
      {activeView.value.showsMarchers && <RangeSettings />}
    </Section>
  );
}

export function Crowds(): JSX.Element {
  const { traffic, seed } = drawing.value;
  const checksum = useComputed(() => `Checksum: ${runFrame.value?.checksum ?? "step or scrub to see it"}`);
  const traded = useComputed(() => `${counted(runFrame.value?.trades ?? 0, "trade")} of places so far.`);
  return (
    <Folded title="Crowds">
      {showsFree.value && (
        <Switch
          label="Avoid jams"
          hint="Units take a longer way if the shortest is jammed. The field that is drawn stays a lone unit's"
          value={traffic.avoidJams}
          onChange={(avoidJams) => editSettings("traffic", { avoidJams })}
        />
      )}
      <Switch
        label="Trade places"
        hint="Units that block each other may swap. It prevents gridlock, but flatters a bottleneck"
        value={traffic.trades}
        onChange={(trades) => editSettings("traffic", { trades })}
      />
      {!isHex(drawing.value.rules.moves) && !showsFree.value && (
        <Switch
          label="Diagonals take longer"
          hint="Off: a diagonal takes as long as a straight step"
          value={traffic.diagonalTiming}
          onChange={(diagonalTiming) => editSettings("traffic", { diagonalTiming })}
        />
      )}
      {!showsFree.value && (
        <NumberInput
          label="Seed"
          hint="Decides who goes first, and sidesteps"
          value={seed}
          min={0}
          max={0xffff_ffff}
          onChange={(next) => edit(() => ({ seed: next }))}
        />
      )}
      <p class={ui.muted}>{traded}</p>
      <p class={ui.muted} title="The same scene, seed and edits give the same checksum on every machine">
        {checksum}
      </p>
    </Folded>
  );
}

export function ClassicSwitch(): JSX.Element {
  const { routing } = drawing.value;
  return (
    <>
      <Switch
        label="Classic 8-bit fields"
        hint="Every step costs 1, and a field ends after 253 steps"
        value={routing.classicFields}
        onChange={(classicFields) => editSettings("routing", { classicFields })}
      />
      {routing.classicFields && (
        <p class={ui.muted}>The original also had 5 × 5 steering and local grids, which are left out here.</p>
      )}
    </>
  );
}
