import type { JSX } from "preact";
import { describeSwimClass } from "../shell/SceneSections.tsx";
import { facts } from "../state/engine.ts";
import { Select } from "../ui/controls.tsx";

export function SwimSelect(control: { value: number; onChange(swim: number): void }): JSX.Element {
  const choices = facts.waterCosts.map((_, swim) => [swim, `${swim} · ${describeSwimClass(swim)}`] as const);
  return <Select label="Swim class" choices={choices} {...control} />;
}
