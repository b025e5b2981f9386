import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { counted } from "#wasm/format.ts";
import { groupLook } from "../canvas/palette.ts";
import { GROUPS } from "../shell/MapBars.tsx";
import { MovementSection } from "../shell/SceneSections.tsx";
import { COMMANDS } from "../state/commands.ts";
import { drawing, edit } from "../state/drawing.ts";
import { setView, view } from "../state/view.ts";
import { Button, CommandButton } from "../ui/buttons.tsx";
import { Folded, Section, Swatch } from "../ui/containers.tsx";
import { NumberInput, Switch } from "../ui/controls.tsx";
import { CellInspector } from "./CellInspector.tsx";
import { Squads } from "./Squads.tsx";

const LAYERS = [
  ["heat", "Heat", "Colours each cell by its cost to the nearest goal"],
  ["contours", "Contours", "Lines of equal cost; they crowd together where travel is slow"],
  ["arrows", "Flow arrows", "The step that a unit takes from each cell"],
  ["routes", "Routes", "A lone unit's way from each squad's marker"],
] as const;

function Goals(): JSX.Element {
  const { goals } = drawing.value;
  return (
    <Folded title={`Goals · ${goals.length}`}>
      {GROUPS.map(([group, letter]) => {
        const others = goals.filter((goal) => goal.group !== group);
        return (
          others.length < goals.length && (
            <div class="row" key={group}>
              <span>
                <Swatch colour={groupLook(group).colour} /> Group {letter}{" "}
                <span class="muted">{counted(goals.length - others.length, "goal")}</span>
              </span>
              <Button
                form="icon"
                label={`Remove the goals of group ${letter}`}
                icon={Trash2}
                onClick={() => edit({ goals: others })}
              />
            </div>
          )
        );
      })}
      <p class="muted">Click with the flag to add a goal or remove one. A squad heads for the nearest in its group.</p>
    </Folded>
  );
}

function Crowds(): JSX.Element {
  const { traffic, seed } = drawing.value;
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
    </Folded>
  );
}

export function FieldPanel(): JSX.Element {
  return (
    <>
      <Squads />
      <Section title="Show" action={<CommandButton command={COMMANDS.wave} />}>
        {LAYERS.map(([layer, label, hint]) => (
          <Switch
            key={layer}
            label={label}
            hint={hint}
            value={view.value[layer]}
            onChange={(shown) => setView({ [layer]: shown })}
          />
        ))}
      </Section>
      <MovementSection />
      <CellInspector />
      <Goals />
      <Crowds />
    </>
  );
}
