// One table drives the buttons, the shortcuts and the help.
import { signal } from "@preact/signals";
import {
  Brush,
  CircleHelp,
  Download,
  Eraser,
  FilePlus,
  Flag,
  FolderOpen,
  Hand,
  Link,
  type LucideIcon,
  Minus,
  MousePointer2,
  Play,
  Plus,
  Redo2,
  Scan,
  SkipBack,
  SkipForward,
  StepBack,
  StepForward,
  Trash2,
  Undo2,
  Users,
  Waves,
} from "lucide-preact";
import { markerAt } from "../tools/markers.ts";
import { clamp, fit, zoom } from "./camera.ts";
import { history, travel } from "./drawing.ts";
import { runClock } from "./run-clock.ts";
import { openFile } from "./scenes.ts";
import { searchClock } from "./search-clock.ts";
import { saveScene, share } from "./sharing.ts";
import { brushSize, gestureUnderWay, LARGEST_BRUSH, type ToolName, toolName } from "./tool.ts";
import { hoveredCell, mode, showsMap } from "./view.ts";

export interface Command {
  label: string;
  icon: LucideIcon;
  /** As KeyboardEvent.key names them. "Mod" is Ctrl, or Command on a Mac. */
  keys: string[];
  run(): unknown;
  enabled?(): boolean;
  active?(): boolean;
}

export const dialog = signal<"new" | "help" | null>(null);

const ZOOM_STEP = 1.5;

const inSearch = (): boolean => mode.value === "search";
const onMap = (): boolean => showsMap.value;
export const clock = (): typeof runClock | typeof searchClock => (inSearch() ? searchClock : runClock);

function tool(name: ToolName, label: string, icon: LucideIcon, key: string): Command {
  return {
    label,
    icon,
    keys: [key],
    run: () => (toolName.value = name),
    enabled: onMap,
    active: () => toolName.value === name,
  };
}

function chooseFile(): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && void openFile(input.files[0]));
  input.click();
}

function resizeBrush(by: number): void {
  brushSize.value = clamp(brushSize.value + by, 1, LARGEST_BRUSH);
}

function removeHovered(): void {
  const cell = hoveredCell.value;
  if (cell) markerAt({ x: cell.x + 0.5, y: cell.y + 0.5 })?.remove();
}

export const COMMANDS = {
  select: tool("select", "Move markers and inspect", MousePointer2, "V"),
  pan: tool("pan", "Pan", Hand, "H"),
  brush: tool("brush", "Brush", Brush, "B"),
  eraser: tool("eraser", "Eraser", Eraser, "E"),
  goal: tool("goal", "Place goals", Flag, "G"),
  start: tool("start", "Place a squad, or the search's start", Users, "S"),
  smaller: { label: "Smaller brush", icon: Minus, keys: ["["], run: () => resizeBrush(-1) },
  larger: { label: "Larger brush", icon: Plus, keys: ["]"], run: () => resizeBrush(1) },
  remove: {
    label: "Remove the marker under the pointer",
    icon: Trash2,
    keys: ["Delete", "Backspace"],
    run: removeHovered,
  },
  undo: {
    label: "Undo",
    icon: Undo2,
    keys: ["Mod+Z"],
    run: () => travel("undo"),
    enabled: () => history.canUndo.value && !gestureUnderWay.value,
  },
  redo: {
    label: "Redo",
    icon: Redo2,
    keys: ["Mod+Shift+Z", "Mod+Y"],
    run: () => travel("redo"),
    enabled: () => history.canRedo.value && !gestureUnderWay.value,
  },

  play: { label: "Play or pause", icon: Play, keys: ["Space"], run: () => clock().toggle() },
  restart: {
    label: "Back to the start",
    icon: SkipBack,
    keys: ["Home"],
    run: () => (inSearch() ? searchClock.seek(0) : runClock.restart()),
  },
  back: { label: "Step back", icon: StepBack, keys: [","], run: () => searchClock.step(-1), enabled: inSearch },
  forward: { label: "Step forward", icon: StepForward, keys: ["."], run: () => clock().step(1) },
  end: {
    label: "Skip to the end",
    icon: SkipForward,
    keys: ["End"],
    run: () => searchClock.seek(Number.POSITIVE_INFINITY),
    enabled: inSearch,
  },
  wave: {
    label: "Replay the wavefront",
    icon: Waves,
    keys: ["W"],
    run: () => (runClock.wavefront.value = 0),
    enabled: () => !inSearch(),
  },

  zoomOut: { label: "Zoom out", icon: Minus, keys: ["-"], run: () => zoom(1 / ZOOM_STEP), enabled: onMap },
  zoomIn: { label: "Zoom in", icon: Plus, keys: ["+", "="], run: () => zoom(ZOOM_STEP), enabled: onMap },
  fit: { label: "Fit the map", icon: Scan, keys: ["0"], run: fit, enabled: onMap },

  new: { label: "New", icon: FilePlus, keys: ["N"], run: () => (dialog.value = "new") },
  open: { label: "Open", icon: FolderOpen, keys: ["Mod+O"], run: chooseFile },
  save: { label: "Save", icon: Download, keys: ["Mod+S"], run: saveScene },
  share: { label: "Share", icon: Link, keys: ["L"], run: share },
  help: { label: "Help", icon: CircleHelp, keys: ["?"], run: () => (dialog.value = "help") },
} satisfies Record<string, Command>;
