import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { FieldStage } from "../field/FieldStage.tsx";
import { SearchStage } from "../search/SearchStage.tsx";
import { drawing } from "../state/drawing.ts";
import { handleKey } from "../state/keyboard.ts";
import { openFile } from "../state/scenes.ts";
import { mode } from "../state/view.ts";
import { Dialogs } from "./Dialogs.tsx";
import { Panel } from "./Panel.tsx";
import { Timeline } from "./Timeline.tsx";
import { Toasts } from "./Toasts.tsx";
import { ToolRail } from "./ToolRail.tsx";
import { TopBar } from "./TopBar.tsx";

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

  return (
    <div class="app">
      <TopBar />
      <ToolRail />
      <main class="stage">
        {mode.value === "field" ? <FieldStage /> : <SearchStage />}
        <Toasts />
      </main>
      <Timeline />
      <Panel />
      <Dialogs />
      <DropTarget />
    </div>
  );
}
