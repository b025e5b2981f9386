// A new version of a level, under everything that was put on the earlier one.
import type { Engine, Point } from "#wasm/engine.ts";
import type { Scene } from "#wasm/scene/schema.ts";
import { pointsOf } from "#wasm/scene/search.ts";
import { worldOf } from "#wasm/scene/world.ts";
import type { LevelPreview } from "./level-preview.ts";
import { resized } from "./new-maps.ts";

const MOST_MARKED = 20_000;
const NO_SOURCE = { origin: { x: 0, y: 0 }, starts: [], goals: [] };

const indexIn = (points: Point[], at: Point): number => points.findIndex(({ x, y }) => x === at.x && y === at.y);

/** Whatever still stands where the file had a marker follows that marker. `shift` is the new map's corner on the old. */
function followingMarkers(earlier: Scene, fresh: Scene, shift: Point): Scene {
  const [was, is] = [earlier.source ?? NO_SOURCE, fresh.source ?? NO_SOURCE];
  const onOldMap = (points: Point[]): Point[] => points.map(({ x, y }) => ({ x: x + shift.x, y: y + shift.y }));
  const [starts, goals] = [onOldMap(is.starts), onOldMap(is.goals)];
  /** A marker that stayed is itself. The others are paired in order. */
  const pairing = (before: Point[], after: Point[]) => {
    const left = before.filter((at) => indexIn(after, at) < 0);
    const arrived = after.filter((at) => indexIn(before, at) < 0);
    return {
      moved: (at: Point) => (indexIn(left, at) < 0 ? at : arrived[indexIn(left, at)]),
      added: arrived.slice(left.length),
    };
  };
  const [start, goal] = [pairing(was.starts, starts), pairing(was.goals, goals)];
  const { search } = earlier;
  return {
    ...earlier,
    squads: earlier.squads.map((squad) => ({ ...squad, at: start.moved(squad.at) ?? squad.at })),
    goals: [
      ...earlier.goals.flatMap(({ at, group }) => [goal.moved(at) ?? []].flat().map((to) => ({ at: to, group }))),
      ...goal.added.map((at) => ({ at, group: 0 })),
    ],
    search: { ...search, start: search.start && (start.moved(search.start) ?? search.start) },
  };
}

/** `fresh` is the new version on its own. It has all of the earlier scene's terrains, and perhaps more. */
export function reopened(
  engine: Engine,
  earlier: Scene,
  fresh: Scene,
): { scene: Scene } & Pick<LevelPreview, "changed" | "notices"> {
  const [was, is] = [(earlier.source ?? NO_SOURCE).origin, (fresh.source ?? NO_SOURCE).origin];
  const { width, height, terrain } = fresh.map;
  const frame = { x: is.x - was.x, y: is.y - was.y, width, height };
  const world = worldOf(engine, earlier);
  try {
    const { drawing, dropped } = resized(engine, world, followingMarkers(earlier, fresh, frame), frame, "plain");
    const changed = engine.changedCells(drawing.map.terrain, terrain);
    const { terrains, source } = fresh;
    return {
      scene: { ...drawing, view: earlier.view, terrains, source, map: { ...drawing.map, terrain } },
      changed: { count: changed.length, cells: pointsOf(changed.subarray(0, MOST_MARKED), fresh.map) },
      notices: dropped.length > 0 ? [`Now off the map: ${dropped.join(", ")}.`] : [],
    };
  } finally {
    world.delete();
  }
}
