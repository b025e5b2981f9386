import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { drawing } from "../document/current.ts";
import { mode, wantsDiagram } from "../document/view.ts";
import { RulesTable } from "../features/rules/RulesTable.tsx";
import { dialog } from "../ui/dialog.ts";
import { Toasts } from "../ui/Toasts.tsx";
import { DropTarget } from "./DropTarget.tsx";
import { listenToShortcuts } from "./keyboard.ts";
import { Panel } from "./Panel.tsx";
import { PastBar } from "./PastBar.tsx";
import { Timeline } from "./Timeline.tsx";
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
    <div class="app" data-view={mode.value} data-look={wantsDiagram.value ? "diagram" : "map"}>
      <TopBar />
      <ToolRail />
      <main class="stage">
        <Stage />
        <PastBar />
        <RulesTable />
        <Toasts />
      </main>
      <Timeline />
      <Panel />
      {dialog.value}
      <DropTarget />
    </div>
  );
}
