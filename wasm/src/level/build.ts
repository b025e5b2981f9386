// A level and a mapping, made into a map.
import { type Engine, type MapData, type Point, unwrap } from "../engine.ts";
import { counted, quoted } from "../format.ts";
import { LIMITS } from "../limits.ts";
import { KEEP_TERRAIN } from "../names.ts";
import { terrainNames, usualCost } from "../scene/rules.ts";
import type { SceneTerrain } from "../scene/schema.ts";
import type { Layer, Level } from "./level.ts";
import { type Mapping, NO_TERRAIN } from "./mapping.ts";

export interface Built {
  map: MapData;
  starts: Point[];
  goals: Point[];
  notices: string[];
}

/** Of the layers that give terrain, the one with the smallest cells. */
function sizingLayer({ layers }: Level, mapping: Mapping): Layer {
  const used = layers.filter((layer) => mapping.sharedTerrain(layer) !== NO_TERRAIN);
  return (used.length > 0 ? used : layers).reduce((finest, layer) =>
    layer.cellSize < finest.cellSize ? layer : finest,
  );
}

function stack(engine: Engine, level: Level, mapping: Mapping, names: string[], { plane, cellSize }: Layer): MapData {
  const map = engine.blankMap(plane.width, plane.height, "plain");
  map.terrain.fill(names.indexOf(mapping.empty));
  for (const layer of level.layers) {
    const table = Uint8Array.from(layer.keys, (key, index) => {
      const terrain = index === 0 && layer.kind !== "whole" ? NO_TERRAIN : mapping.terrainOf(layer, key);
      return terrain === NO_TERRAIN ? KEEP_TERRAIN : names.indexOf(terrain);
    });
    if (table.every((terrain) => terrain === KEEP_TERRAIN)) continue;
    map.terrain = engine.paintPlane(map, layer.plane, table, layer.cellSize / cellSize);
  }
  return map;
}

function scaled(engine: Engine, map: MapData, width: number, terrains: SceneTerrain[]): MapData {
  if (width === map.width) return map;
  const height = Math.max(1, Math.round((map.height * width) / map.width));
  const solid = terrainNames({ terrains }).flatMap((name, index) =>
    usualCost({ terrains }, name, LIMITS.swimClass) === null ? index : [],
  );
  return unwrap(engine.scaleMap(map, width, height, new Uint8Array(solid)));
}

/** Each terrain in the mapping is built in or among `terrains`. Only a picture takes a `width`. */
export function buildMap(
  engine: Engine,
  level: Level,
  mapping: Mapping,
  terrains: SceneTerrain[],
  width?: number,
): Built {
  const sizing = sizingLayer(level, mapping);
  const full = stack(engine, level, mapping, terrainNames({ terrains }), sizing);
  const map = level.scale ? scaled(engine, full, width ?? level.scale.width, terrains) : full;
  const notices: string[] = [];
  const onMap = (points: Point[], noun: string): Point[] => {
    const cells = points
      .map(({ x, y }) => ({ x: Math.floor(x / sizing.cellSize), y: Math.floor(y / sizing.cellSize) }))
      .filter(({ x, y }) => x >= 0 && y >= 0 && x < map.width && y < map.height);
    if (cells.length < points.length)
      notices.push(`Left out ${counted(points.length - cells.length, noun)} off the map.`);
    return cells;
  };
  if (level.layers.some(({ cellSize }) => cellSize !== sizing.cellSize)) {
    notices.push(`The layers' grids differ, and the map has that of ${quoted(sizing.name)}.`);
  }
  return { map, starts: onMap(level.starts, "start"), goals: onMap(level.goals, "goal"), notices };
}
