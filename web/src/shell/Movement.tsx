// The rules of movement, which every view's panel shows.
import type { ComponentChildren, JSX } from "preact";
import { drawing, edit } from "../state/drawing.ts";
import { facts } from "../state/engine.ts";
import { Section } from "../ui/containers.tsx";
import { Segmented, Select, Switch } from "../ui/controls.tsx";

export function describeSwimClass(swim: number): string {
  return swim === 0 ? "cannot swim" : `water ${(facts.waterCosts[swim] ?? 0) / 10}×`;
}

export function SwimSelect(control: { value: number; onChange(swim: number): void }): JSX.Element {
  const choices = facts.waterCosts.map((_, swim) => [swim, `${swim} · ${describeSwimClass(swim)}`] as const);
  return <Select label="Swim class" choices={choices} {...control} />;
}

export function MovementSection({ children }: { children?: ComponentChildren }): JSX.Element {
  const { rules } = drawing.value;
  return (
    <Section title="Movement">
      <Segmented
        label="Moves"
        hint="8-way allows a diagonal only if both cells beside it are open; Cut corners always does"
        value={rules.moves}
        choices={[
          ["4", "4-way"],
          ["8", "8-way"],
          ["8-cut", "Cut corners"],
        ]}
        onChange={(moves) => edit({ rules: { ...rules, moves } })}
      />
      <Switch
        label="Wrap around edges"
        hint="Joins left to right, and top to bottom"
        value={rules.wrap}
        onChange={(wrap) => edit({ rules: { ...rules, wrap } })}
      />
      {children}
    </Section>
  );
}
