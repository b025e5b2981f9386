import type { JSX } from "preact";
import { LIMITS } from "#wasm/limits.ts";
import type { Scene } from "#wasm/scene/schema.ts";
import { CellInspector } from "../field/CellInspector.tsx";
import { ClassicSwitch, Crowds, Show } from "../field/RunSections.tsx";
import { MovementSection } from "../shell/Movement.tsx";
import { drawing, edit } from "../state/drawing.ts";
import { Section } from "../ui/containers.tsx";
import { NumberInput, Switch } from "../ui/controls.tsx";
import { Chosen } from "./Chosen.tsx";
import { LiveFields } from "./LiveFields.tsx";
import { Teams } from "./Teams.tsx";

const MEGABYTE = 2 ** 20;

function Routing(): JSX.Element {
  const { routing } = drawing.value;
  const change = (changes: Partial<Scene["routing"]>): void => edit({ routing: { ...routing, ...changes } });
  return (
    <Section title="Routing">
      <Switch
        label="Round-trip hiring"
        hint="Workers go for the resource that makes the whole trip to the building cheapest"
        value={routing.roundTrips}
        onChange={(roundTrips) => change({ roundTrips })}
      />
      <ClassicSwitch />
      <NumberInput
        label="Field memory, MB"
        hint="Past this, the field read least recently is freed"
        value={Number((routing.fieldBudget / MEGABYTE).toFixed(2))}
        min={0}
        max={LIMITS.fieldBudget / MEGABYTE}
        step={0.01}
        onChange={(megabytes) => change({ fieldBudget: Math.round(megabytes * MEGABYTE) })}
      />
    </Section>
  );
}

export function ColonyPanel(): JSX.Element {
  return (
    <>
      <Chosen />
      <Teams />
      <LiveFields />
      <Show />
      <Routing />
      <MovementSection />
      <CellInspector />
      <Crowds />
    </>
  );
}
