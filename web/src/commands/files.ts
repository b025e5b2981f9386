import { CircleHelp, Download, FilePlus, FolderOpen, History, Link, Save } from "lucide-preact";
import { showDialog } from "../state/dialog.ts";
import { openFiles } from "../state/opening.ts";
import { saveScene, share } from "../state/sharing.ts";
import type { Commands } from "./command.ts";

function chooseFile(): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.addEventListener("change", () => void openFiles([...(input.files ?? [])]));
  input.click();
}

export const FILE_COMMANDS = {
  new: { label: "New", icon: FilePlus, keys: ["N"], run: () => showDialog(import("../dialogs/NewMap.tsx")) },
  open: { label: "Open", icon: FolderOpen, keys: ["Mod+O"], run: chooseFile },
  save: { label: "Save", icon: Save, keys: ["Mod+S"], run: saveScene },
  export: { label: "Export", icon: Download, keys: ["Mod+E"], run: () => showDialog(import("../dialogs/Export.tsx")) },
  recent: {
    label: "Recent",
    icon: History,
    keys: ["Mod+Shift+O"],
    run: () => showDialog(import("../dialogs/Recent.tsx")),
  },
  share: { label: "Share", icon: Link, keys: ["L"], run: share },
  help: { label: "Help", icon: CircleHelp, keys: ["?"], run: () => showDialog(import("../dialogs/Help.tsx")) },
} satisfies Commands;
