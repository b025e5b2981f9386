// What each tool does when the pointer goes down.
import { pin } from "../state/camera.ts";
import { drawing } from "../state/drawing.ts";
import { addGoal, addSquad, editSearch } from "../state/edits.ts";
import { runClock } from "../state/run-clock.ts";
import { brushTerrain, goalGroup, type ToolName } from "../state/tool.ts";
import { mode } from "../state/view.ts";
import { beginStroke } from "./brush.ts";
import { cellUnder, type Gesture, type Pointer } from "./gesture.ts";
import { beginDrag, goalMarker, markerAt, squadMarker, startMarker } from "./markers.ts";

export function beginPan({ map }: Pointer): Gesture {
  return { move: ({ screen }) => pin(map, screen) };
}

function placeGoal(pointer: Pointer): Gesture {
  const at = cellUnder(pointer.map);
  const gesture = Symbol();
  if (!at || !addGoal(at, goalGroup.value, gesture)) return {};
  runClock.sendWave();
  return beginDrag(goalMarker(drawing.value.goals.length - 1, at), pointer, { gesture });
}

function placeStart(pointer: Pointer): Gesture {
  const at = cellUnder(pointer.map);
  const gesture = Symbol();
  if (!at) return {};
  if (mode.value === "search") {
    editSearch({ start: at }, gesture);
    return beginDrag(startMarker(at), pointer, { gesture });
  }
  if (!addSquad(at, gesture)) return {};
  const newest = drawing.value.squads.slice(-1).map(({ id }) => id);
  return beginDrag(squadMarker(newest, at), pointer, { gesture });
}

const TOOLS: Record<ToolName, (pointer: Pointer) => Gesture> = {
  select: beginPan,
  pan: beginPan,
  brush: (pointer) => beginStroke(pointer, brushTerrain.value),
  eraser: (pointer) => beginStroke(pointer, "plain"),
  goal: placeGoal,
  start: placeStart,
};

/** Markers can be dragged with any tool but the hand. A click with the eraser removes one; with the flag, a goal. */
export function beginGesture(tool: ToolName, pointer: Pointer): Gesture {
  const marker = tool === "pan" ? undefined : markerAt(pointer.map);
  if (!marker) return TOOLS[tool](pointer);
  const removes = tool === "eraser" || (tool === "goal" && marker.isGoal);
  return beginDrag(marker, pointer, { onClick: removes ? marker.remove : undefined });
}
