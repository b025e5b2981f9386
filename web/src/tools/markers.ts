// The things on the map that can be dragged.
import type { Point } from "#wasm/engine.ts";
import { LIMITS } from "#wasm/limits.ts";
import type { SceneBuilding, SceneFlag } from "#wasm/scene/schema.ts";
import { camera } from "../state/camera.ts";
import { editBuilding, editFlag, removeBuilding, removeFlag } from "../state/colony-edits.ts";
import { abandon, drawing, edit } from "../state/drawing.ts";
import { editSearch, editSquads, removeGoal, removeSquads } from "../state/edits.ts";
import { chosenTeam, type Selection, selectedId, selection } from "../state/selection.ts";
import { SHAPES, type ToolName } from "../state/tool.ts";
import { mode, usesTouch } from "../state/view.ts";
import { type Gesture, nearestCell, type Pointer, samePoint } from "./gesture.ts";

export interface Marker {
  kind: "goal" | "start" | "site" | "handle";
  at: Point;
  /** Where it is taken hold of, in cells. */
  grip: Point;
  moveTo(at: Point, gesture: unknown): void;
  remove(): void;
  choose?(): void;
}

/** In CSS pixels. */
const REACH = { fine: 13, coarse: 22 };

const placed = (at: Point): Pick<Marker, "at" | "grip"> => ({ at, grip: { x: at.x + 0.5, y: at.y + 0.5 } });

function chooser(kind: Selection["kind"], { id, team }: SceneBuilding | SceneFlag): () => void {
  return () => {
    selection.value = { kind, id };
    chosenTeam.value = team;
  };
}

export function goalMarker(index: number, at: Point): Marker {
  const moveTo = (to: Point, gesture: unknown): void =>
    edit({ goals: drawing.value.goals.map((goal, other) => (other === index ? { ...goal, at: to } : goal)) }, gesture);
  return { kind: "goal", ...placed(at), moveTo, remove: () => removeGoal(index) };
}

export function squadMarker(ids: number[], at: Point): Marker {
  return {
    kind: "start",
    ...placed(at),
    moveTo: (to, gesture) => editSquads(ids, { at: to }, gesture),
    remove: () => removeSquads(ids),
  };
}

export function startMarker(at: Point): Marker {
  return {
    kind: "start",
    ...placed(at),
    moveTo: (start, gesture) => editSearch({ start }, gesture),
    remove: () => editSearch({ start: null }),
  };
}

export function flagMarker(flag: SceneFlag): Marker {
  const { id } = flag;
  return {
    kind: "site",
    ...placed(flag.at),
    moveTo: (at, gesture) => editFlag(id, { at }, gesture),
    remove: () => removeFlag(id),
    choose: chooser("flag", flag),
  };
}

function buildingMarker(building: SceneBuilding): Marker {
  const { id, area } = building;
  const moveTo = (to: Point, gesture: unknown): void => editBuilding(id, { area: { ...area, ...to } }, gesture);
  return {
    kind: "site",
    ...placed({ x: area.x, y: area.y }),
    moveTo,
    remove: () => removeBuilding(id),
    choose: chooser("building", building),
  };
}

/** The lower right corner, which resizes it. */
export function buildingHandle({ id, area }: SceneBuilding): Marker {
  const grip = { x: area.x + area.width, y: area.y + area.height };
  const moveTo = (to: Point, gesture: unknown): void =>
    editBuilding(id, { area: { ...area, width: to.x - area.x + 1, height: to.y - area.y + 1 } }, gesture);
  return { kind: "handle", at: { x: grip.x - 1, y: grip.y - 1 }, grip, moveTo, remove: () => removeBuilding(id) };
}

function flagHandle({ id, at, radius }: SceneFlag): Marker {
  const moveTo = (to: Point, gesture: unknown): void =>
    editFlag(id, { radius: Math.min(Math.round(Math.hypot(to.x - at.x, to.y - at.y)), LIMITS.flagRadius) }, gesture);
  return {
    kind: "handle",
    at: { x: at.x + radius, y: at.y },
    grip: { x: at.x + radius + 1, y: at.y + 0.5 },
    moveTo,
    remove: () => removeFlag(id),
  };
}

/** Those of the building or flag that is chosen. */
export function handles(): Marker[] {
  const { buildings, flags } = drawing.value;
  return [
    ...buildings.filter(({ id }) => id === selectedId("building")).map(buildingHandle),
    ...flags.filter(({ id }) => id === selectedId("flag")).map(flagHandle),
  ];
}

/** Squads that share a cell share a marker. */
function markersInView(): Marker[] {
  const { goals, squads, search, flags } = drawing.value;
  const goalsIn = (shown: (group: number) => boolean): Marker[] =>
    goals.flatMap(({ at, group }, index) => (shown(group) ? [goalMarker(index, at)] : []));
  if (mode.value === "search")
    return [...(search.start ? [startMarker(search.start)] : []), ...goalsIn((group) => group === search.group)];

  const inColony = mode.value === "colony";
  const shown = squads.filter(({ role }) => (role !== "marcher") === inColony);
  const starts = shown.map(({ at }) =>
    squadMarker(
      shown.filter((other) => samePoint(other.at, at)).map(({ id }) => id),
      at,
    ),
  );
  return inColony ? [...starts, ...flags.map(flagMarker), ...handles()] : [...starts, ...goalsIn(() => true)];
}

function buildingAt({ x, y }: Point): SceneBuilding | undefined {
  const { buildings, map, rules } = drawing.value;
  const within = (offset: number, length: number, side: number): boolean =>
    offset < 0 && rules.wrap ? offset + side < length : offset >= 0 && offset < length;
  return buildings.findLast(
    ({ area }) => within(x - area.x, area.width, map.width) && within(y - area.y, area.height, map.height),
  );
}

/** What `tool` would take hold of at a map position: the nearest marker in reach, else a building. */
export function markerAt(position: Point, tool: ToolName, exact = false): Marker | undefined {
  if (tool === "pan" || tool === "marquee") return undefined;
  const building =
    mode.value === "colony" && tool !== "brush" && !SHAPES.some((shape) => shape === tool)
      ? buildingAt(position)
      : undefined;
  const reach = (usesTouch() ? REACH.coarse : REACH.fine) / camera.value.cellSize;
  // A small building would otherwise lie wholly within reach of its own handle.
  let nearest = exact ? 0.75 : Math.max(building ? reach / 2 : reach, 0.5);
  let found = building && buildingMarker(building);
  for (const marker of markersInView()) {
    const distance = Math.hypot(marker.grip.x - position.x, marker.grip.y - position.y);
    if (distance <= nearest) [nearest, found] = [distance, marker];
  }
  return found;
}

interface DragOptions {
  /** Joins the drag to an edit that was just made, as one undo. */
  gesture?: unknown;
  /** Runs if the marker is let go without having moved. */
  onClick?: () => void;
}

export function beginDrag(
  marker: Marker,
  pointer: Pointer,
  { gesture = Symbol(), onClick }: DragOptions = {},
): Gesture {
  // The marker keeps its offset from the pointer, so that a grab at its rim does not make it jump.
  const offset = { x: marker.at.x + 0.5 - pointer.map.x, y: marker.at.y + 0.5 - pointer.map.y };
  let last = marker.at;
  let moved = false;
  marker.choose?.();
  return {
    move({ map }) {
      const next = nearestCell({ x: map.x + offset.x, y: map.y + offset.y });
      if (samePoint(next, last)) return;
      [last, moved] = [next, true];
      marker.moveTo(next, gesture);
    },
    end: () => (moved ? undefined : onClick?.()),
    cancel: () => abandon(gesture),
  };
}
