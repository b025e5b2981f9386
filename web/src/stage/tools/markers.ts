// The things on the map that can be dragged. They are found where they are shown, which may be in the past.
import type { Building, Flag, Goal, Point } from "#wasm/engine.ts";
import { LIMITS } from "#wasm/limits.ts";
import { editBuilding, editFlag, removeBuilding, removeFlag } from "../../document/colony-edits.ts";
import { drawing } from "../../document/current.ts";
import {
  editPortal,
  editSearch,
  editSquads,
  goalKey,
  moveGoal,
  removeGoals,
  removePortal,
  removeSquads,
} from "../../document/edits.ts";
import { chosenTeam, type Selection, selectedId, selection } from "../../document/selection.ts";
import { activeView } from "../../document/view.ts";
import { usesTouch } from "../../ui/device.ts";
import { showToast } from "../../ui/toasts.ts";
import { camera, tiling } from "../camera.ts";
import { shownPlan, shownPortals, shownRules } from "../playback/past.ts";
import { cellUnder, type Gesture, nearestCell, type Pointer, samePoint } from "./gesture.ts";
import { SHAPES, type ToolName } from "./settings.ts";

export interface Marker {
  kind: "goal" | "start" | "site" | "handle" | "portal";
  at: Point;
  /** Where it is taken hold of, in the plane. */
  grip: Point;
  moveTo(at: Point): void;
  remove(): void;
  choose?(): void;
}

/** In CSS pixels. */
const REACH = { fine: 13, coarse: 22 };
/** A handle is small, and must leave room to take hold of its site, or of what stands beside that. */
const HANDLE_REACH = 10;
const BADGE_RADIUS = 10;
/** A mouse can pick out a cell of this many CSS pixels. */
const SMALLEST_TARGET = 6;

const placed = (at: Point): Pick<Marker, "at" | "grip"> => ({ at, grip: tiling.value.centre(at) });

function explainRemoval(): void {
  const detail = "The map shows the past. Go back to now to see what is there.";
  showToast({ kind: "notice", title: "That was removed later in the run", detail });
}

/** For something that is shown in the past but is no longer in the drawing. */
function removedMarker(kind: Marker["kind"], at: Point): Marker {
  return { kind, ...placed(at), moveTo: explainRemoval, remove: explainRemoval };
}

function chooser(kind: Selection["kind"], { id, team }: Building | Flag): () => void {
  return () => {
    selection.value = { kind, id };
    chosenTeam.value = team;
  };
}

/** `index` is in the drawing's goals. */
export function goalMarker(index: number, at: Point): Marker {
  return {
    kind: "goal",
    ...placed(at),
    moveTo: (to) => moveGoal(index, to),
    remove: () => removeGoals(drawing.value.goals.slice(index, index + 1)),
  };
}

export function squadMarker(ids: number[], at: Point): Marker {
  return {
    kind: "start",
    ...placed(at),
    moveTo: (to) => editSquads(ids, { at: to }),
    remove: () => removeSquads(ids),
  };
}

export function startMarker(at: Point): Marker {
  return {
    kind: "start",
    ...placed(at),
    moveTo: (start) => editSearch({ start }),
    remove: () => editSearch({ start: null }),
  };
}

export function portalMarker(index: number, end: "from" | "to", at: Point): Marker {
  return {
    kind: "portal",
    ...placed(at),
    moveTo: (to) => editPortal(index, { [end]: to }),
    remove: () => removePortal(index),
  };
}

/** Portals have no ids, so those of the past are known by their order, and only while none was added or removed. */
function portalMarkers(): Marker[] {
  const shown = shownPortals.value;
  const same = shown.length === drawing.value.portals.length;
  return shown.flatMap((portal, index) =>
    (["from", "to"] as const).map((end) =>
      same ? portalMarker(index, end, portal[end]) : removedMarker("portal", portal[end]),
    ),
  );
}

export function flagMarker(flag: Flag): Marker {
  const { id } = flag;
  return {
    kind: "site",
    ...placed(flag.at),
    moveTo: (at) => editFlag(id, { at }),
    remove: () => removeFlag(id),
    choose: chooser("flag", flag),
  };
}

function buildingMarker({ id, area: { x, y } }: Building): Marker {
  const building = drawing.value.buildings.find((other) => other.id === id);
  if (!building) return removedMarker("site", { x, y });
  return {
    kind: "site",
    ...placed({ x, y }),
    moveTo: (to) => editBuilding(id, { area: { ...building.area, ...to } }),
    remove: () => removeBuilding(id),
    choose: chooser("building", building),
  };
}

/** The lower right corner, which resizes it. */
export function buildingHandle({ id, area }: Building): Marker {
  const grip = { x: area.x + area.width, y: area.y + area.height };
  const moveTo = (to: Point): void =>
    editBuilding(id, { area: { ...area, width: to.x - area.x + 1, height: to.y - area.y + 1 } });
  return { kind: "handle", at: { x: grip.x - 1, y: grip.y - 1 }, grip, moveTo, remove: () => removeBuilding(id) };
}

function flagHandle({ id, at, radius }: Flag): Marker {
  const moveTo = (to: Point): void =>
    editFlag(id, { radius: Math.min(Math.round(Math.hypot(to.x - at.x, to.y - at.y)), LIMITS.flagRadius) });
  return {
    kind: "handle",
    at: { x: at.x + radius, y: at.y },
    grip: { x: at.x + radius + 1, y: at.y + 0.5 },
    moveTo,
    remove: () => removeFlag(id),
  };
}

const holds = (things: { id: number }[], id: number | null): boolean => things.some((thing) => thing.id === id);

/** Those of the building or flag that is chosen. */
export function handles(): Marker[] {
  const { buildings, flags } = shownPlan.value;
  const now = drawing.value;
  return [
    ...buildings.filter(({ id }) => id === selectedId("building") && holds(now.buildings, id)).map(buildingHandle),
    ...flags.filter(({ id }) => id === selectedId("flag") && holds(now.flags, id)).map(flagHandle),
  ];
}

/**
 * For each of the `past` goals, its index among the `present` ones, if it is still there. Goals have no ids, but they
 * keep their order. So those that have left their cells are paired in order with the newcomers of their group.
 */
export function matchGoals(past: Goal[], present: Goal[]): (number | undefined)[] {
  const stayed = new Map(present.map((goal, index) => [goalKey(goal), index]));
  const before = new Set(past.map(goalKey));
  const newcomers = new Map<number, number[]>();
  for (const [index, goal] of [...present.entries()].reverse()) {
    if (!newcomers.has(goal.group)) newcomers.set(goal.group, []);
    if (!before.has(goalKey(goal))) newcomers.get(goal.group)?.push(index);
  }
  return past.map((goal) => stayed.get(goalKey(goal)) ?? newcomers.get(goal.group)?.pop());
}

/** Where each is shown, and its index in the drawing's goals if it is still there. */
export function goalsInView(): { at: Point; index: number | undefined }[] {
  if (activeView.value.goals === "none") return [];
  const { goals, search } = drawing.value;
  const shown = shownPlan.value.goals;
  const indexes = shown === goals ? null : matchGoals(shown, goals);
  return shown.flatMap(({ at, group }, index) =>
    activeView.value.goals === "searched" && group !== search.group
      ? []
      : { at, index: indexes ? indexes[index] : index },
  );
}

/** The later ones lie on top. */
const markersInView = (): Marker[] => [...portalMarkers(), ...markersOfView()];

/** Squads that share a cell share a marker. */
function markersOfView(): Marker[] {
  const now = drawing.value;
  const goals = goalsInView().map(({ at, index }) =>
    index === undefined ? removedMarker("goal", at) : goalMarker(index, at),
  );
  if (activeView.value.plays === "search")
    return [...(now.search.start ? [startMarker(now.search.start)] : []), ...goals];

  const inColony = activeView.value.showsTeams;
  const squads = shownPlan.value.squads.filter(({ role }) => (role !== "marcher") === inColony);
  const starts = squads.map(({ at }) => {
    const ids = squads.filter((other) => samePoint(other.at, at) && holds(now.squads, other.id)).map(({ id }) => id);
    return ids.length > 0 ? squadMarker(ids, at) : removedMarker("start", at);
  });
  if (!inColony) return [...starts, ...goals];
  const flags = shownPlan.value.flags.map((flag) =>
    holds(now.flags, flag.id) ? flagMarker(flag) : removedMarker("site", flag.at),
  );
  return [...starts, ...flags, ...handles()];
}

function buildingAt({ x, y }: Point): Building | undefined {
  const [{ map }, { buildings }, rules] = [drawing.value, shownPlan.value, shownRules.value];
  const within = (offset: number, length: number, side: number): boolean =>
    offset < 0 && rules.wrap ? offset + side < length : offset >= 0 && offset < length;
  return buildings.findLast(
    ({ area }) => within(x - area.x, area.width, map.width) && within(y - area.y, area.height, map.height),
  );
}

/** Removing takes a closer aim than dragging: at the marker's own cell, or its badge where cells are too small for that. */
export function markerRightAt(position: Point, exact = false): Marker | undefined {
  const { cellSize } = camera.value;
  const reach = !exact && (usesTouch() || cellSize < SMALLEST_TARGET) ? BADGE_RADIUS / cellSize : 0;
  const markers = markersInView().filter(({ kind }) => kind !== "handle");
  const cell = cellUnder(position);
  const building = activeView.value.showsTeams ? buildingAt(position) : undefined;
  return (
    markers.findLast(({ at }) => samePoint(at, cell)) ??
    nearestOf(markers, position, reach) ??
    (building && buildingMarker(building))
  );
}

/** What `tool` would drag from a map position: the nearest marker in reach, else a building. */
export function markerAt(position: Point, tool: ToolName, exact = false): Marker | undefined {
  if (tool === "pan" || tool === "marquee" || tool === "eraser" || tool === "oneWay" || tool === "label")
    return undefined;
  const building =
    activeView.value.showsTeams && tool !== "brush" && tool !== "weight" && !SHAPES.some((shape) => shape === tool)
      ? buildingAt(position)
      : undefined;
  const reach = (usesTouch() ? REACH.coarse : REACH.fine) / camera.value.cellSize;
  const limit = exact ? 0.75 : Math.max(building ? reach / 2 : reach, 0.5);
  // On a small building, the handle has only the lower right corner.
  const shorterSide = building ? Math.min(building.area.width, building.area.height) : Number.POSITIVE_INFINITY;
  const handleLimit = exact ? limit : Math.min(Math.max(HANDLE_REACH / camera.value.cellSize, 0.5), shorterSide / 2);
  const markers = markersInView().filter(
    (marker) => marker.kind !== "handle" || distanceTo(marker, position) <= handleLimit,
  );
  return nearestOf(markers, position, limit) ?? (building && buildingMarker(building));
}

const distanceTo = ({ grip }: Marker, { x, y }: Point): number => Math.hypot(grip.x - x, grip.y - y);

/** `reach` is in cells. */
function nearestOf(markers: Marker[], position: Point, reach: number): Marker | undefined {
  let nearest = reach;
  let found: Marker | undefined;
  for (const marker of markers) {
    const distance = distanceTo(marker, position);
    if (distance <= nearest) [nearest, found] = [distance, marker];
  }
  return found;
}

export function beginDrag(marker: Pick<Marker, "at" | "moveTo" | "choose">, pointer: Pointer): Gesture {
  // The marker keeps its offset from the pointer, so that a grab at its rim does not make it jump.
  const middle = tiling.value.centre(marker.at);
  const offset = { x: middle.x - pointer.map.x, y: middle.y - pointer.map.y };
  let last = marker.at;
  marker.choose?.();
  return {
    move({ map }) {
      const next = nearestCell({ x: map.x + offset.x, y: map.y + offset.y });
      if (!samePoint(next, last)) marker.moveTo(next);
      last = next;
    },
  };
}
