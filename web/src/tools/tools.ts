// What each tool does when the pointer goes down.

import type { Point, Shape } from "#wasm/engine.ts";
import { spritesOf } from "../canvas/sprites.ts";
import { camera, pin } from "../state/camera.ts";
import { addBuilding, addFlag, colonyFits } from "../state/colony-edits.ts";
import { drawing } from "../state/drawing.ts";
import { addGoals, addSquad, editSearch } from "../state/edits.ts";
import { runFrame } from "../state/frames.ts";
import { runClock } from "../state/run-clock.ts";
import { selection } from "../state/selection.ts";
import {
  brushLayer,
  chosenFlag,
  chosenRole,
  currentInk,
  drawsFinishLines,
  goalGroup,
  type ToolName,
} from "../state/tool.ts";
import { mode } from "../state/view.ts";
import { beginStroke } from "./brush.ts";
import { cellUnder, type Gesture, type Pointer } from "./gesture.ts";
import {
  beginDrag,
  buildingHandle,
  flagMarker,
  goalMarker,
  type Marker,
  markerAt,
  squadMarker,
  startMarker,
} from "./markers.ts";
import { beginMarquee } from "./marquee.ts";
import { beginFinishLine, beginShape } from "./shapes.ts";

/** In CSS pixels. */
const UNIT_REACH = 16;

export function beginPan({ map }: Pointer): Gesture {
  return { move: ({ screen }) => pin(map, screen) };
}

/** The id of the nearest unit within `reach` cells. */
function unitNear({ x, y }: Point, reach: number): number | null {
  let nearest = reach;
  let found = null;
  for (const sprite of spritesOf(runFrame.value?.sprites)) {
    const distance = Math.hypot(sprite.x - x, sprite.y - y);
    if (distance <= nearest) [nearest, found] = [distance, sprite.id];
  }
  return found;
}

function select(pointer: Pointer): Gesture {
  const id = mode.value === "colony" ? unitNear(pointer.map, Math.max(0.7, UNIT_REACH / camera.value.cellSize)) : null;
  const before = camera.value;
  // A drag pans, and keeps what was chosen.
  const end = (): void => {
    if (id !== null || camera.value === before) selection.value = id === null ? null : { kind: "unit", id };
  };
  return { ...beginPan(pointer), end };
}

const inkFits = (): boolean => brushLayer.value === "terrain" || colonyFits();

function shape(kind: Shape["kind"]): (pointer: Pointer) => Gesture {
  return (pointer) => (inkFits() && (kind !== "fill" || cellUnder(pointer.map)) ? beginShape(kind, pointer) : {});
}

function draw(pointer: Pointer, erase: boolean): Gesture {
  return inkFits() ? beginStroke(pointer, currentInk({ erase })) : {};
}

/** `add` puts something on a cell and returns its marker, which the rest of the gesture drags. */
function placing(add: (at: Point, gesture: symbol) => Marker | undefined): (pointer: Pointer) => Gesture {
  return (pointer) => {
    const [at, gesture] = [cellUnder(pointer.map), Symbol()];
    const marker = at && add(at, gesture);
    return marker ? beginDrag(marker, pointer, { gesture }) : {};
  };
}

const placeGoal = placing((at, gesture) => {
  if (!addGoals([at], goalGroup.value, gesture)) return undefined;
  runClock.sendWave();
  return goalMarker(drawing.value.goals.length - 1, at);
});

const TOOLS: Record<ToolName, (pointer: Pointer) => Gesture> = {
  select,
  pan: beginPan,
  brush: (pointer) => draw(pointer, false),
  eraser: (pointer) => draw(pointer, true),
  line: shape("line"),
  rectangle: shape("rectangle"),
  ellipse: shape("ellipse"),
  fill: shape("fill"),
  marquee: beginMarquee,

  goal: (pointer) => (drawsFinishLines.value ? beginFinishLine(pointer) : placeGoal(pointer)),

  start: placing((at, gesture) => {
    if (mode.value === "search") {
      editSearch({ start: at }, gesture);
      return startMarker(at);
    }
    const added =
      mode.value === "colony"
        ? colonyFits() && addSquad(at, chosenRole.value, gesture)
        : addSquad(at, "marcher", gesture);
    return added
      ? squadMarker(
          drawing.value.squads.slice(-1).map(({ id }) => id),
          at,
        )
      : undefined;
  }),

  building: placing((at, gesture) => {
    const added = addBuilding(at, gesture);
    const building = drawing.value.buildings.find(({ id }) => id === added);
    // The far corner follows the pointer, so that a drag draws the rectangle.
    return building && { ...buildingHandle(building), at };
  }),

  flag: placing((at, gesture) => {
    const added = addFlag(at, chosenFlag.value, gesture);
    const flag = drawing.value.flags.find(({ id }) => id === added);
    return flag && flagMarker(flag);
  }),
};

/** Any tool but the hand and the marquee drags markers. A click with the eraser removes one; with the flag, a goal. */
export function beginGesture(tool: ToolName, pointer: Pointer): Gesture {
  const marker = markerAt(pointer.map, tool, pointer.exact);
  // Workers crowd round markers and buildings, and a click right on one means that one.
  const onUnit =
    tool === "select" && mode.value === "colony" && marker?.kind !== "handle" && unitNear(pointer.map, 0.45) !== null;
  if (!marker || onUnit) return TOOLS[tool](pointer);
  const removes = tool === "eraser" || (tool === "goal" && marker.kind === "goal");
  return beginDrag(marker, pointer, { onClick: removes ? marker.remove : undefined });
}
