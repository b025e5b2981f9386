import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { listenToShortcuts } from "../commands/keyboard.ts";
import { dialog } from "../state/dialog.ts";
import { drawing } from "../state/drawing.ts";
import { mode } from "../state/view.ts";
import { DropTarget } from "./DropTarget.tsx";
import { Panel } from "./Panel.tsx";
import { PastBar } from "./PastBar.tsx";
import { Timeline } from "./Timeline.tsx";
import { Toasts } from "./Toasts.tsx";
import { ToolRail } from "./ToolRail.tsx";
import { TopBar } from "./TopBar.tsx";
import { VIEWS } from "./views.ts";

export function App(): JSX.Element {
  useLayoutEffect(listenToShortcuts, []);
  useSignalEffect(() => {
    document.title = [drawing.value.title, "Wayfield"].filter(Boolean).join(" · ");
  });

  const { Stage } = VIEWS[mode.value];
  return (
    <div class="app" data-view={mode.value}>
      <TopBar />
      <ToolRail />
      <main class="stage">
        <Stage />
        <PastBar />
        <Toasts />
      </main>
      <Timeline />
      <Panel />
      {dialog.value}
      <DropTarget />
    </div>
  );
}
