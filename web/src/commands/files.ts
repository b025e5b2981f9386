import { CircleHelp, Download, FilePlus, FolderOpen, History, Link, Save } from "lucide-preact";
import { showDialog } from "../state/dialog.ts";
import { chooseFiles } from "../state/opening.ts";
import { saveScene, share } from "../state/sharing.ts";
import type { Commands } from "./command.ts";

export const FILE_COMMANDS = {
  new: { label: "New", icon: FilePlus, keys: ["N"], run: () => showDialog(import("../dialogs/NewMap.tsx")) },
  open: { label: "Open", icon: FolderOpen, keys: ["Mod+O"], run: chooseFiles },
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
