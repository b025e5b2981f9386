// The parts of the panel that both views share.
import type { JSX } from "preact";
import { LIMITS } from "#wasm/limits.ts";
import { COMMANDS } from "../commands/all.ts";
import { drawing, edit } from "../state/drawing.ts";
import { CommandButton } from "../ui/buttons.tsx";
import { Folded } from "../ui/containers.tsx";
import { TextInput } from "../ui/controls.tsx";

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
