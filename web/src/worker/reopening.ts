// A new version of a level, under everything that was put on the earlier one.
import type { Engine, MapData, Point, Rect } from "#wasm/engine.ts";
import { LIMITS } from "#wasm/limits.ts";
import { COLONY_LAYERS } from "#wasm/names.ts";
import type { Scene, SceneSource } from "#wasm/scene/schema.ts";
import { pointsOf } from "#wasm/scene/search.ts";
import { worldOf } from "#wasm/scene/world.ts";
import type { Update } from "./level-preview.ts";
import { resized } from "./new-maps.ts";

const MOST_MARKED = 20_000;
const THINGS = ["goals", "squads", "buildings", "flags", "portals", "labels"] as const;
const NO_ARROWS = new Uint16Array();

type Sourced = Scene & { source: SceneSource };

const indexIn = (points: Point[], at: Point): number => points.findIndex(({ x, y }) => x === at.x && y === at.y);

/** A marker that stayed is itself. The others are paired in order, and any that are left over are new or gone. */
function pairing(before: Point[], after: Point[]) {
  const left = before.filter((at) => indexIn(after, at) < 0);
  const arrived = after.filter((at) => indexIn(before, at) < 0);
  return {
    moved: (at: Point): Point | undefined => (indexIn(left, at) < 0 ? at : arrived[indexIn(left, at)]),
    added: arrived.slice(left.length),
  };
}

/** Whatever still stands where the file had a marker follows that marker. `shift` is the new map's corner on the old. */
function followingMarkers(earlier: Sourced, fresh: Sourced, shift: Point): Scene {
  const onOldMap = ({ x, y }: Point): Point => ({ x: x + shift.x, y: y + shift.y });
  const start = pairing(earlier.source.starts, fresh.source.starts.map(onOldMap));
  const goal = pairing(earlier.source.goals, fresh.source.goals.map(onOldMap));
  const firstId = Math.max(-1, ...earlier.squads.map(({ id }) => id)) + 1;
  const newSquads = fresh.squads
    .map((squad) => ({ ...squad, at: onOldMap(squad.at) }))
    .filter(({ at }) => indexIn(start.added, at) >= 0)
    .map((squad, index) => ({ ...squad, id: firstId + index }));
  const { search } = earlier;
  return {
    ...earlier,
    squads: [
      ...earlier.squads.map((squad) => ({ ...squad, at: start.moved(squad.at) ?? squad.at })),
      ...newSquads,
    ].slice(0, LIMITS.squads),
    goals: [
      ...earlier.goals.flatMap(({ at, group }) => [goal.moved(at) ?? []].flat().map((to) => ({ at: to, group }))),
      ...goal.added.map((at) => ({ at, group: 0 })),
    ],
    search: { ...search, start: search.start ? (start.moved(search.start) ?? search.start) : (start.added[0] ?? null) },
  };
}

/** For cells of another size. All that stands on the map is moved to the new one's cells, and the cells are cleared. */
function rescaled(engine: Engine, earlier: Sourced, { map, source }: Sourced, zoom: number): Sourced {
  const along = (axis: "x" | "y", at: Point, side: number): number => {
    const cell = Math.floor((at[axis] + earlier.source.origin[axis] + 0.5) * zoom) - source.origin[axis];
    // The earlier map's own sides were rounded.
    return cell >= side && cell < side + zoom ? side - 1 : cell;
  };
  const moved = (at: Point): Point => ({ x: along("x", at, map.width), y: along("y", at, map.height) });
  const all = <Thing extends { at: Point }>(things: Thing[]): Thing[] =>
    things.map((thing) => ({ ...thing, at: moved(thing.at) }));
  const { goals, squads, flags, labels, portals, buildings, search } = earlier;
  return {
    ...earlier,
    map: engine.blankMap(map.width, map.height, "plain"),
    goals: all(goals),
    squads: all(squads),
    flags: all(flags),
    labels: all(labels),
    portals: portals.map((portal) => ({ ...portal, from: moved(portal.from), to: moved(portal.to) })),
    buildings: buildings.map((site) => ({ ...site, area: { ...site.area, ...moved(site.area) } })),
    search: { ...search, start: search.start && moved(search.start) },
    source: { ...source, starts: earlier.source.starts.map(moved), goals: earlier.source.goals.map(moved) },
  };
}

/**
 * The new map, in the cells of the old. An editor that resizes a map may move its contents, and the file does not say
 * how far. So each usual anchor is tried, as is the way that the first marker went, and the one that fits best is taken.
 */
function frameOf(engine: Engine, { map: old, source: was }: Sourced, { map, source: is }: Sourced): Rect {
  const { width, height } = map;
  const stated = { x: is.origin.x - was.origin.x, y: is.origin.y - was.origin.y, width, height };
  if (stated.x !== 0 || stated.y !== 0 || (width === old.width && height === old.height)) return stated;
  const anchors = (spare: number): number[] => [...new Set([0, Math.floor(spare / 2), Math.ceil(spare / 2), spare])];
  const corners = anchors(old.width - width).flatMap((x) => anchors(old.height - height).map((y) => ({ x, y })));
  const [from, to] = [was.starts[0] ?? was.goals[0], is.starts[0] ?? is.goals[0]];
  const isBetween = (shift: number, spare: number): boolean => shift * (shift - spare) <= 0;
  const went = from && to && { x: from.x - to.x, y: from.y - to.y };
  if (went && isBetween(went.x, old.width - width) && isBetween(went.y, old.height - height)) corners.push(went);
  const frames = [stated, ...corners.map((corner) => ({ ...stated, ...corner }))];
  const misfits = frames.map((frame) => engine.misfit(old, map, frame));
  return frames[misfits.indexOf(Math.min(...misfits))] ?? stated;
}

/** Whether its cells are still all as the file gave them. Arrows count only if the update would replace them. */
function isAsRead(engine: Engine, { map, source }: Sourced, replacesArrows: boolean): boolean {
  return source.checksum === engine.checksumOfCells(replacesArrows ? map : { ...map, oneWay: NO_ARROWS });
}

/** `fresh` is the new version on its own, with all of the earlier scene's terrains. Its cells are 1 / `zoom` as large. */
export function reopened(
  engine: Engine,
  earlier: Sourced,
  fresh: Sourced,
  zoom: number,
): { scene: Scene; update: Update; notices: string[] } {
  const old = zoom === 1 ? earlier : rescaled(engine, earlier, fresh, zoom);
  const frame = frameOf(engine, old, fresh);
  const world = worldOf(engine, { ...old, buildings: [], portals: [] });
  try {
    const followed = followingMarkers(old, fresh, frame);
    const { drawing, dropped } = resized(engine, world, followed, frame, "plain");
    const replacesArrows = fresh.source.oneWay || earlier.source.oneWay;
    const { terrain, weight, oneWay } = fresh.map;
    const map: MapData = { ...drawing.map, terrain, weight, oneWay: replacesArrows ? oneWay : drawing.map.oneWay };
    const changed = zoom === 1 ? engine.changedCells(drawing.map, map) : undefined;
    // A map that is cropped or scaled may lose anything that was put on it.
    const isCut = zoom !== 1 || dropped.length > 0;
    const losesDrawing =
      ((isCut || changed?.length !== 0) && !isAsRead(engine, earlier, isCut || replacesArrows)) ||
      (isCut && COLONY_LAYERS.some((layer) => earlier.map[layer].some(Boolean))) ||
      (isCut && THINGS.some((things) => drawing[things].length < followed[things].length));
    const cells = changed ? pointsOf(changed.subarray(0, MOST_MARKED), map) : [];
    return {
      scene: {
        ...drawing,
        view: earlier.view,
        rules: fresh.rules,
        terrains: fresh.terrains,
        source: fresh.source,
        map,
      },
      update: { changed: changed?.length, cells, losesDrawing },
      notices: dropped.length > 0 ? [`Now off the map: ${dropped.join(", ")}.`] : [],
    };
  } finally {
    world.delete();
  }
}
