import { ChevronDown, ChevronUp } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { drawing } from "../document/current.ts";
import { mode } from "../document/view.ts";
import { editedLater } from "../map/playback/past.ts";
import { CommandButton } from "../ui/buttons.tsx";
import { onDemand } from "../ui/on-demand.ts";
import { Announcer } from "./Announcer.tsx";
import { COMMANDS } from "./commands.ts";
import { Note } from "./Note.tsx";
import { VIEWS } from "./views.ts";

const lessons = onDemand(() => import("../features/lessons/LessonEditor.tsx"));

function Teach(): JSX.Element {
  return (
    <div class="section row map-size">
      <CommandButton command={COMMANDS.addStep} form="text" />
      <CommandButton command={COMMANDS.label} />
    </div>
  );
}

function MapSize(): JSX.Element {
  const { width, height } = drawing.value.map;
  return (
    <div class="section row map-size">
      {`${width} × ${height} cells`}
      <CommandButton command={COMMANDS.resize} form="text" />
    </div>
  );
}

/** A column on a desktop, and a bottom sheet on a phone. */
export function Panel(): JSX.Element {
  const [raised, setRaised] = useState(false);
  const { Settings } = VIEWS[mode.value];
  const hasLesson = drawing.value.lesson.length > 0;
  const LessonEditor = hasLesson ? lessons()?.LessonEditor : null;
  const Chevron = raised ? ChevronDown : ChevronUp;
  return (
    <aside aria-label="Settings and results" class={raised ? "panel raised" : "panel"}>
      <button type="button" class="sheet-handle phone" aria-expanded={raised} onClick={() => setRaised(!raised)}>
        <span>{drawing.value.title || "Settings"}</span>
        <Chevron size={18} aria-hidden />
      </button>
      <Announcer />
      {editedLater.value && <p class="past-note">These are the present settings. The map shows an earlier tick.</p>}
      <div class="panel-body" key={`${mode.value} ${hasLesson}`}>
        <Note onEdit={() => setRaised(true)} />
        {LessonEditor && <LessonEditor />}
        <Settings />
        {!hasLesson && <Teach />}
        <MapSize />
      </div>
    </aside>
  );
}
