import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { handleKey } from "../commands/keyboard.ts";
import { dialog } from "../state/dialog.ts";
import { drawing } from "../state/drawing.ts";
import { openFile } from "../state/scenes.ts";
import { mode } from "../state/view.ts";
import { Panel } from "./Panel.tsx";
import { Timeline } from "./Timeline.tsx";
import { Toasts } from "./Toasts.tsx";
import { ToolRail } from "./ToolRail.tsx";
import { TopBar } from "./TopBar.tsx";
import { VIEWS } from "./views.ts";

function DropTarget(): JSX.Element | null {
  const dragging = useSignal(false);
  useEffect(() => {
    const over = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      dragging.value = true;
    };
    const leave = (event: DragEvent): void => {
      if (!event.relatedTarget) dragging.value = false;
    };
    const drop = (event: DragEvent): void => {
      const file = event.dataTransfer?.files[0];
      dragging.value = false;
      if (!file) return;
      event.preventDefault();
      void openFile(file);
    };
    const stop = new AbortController();
    addEventListener("dragover", over, { signal: stop.signal });
    addEventListener("dragleave", leave, { signal: stop.signal });
    addEventListener("drop", drop, { signal: stop.signal });
    return () => stop.abort();
  }, []);
  return dragging.value ? <div class="drop-target">Drop a map or a scene to open it</div> : null;
}

export function App(): JSX.Element {
  useEffect(() => {
    addEventListener("keydown", handleKey);
    return () => removeEventListener("keydown", handleKey);
  }, []);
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
        <Toasts />
      </main>
      <Timeline />
      <Panel />
      {dialog.value}
      <DropTarget />
    </div>
  );
}
