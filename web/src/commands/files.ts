import { CircleHelp, Download, FilePlus, FolderOpen, Link } from "lucide-preact";
import { showDialog } from "../state/dialog.ts";
import { openFile } from "../state/scenes.ts";
import { saveScene, share } from "../state/sharing.ts";
import type { Commands } from "./command.ts";

function chooseFile(): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && void openFile(input.files[0]));
  input.click();
}

export const FILE_COMMANDS = {
  new: { label: "New", icon: FilePlus, keys: ["N"], run: () => showDialog(import("../dialogs/NewMap.tsx")) },
  open: { label: "Open", icon: FolderOpen, keys: ["Mod+O"], run: chooseFile },
  save: { label: "Save", icon: Download, keys: ["Mod+S"], run: saveScene },
  share: { label: "Share", icon: Link, keys: ["L"], run: share },
  help: { label: "Help", icon: CircleHelp, keys: ["?"], run: () => showDialog(import("../dialogs/Help.tsx")) },
} satisfies Commands;
