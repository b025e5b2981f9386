// The things on the map that can be dragged: goals, squads' markers and the search's start.
import type { Point } from "#wasm/engine.ts";
import { camera } from "../state/camera.ts";
import { drawing, edit } from "../state/drawing.ts";
import { editSearch, editSquads, removeGoal, removeSquads } from "../state/edits.ts";
import { mode } from "../state/view.ts";
import { type Gesture, nearestCell, type Pointer, samePoint } from "./gesture.ts";

export interface Marker {
  at: Point;
  moveTo(at: Point, gesture: unknown): void;
  remove(): void;
}

/** In CSS pixels. */
const REACH = { fine: 13, coarse: 22 };

export function goalMarker(index: number, at: Point): Marker {
  return {
    at,
    moveTo: (to, gesture) =>
      edit(
        { goals: drawing.value.goals.map((goal, other) => (other === index ? { ...goal, at: to } : goal)) },
        gesture,
      ),
    remove: () => removeGoal(index),
  };
}

export function squadMarker(ids: number[], at: Point): Marker {
  return { at, moveTo: (to, gesture) => editSquads(ids, { at: to }, gesture), remove: () => removeSquads(ids) };
}

export function startMarker(at: Point): Marker {
  return { at, moveTo: (start, gesture) => editSearch({ start }, gesture), remove: () => editSearch({ start: null }) };
}

/** The nearest marker within reach of a map position. Squads that share a cell share a marker. */
export function markerAt(position: Point): (Marker & { isGoal: boolean }) | undefined {
  const { goals, squads, search } = drawing.value;
  const searching = mode.value === "search";
  const reach = (matchMedia("(pointer: coarse)").matches ? REACH.coarse : REACH.fine) / camera.value.cellSize;
  let nearest = Math.max(reach, 0.5);
  let found: ReturnType<typeof markerAt>;
  const consider = (at: Point, isGoal: boolean, make: () => Marker): void => {
    const distance = Math.hypot(at.x + 0.5 - position.x, at.y + 0.5 - position.y);
    if (distance > nearest) return;
    nearest = distance;
    found = { ...make(), isGoal };
  };

  const { start } = search;
  if (searching && start) consider(start, false, () => startMarker(start));
  for (const { at } of searching ? [] : squads) {
    consider(at, false, () =>
      squadMarker(
        squads.filter((other) => samePoint(other.at, at)).map(({ id }) => id),
        at,
      ),
    );
  }
  for (const [index, { at, group }] of goals.entries()) {
    if (!searching || group === search.group) consider(at, true, () => goalMarker(index, at));
  }
  return found;
}

export interface DragOptions {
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
  return {
    move({ map }) {
      const next = nearestCell({ x: map.x + offset.x, y: map.y + offset.y });
      if (samePoint(next, last)) return;
      [last, moved] = [next, true];
      marker.moveTo(next, gesture);
    },
    end: () => (moved ? undefined : onClick?.()),
  };
}
