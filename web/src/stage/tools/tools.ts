// What each tool does when the pointer goes down.

import type { Point, Shape } from "#wasm/engine.ts";
import { addBuilding, addFlag, colonyFits } from "../../document/colony-edits.ts";
import { drawing } from "../../document/current.ts";
import { addGoals, addPortal, addSquad, editSearch } from "../../document/edits.ts";
import { requireSquares } from "../../document/hexagons.ts";
import { selection } from "../../document/selection.ts";
import type { Transaction } from "../../document/transaction.ts";
import { activeView } from "../../document/view.ts";
import { runFrame } from "../../engine/frames.ts";
import { ownTool, picker } from "../asking.ts";
import { camera, pin } from "../camera.ts";
import { runClock } from "../playback/run-clock.ts";
import { spritesOf } from "../sprites.ts";
import { beginStroke } from "./brush.ts";
import { cellUnder, clickOrDrag, type Gesture, type Pointer, samePoint } from "./gesture.ts";
import { beginGoalEraser } from "./goal-eraser.ts";
import { beginLabel } from "./labels.ts";
import {
  beginDrag,
  buildingHandle,
  flagMarker,
  goalMarker,
  type Marker,
  markerAt,
  markerRightAt,
  portalMarker,
  squadMarker,
  startMarker,
} from "./markers.ts";
import { beginMarquee } from "./marquee.ts";
import {
  brushLayer,
  chosenFlag,
  chosenRole,
  currentInk,
  drawsFinishLines,
  goalGroup,
  newPortal,
  type ToolName,
} from "./settings.ts";
import { beginFinishLine, beginShape } from "./shapes.ts";

/** In CSS pixels. */
const UNIT_REACH = 16;
/** In cells. */
const NEW_PORTAL_SPAN = 4;

type Tool = (pointer: Pointer, scene: Transaction) => Gesture;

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
  const id = activeView.value.showsTeams
    ? unitNear(pointer.map, Math.max(0.7, UNIT_REACH / camera.value.cellSize))
    : null;
  const before = camera.value;
  // A drag pans, and keeps what was chosen.
  const end = (): void => {
    if (id !== null || camera.value === before) selection.value = id === null ? null : { kind: "unit", id };
  };
  return { ...beginPan(pointer), end };
}

const inkFits = (): boolean => brushLayer.value === "terrain" || colonyFits();

function shape(kind: Shape["kind"]): Tool {
  return (pointer) => (inkFits() && (kind !== "fill" || cellUnder(pointer.map)) ? beginShape(kind, pointer) : {});
}

function draw(pointer: Pointer, scene: Transaction, erase: boolean): Gesture {
  return inkFits() ? beginStroke(scene, pointer, currentInk({ erase })) : {};
}

/** `add` puts something on a cell, and returns its marker, which the rest of the gesture drags. */
function placing(add: (at: Point, scene: Transaction) => Marker | undefined): Tool {
  return (pointer, scene) => {
    const at = cellUnder(pointer.map);
    const marker = at && add(at, scene);
    // A click that slips leaves it as it was placed.
    return marker
      ? clickOrDrag(
          pointer,
          () => {},
          (start) => beginDrag(marker, start),
        )
      : {};
  };
}

const placeGoal = placing((at, scene) => {
  if (!addGoals(scene, [at], goalGroup.value)) return undefined;
  runClock.sendWave();
  return goalMarker(drawing.value.goals.length - 1, at);
});

/** A click removes the goal that it is right on, and otherwise adds one, however near another. */
function goal(pointer: Pointer, scene: Transaction): Gesture {
  const hit = markerRightAt(pointer.map, pointer.exact);
  if (hit && hit.kind !== "goal") return beginDrag(hit, pointer);
  if (drawsFinishLines.value) return hit ? clickOrDrag(pointer, hit.remove, beginFinishLine) : beginFinishLine(pointer);
  const near = hit ?? markerAt(pointer.map, "goal", pointer.exact);
  if (!near) return placeGoal(pointer, scene);
  if (near.kind !== "goal") return beginDrag(near, pointer);
  return clickOrDrag(pointer, hit?.remove ?? (() => placeGoal(pointer, scene)), (start) => beginDrag(near, start));
}

/** It rubs out goals if it starts on one, and otherwise cells. A click on any other marker removes that. */
function eraser(pointer: Pointer, scene: Transaction): Gesture {
  const hit = markerRightAt(pointer.map, pointer.exact);
  if (hit?.kind === "goal") return beginGoalEraser(pointer, hit);
  return hit ? clickOrDrag(pointer, hit.remove, (start) => draw(start, scene, true)) : draw(pointer, scene, true);
}

const TOOLS: Record<ToolName, Tool> = {
  select,
  pan: beginPan,
  brush: (pointer, scene) => draw(pointer, scene, false),
  eraser,
  line: shape("line"),
  rectangle: shape("rectangle"),
  ellipse: shape("ellipse"),
  fill: shape("fill"),
  marquee: beginMarquee,
  goal,
  label: beginLabel,

  start: placing((at, scene) => {
    if (activeView.value.plays === "search") {
      editSearch({ start: at });
      return startMarker(at);
    }
    const added = activeView.value.showsTeams
      ? colonyFits() && addSquad(scene, at, chosenRole.value)
      : addSquad(scene, at, "marcher");
    return added
      ? squadMarker(
          drawing.value.squads.slice(-1).map(({ id }) => id),
          at,
        )
      : undefined;
  }),

  building: placing((at, scene) => {
    const added = addBuilding(scene, at);
    const building = drawing.value.buildings.find(({ id }) => id === added);
    // The far corner follows the pointer, so that a drag draws the rectangle.
    return building && { ...buildingHandle(building), at };
  }),

  weight: (pointer, scene) => beginStroke(scene, pointer, { ...currentInk(), layer: "weight" }),
  oneWay: (pointer, scene) =>
    requireSquares("arrows") ? beginStroke(scene, pointer, { ...currentInk(), layer: "oneWay" }, 1) : {},
  portal: placing((from, scene) => {
    const { map, portals } = drawing.value;
    // The exit follows the pointer. After a mere click it lies a little way off, to be dragged later.
    const aside = (at: number, side: number): number =>
      at + NEW_PORTAL_SPAN < side ? at + NEW_PORTAL_SPAN : at > 0 ? 0 : side - 1;
    const to = map.width > 1 ? { ...from, x: aside(from.x, map.width) } : { ...from, y: aside(from.y, map.height) };
    if (samePoint(from, to) || !addPortal(scene, { from, to, ...newPortal.value })) return undefined;
    return portalMarker(portals.length, "to", from);
  }),
  flag: placing((at, scene) => {
    const added = addFlag(scene, at, chosenFlag.value);
    const flag = drawing.value.flags.find(({ id }) => id === added);
    return flag && flagMarker(flag);
  }),
};

/** While a question is open, a click answers it, and only a drag uses the tool. */
export function beginGesture(tool: ToolName, pointer: Pointer, scene: Transaction): Gesture {
  if (ownTool.value) return ownTool.value(pointer);
  const [pick, cell] = [picker.value, cellUnder(pointer.map)];
  if (!pick || !cell) return beginTool(tool, pointer, scene);
  const answer = (): void => pick(cell.y * drawing.value.map.width + cell.x);
  return clickOrDrag(pointer, answer, (start) => beginTool(tool, start, scene));
}

/** Most tools drag a marker that they start on. The flag has its own rules for that. */
function beginTool(tool: ToolName, pointer: Pointer, scene: Transaction): Gesture {
  const marker = tool === "goal" ? undefined : markerAt(pointer.map, tool, pointer.exact);
  // Workers crowd round markers and buildings, and a click right on one means that one.
  const onUnit =
    tool === "select" &&
    activeView.value.showsTeams &&
    marker?.kind !== "handle" &&
    unitNear(pointer.map, 0.45) !== null;
  return marker && !onUnit ? beginDrag(marker, pointer) : TOOLS[tool](pointer, scene);
}
