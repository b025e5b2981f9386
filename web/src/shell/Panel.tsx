import { ChevronDown, ChevronUp } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { drawing } from "../state/drawing.ts";
import { mode } from "../state/view.ts";
import { SceneSection } from "./SceneSections.tsx";
import { VIEWS } from "./views.ts";

/** Text between double asterisks is bold. Nothing else in a note is markup. */
function Note(): JSX.Element | null {
  const { note } = drawing.value;
  if (!note) return null;
  return (
    <p class="section note">
      {note.split(/\*\*(.+?)\*\*/).map((part, index) => (index % 2 ? <b key={part}>{part}</b> : part))}
    </p>
  );
}

/** A column on a desktop, and a bottom sheet on a phone. */
export function Panel(): JSX.Element {
  const [raised, setRaised] = useState(false);
  const { Settings } = VIEWS[mode.value];
  const Chevron = raised ? ChevronDown : ChevronUp;
  return (
    <aside class={raised ? "panel raised" : "panel"}>
      <button type="button" class="sheet-handle phone" aria-expanded={raised} onClick={() => setRaised(!raised)}>
        <span>{drawing.value.title || "Settings"}</span>
        <Chevron size={18} aria-hidden />
      </button>
      <div class="panel-body" key={mode.value}>
        <Note />
        <Settings />
        <SceneSection />
      </div>
    </aside>
  );
}
