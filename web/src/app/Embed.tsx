// The app inside someone else's page: the note, the stage and its time controls.

import { ExternalLink } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { drawing } from "../document/current.ts";
import { mode, wantsDiagram } from "../document/view.ts";
import { takeTool } from "../map/tools/settings.ts";
import { Toasts } from "../ui/Toasts.tsx";
import { Announcer } from "./Announcer.tsx";
import { EMBEDDED_STAGE } from "./embedded-stage.ts";
import { NoteText } from "./Note.tsx";
import { PastBar } from "./PastBar.tsx";
import { Timeline } from "./Timeline.tsx";
import { VIEWS } from "./views.ts";

export function Embed(): JSX.Element {
  useLayoutEffect(() => takeTool("select"), []);
  const { Stage } = VIEWS[mode.value];
  return (
    <div class="app embed" data-view={mode.value} data-look={wantsDiagram.value ? "diagram" : "map"}>
      <header>
        <h1>{drawing.value.title || "Wayfield"}</h1>
        <a
          class="button"
          href={location.pathname + location.hash}
          target="_blank"
          rel="noopener"
          aria-label="Open in Wayfield"
        >
          <ExternalLink size={17} aria-hidden />
          <span class="desktop">Open in Wayfield</span>
        </a>
        {drawing.value.note && <NoteText />}
      </header>
      <main class="stage" {...EMBEDDED_STAGE}>
        <Stage />
        <PastBar />
        <Toasts />
        <Announcer />
      </main>
      <Timeline />
    </div>
  );
}
