import {
  Brush,
  Eraser,
  Flag,
  Hand,
  House,
  type LucideIcon,
  Minus,
  MousePointer2,
  Plus,
  Redo2,
  Swords,
  Trash2,
  Undo2,
  Users,
} from "lucide-preact";
import { clamp } from "../state/camera.ts";
import { history, travel } from "../state/drawing.ts";
import {
  brushSize,
  gestureUnderWay,
  LARGEST_BRUSH,
  type ToolName,
  takeTool,
  toolName,
  toolsAtHand,
} from "../state/tool.ts";
import { hoveredCell } from "../state/view.ts";
import { markerAt } from "../tools/markers.ts";
import type { Command, Commands } from "./command.ts";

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

function resizeBrush(by: number): void {
  brushSize.value = clamp(brushSize.value + by, 1, LARGEST_BRUSH);
}

function removeHovered(): void {
  const cell = hoveredCell.value;
  if (cell) markerAt({ x: cell.x + 0.5, y: cell.y + 0.5 }, "select")?.remove();
}

export const EDIT_COMMANDS = {
  select: tool("select", "Move and inspect", MousePointer2, "V"),
  pan: tool("pan", "Pan", Hand, "H"),
  brush: tool("brush", "Brush", Brush, "B"),
  eraser: tool("eraser", "Eraser", Eraser, "E"),
  goal: tool("goal", "Place goals", Flag, "G"),
  start: tool("start", "Place units, or the search's start", Users, "S"),
  building: tool("building", "Place a building", House, "U"),
  flag: tool("flag", "Place a war or clearing flag", Swords, "A"),
  smaller: { label: "Smaller brush", icon: Minus, keys: ["["], run: () => resizeBrush(-1) },
  larger: { label: "Larger brush", icon: Plus, keys: ["]"], run: () => resizeBrush(1) },
  remove: {
    label: "Remove what is under the pointer",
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
} satisfies Commands;
