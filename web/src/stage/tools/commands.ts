import {
  Brush,
  ChevronsDown,
  Circle,
  ClipboardPaste,
  Copy,
  Eraser,
  Flag,
  Hand,
  House,
  type LucideIcon,
  Minus,
  Mountain,
  MousePointer2,
  Orbit,
  PaintBucket,
  Plus,
  Redo2,
  Scissors,
  Slash,
  Square,
  SquareDashed,
  Swords,
  Trash2,
  Type,
  Undo2,
  Users,
  X,
} from "lucide-preact";
import { canTravel, travel } from "../../document/current.ts";
import { gestureUnderWay } from "../../document/hold.ts";
import { pageMode } from "../../document/modes.ts";
import { hoveredCell } from "../../document/view.ts";
import type { Command, Commands } from "../../ui/command.ts";
import { tiling } from "../camera.ts";
import { clearSelected, copied, copySelected, pasteCopied, selectCells, selectedArea } from "./clipboard.ts";
import { cursor } from "./key-input.ts";
import { markerRightAt } from "./markers.ts";
import { brushSize, setBrushSize, type ToolName, takeTool, toolName, toolsAtHand } from "./settings.ts";

function tool(name: ToolName, label: string, icon: LucideIcon, key: string): Command {
  return {
    label,
    icon,
    keys: [key],
    run: () => takeTool(name),
    enabled: () => toolsAtHand.value.includes(name),
    active: () => toolName.value === name,
  };
}

const resizeBrush = (by: number): void => setBrushSize(brushSize.value + by);
const toolsShown = (): boolean => toolsAtHand.value.length > 0;
const canEditMap = (): boolean => toolsShown() && !gestureUnderWay.value;
const hasSelection = (): boolean => canEditMap() && selectedArea.value !== null;

function remove(): void {
  const cell = hoveredCell.value;
  if (hasSelection()) clearSelected();
  else if (cell) markerRightAt(tiling.value.centre(cell), cursor.value !== null)?.remove();
}

export const EDIT_COMMANDS = {
  select: tool("select", "Move and inspect", MousePointer2, "V"),
  pan: tool("pan", "Pan", Hand, "H"),
  brush: tool("brush", "Brush", Brush, "B"),
  eraser: tool("eraser", "Eraser", Eraser, "E"),
  line: tool("line", "Line", Slash, "I"),
  rectangle: tool("rectangle", "Rectangle", Square, "R"),
  ellipse: tool("ellipse", "Ellipse", Circle, "O"),
  fill: tool("fill", "Fill", PaintBucket, "F"),
  marquee: tool("marquee", "Select cells", SquareDashed, "M"),
  goal: tool("goal", "Place goals", Flag, "G"),
  start: tool("start", "Place units, or the search's start", Users, "S"),
  building: tool("building", "Place a building", House, "U"),
  flag: tool("flag", "Place a war or clearing flag", Swords, "A"),
  portal: tool("portal", "Place a portal", Orbit, "Q"),
  label: tool("label", "Label the map", Type, "2"),
  weight: tool("weight", "Paint weight", Mountain, "5"),
  oneWay: tool("oneWay", "One-way cells", ChevronsDown, "Y"),
  smaller: { label: "Smaller brush", icon: Minus, keys: ["["], run: () => resizeBrush(-1), enabled: toolsShown },
  larger: { label: "Larger brush", icon: Plus, keys: ["]"], run: () => resizeBrush(1), enabled: toolsShown },
  remove: {
    label: "Remove what is selected or pointed at",
    icon: Trash2,
    keys: ["Delete", "Backspace"],
    run: remove,
    enabled: canEditMap,
  },
  copy: { label: "Copy", icon: Copy, keys: ["Mod+C"], run: () => copySelected(), enabled: hasSelection },
  cut: { label: "Cut", icon: Scissors, keys: ["Mod+X"], run: () => copySelected({ cut: true }), enabled: hasSelection },
  paste: {
    label: "Paste",
    icon: ClipboardPaste,
    keys: ["Mod+V"],
    run: () => pasteCopied(),
    enabled: () => canEditMap() && copied.value !== null,
  },
  deselect: { label: "Deselect", icon: X, keys: ["Escape"], run: () => selectCells(null), enabled: hasSelection },
  undo: {
    label: "Undo",
    icon: Undo2,
    keys: ["Mod+Z"],
    run: () => travel("undo", pageMode.value.undoLeavesScene),
    enabled: () => canTravel("undo", pageMode.value.undoLeavesScene) && !gestureUnderWay.value,
  },
  redo: {
    label: "Redo",
    icon: Redo2,
    keys: ["Mod+Shift+Z", "Mod+Y"],
    run: () => travel("redo"),
    enabled: () => canTravel("redo") && !gestureUnderWay.value,
  },
} satisfies Commands;

/** For the capture phase. Any other text is left for whoever opens maps. */
export function handlePaste(event: ClipboardEvent): void {
  const typing =
    event.target instanceof Element && event.target.closest("input:is([type=text], [type=number]), textarea, dialog");
  if (typing || event.defaultPrevented || event.clipboardData?.getData("text") !== copied.value?.receipt) return;
  event.preventDefault();
  if (EDIT_COMMANDS.paste.enabled()) pasteCopied(hoveredCell.value);
}
