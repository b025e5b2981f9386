// Scenes that take the place of the open one: generated or resized.

import type { Engine, Moves, Point, Recipe, Rect, Terrain, World } from "#wasm/engine.ts";
import { InputError } from "#wasm/errors.ts";
import { counted } from "#wasm/format.ts";
import { LIMITS } from "#wasm/limits.ts";
import { COLONY_LAYERS } from "#wasm/names.ts";
import { canWrap, isHex, movesFrom } from "#wasm/plane.ts";
import { makeScene } from "#wasm/scene/gate.ts";
import type { Scene } from "#wasm/scene/schema.ts";
import { contentsOfPlan } from "#wasm/scene/world.ts";
import type { Drawing } from "./frames.ts";

/** It keeps the open scene's rules, but for unit types that are too large for hexagons. */
export function generatedScene(
  engine: Engine,
  recipe: Recipe,
  moves: Moves,
  { terrains, terrainCosts, unitTypes }: Drawing,
): Scene {
  const { map, start, plan } = engine.generate(recipe);
  const contents = contentsOfPlan(plan);
  return makeScene(engine, map, {
    ...contents,
    rules: { moves },
    terrains,
    terrainCosts,
    unitTypes: unitTypes.filter(({ size }) => size === 1 || !isHex(moves)),
    squads: contents.squads.map((squad) => ({ ...squad, name: squad.speeds.swim > 0 ? "Swimmers" : "Walkers" })),
    search: { start },
    view: { mode: recipe.generator === "colony" ? "colony" : "field" },
  });
}

export interface Resized {
  drawing: Drawing;
  /** Such as "2 goals". */
  dropped: string[];
}

/** `frame` is the new map, in the cells of the old. */
export function resized(engine: Engine, world: World, old: Drawing, frame: Rect, margin: Terrain): Resized {
  const { width, height } = frame;
  const shifted = ({ x, y }: Point): Point => ({ x: x - frame.x, y: y - frame.y });
  const fits = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x < width && y < height;
  const kept = <Thing extends { at: Point }>(things: Thing[]): Thing[] =>
    things.map((thing) => ({ ...thing, at: shifted(thing.at) })).filter(({ at }) => fits(at));
  const cut = (area: Rect): Rect => ({
    ...shifted(area),
    width: Math.min(area.width, width),
    height: Math.min(area.height, height),
  });

  const map = engine.reframed(world, frame, margin);
  if (Math.max(width, height) > LIMITS.colonySide && COLONY_LAYERS.some((layer) => map[layer].length > 0))
    throw new InputError("A map with resources or areas has at most 1,024 cells a side.");
  const start = old.search.start && shifted(old.search.start);
  const { map: _map, ...contents } = old;
  const { view: _view, ...drawing } = makeScene(engine, map, {
    ...contents,
    rules: {
      ...old.rules,
      moves: movesFrom(frame, old.rules.moves),
      wrap: old.rules.wrap && canWrap(old.rules.moves, frame),
    },
    goals: kept(old.goals),
    squads: kept(old.squads),
    flags: kept(old.flags),
    labels: kept(old.labels),
    portals: old.portals
      .map((portal) => ({ ...portal, from: shifted(portal.from), to: shifted(portal.to) }))
      .filter(({ from, to }) => fits(from) && fits(to)),
    buildings: old.buildings.map((site) => ({ ...site, area: cut(site.area) })).filter(({ area }) => fits(area)),
    // So that the file's next version is laid over the right cells.
    source: old.source && {
      ...old.source,
      origin: { x: old.source.origin.x + frame.x, y: old.source.origin.y + frame.y },
      starts: old.source.starts.map(shifted).filter(fits),
      goals: old.source.goals.map(shifted).filter(fits),
    },
    search: { ...old.search, start: start && fits(start) ? start : null },
  });

  const dropped = (["goal", "squad", "building", "flag", "portal", "label"] as const).flatMap((noun) => {
    const lost = old[`${noun}s`].length - drawing[`${noun}s`].length;
    return lost > 0 ? [counted(lost, noun)] : [];
  });
  const overlap = (from: number, length: number, side: number): number =>
    Math.max(0, Math.min(from + length, side) - Math.max(from, 0));
  const { width: oldWidth, height: oldHeight } = old.map;
  const cropped = oldWidth * oldHeight - overlap(frame.x, width, oldWidth) * overlap(frame.y, height, oldHeight);
  if (cropped > 0) dropped.unshift(counted(cropped, "cell"));
  if (start && !fits(start)) dropped.push("the search's start");
  return { drawing, dropped };
}
