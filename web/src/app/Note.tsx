import { Check, Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "#wasm/limits.ts";
import { drawing, edit } from "../document/current.ts";
import { Button } from "../ui/buttons.tsx";
import { Section } from "../ui/containers.tsx";
import { TextInput } from "../ui/controls.tsx";

/** Text between double asterisks is bold. Nothing else in a note is markup. */
export function NoteText(): JSX.Element {
  const parts = drawing.value.note.split(/\*\*(.+?)\*\*/);
  return <p class="note">{parts.map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part))}</p>;
}

function NoteEditor({ onDone }: { onDone(): void }): JSX.Element {
  const { title, note } = drawing.value;
  return (
    <Section title="Title and note" action={<Button label="Done" icon={Check} onClick={onDone} />}>
      <TextInput
        label="Title"
        value={title}
        limits={{ maxLength: LIMITS.title }}
        live
        onChange={(text) => edit({ title: text }, "title")}
      />
      <textarea
        aria-label="Note"
        placeholder="What should a reader watch, or try? **This** is bold."
        rows={5}
        maxLength={LIMITS.note}
        value={note}
        onInput={({ currentTarget }) => edit({ note: currentTarget.value }, "note")}
      />
    </Section>
  );
}

/** The head of the panel: the note is written where it is read. */
export function Note({ onEdit }: { onEdit(): void }): JSX.Element {
  const [editing, setEditing] = useState(false);
  if (editing) return <NoteEditor onDone={() => setEditing(false)} />;

  const begin = (): void => {
    setEditing(true);
    onEdit();
  };
  return drawing.value.note ? (
    <div class="section result noted">
      <Button form="icon" label="Edit the title and note" icon={Pencil} onClick={begin} />
      <NoteText />
    </div>
  ) : (
    <div class="section unnoted">
      <Button label={drawing.value.title ? "Add a note" : "Add a title and note"} icon={Pencil} onClick={begin} />
    </div>
  );
}
