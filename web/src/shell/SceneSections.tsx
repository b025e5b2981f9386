// The parts of the panel that both views share.
import type { ComponentChildren, JSX } from "preact";
import { LIMITS } from "#wasm/limits.ts";
import { COMMANDS } from "../commands/all.ts";
import { drawing, edit } from "../state/drawing.ts";
import { facts } from "../state/engine.ts";
import { CommandButton } from "../ui/buttons.tsx";
import { Folded, Section } from "../ui/containers.tsx";
import { Segmented, Switch, TextInput } from "../ui/controls.tsx";

export function describeSwimClass(swim: number): string {
  return swim === 0 ? "cannot swim" : `water ${(facts.waterCosts[swim] ?? 0) / 10}×`;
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

export function SceneSection(): JSX.Element {
  const { title, note, map } = drawing.value;
  return (
    <Folded title="Title, note and size">
      <TextInput
        label="Title"
        value={title}
        limits={{ maxLength: LIMITS.title }}
        onChange={(text) => edit({ title: text })}
      />
      <textarea
        aria-label="Note"
        placeholder="What should a reader watch, or try?"
        rows={4}
        maxLength={LIMITS.note}
        value={note}
        onInput={({ currentTarget }) => edit({ note: currentTarget.value }, "note")}
      />
      <div class="row">
        {`${map.width} × ${map.height} cells`}
        <CommandButton command={COMMANDS.resize} form="text" tone="raised" />
      </div>
    </Folded>
  );
}
