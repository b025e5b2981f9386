// A level and a mapping, made into a map.
import { type Engine, type MapData, type PlanePaint, type Point, unwrap } from "../engine.ts";
import { counted, quoted } from "../format.ts";
import { LIMITS } from "../limits.ts";
import { ARROWS, KEEP_TERRAIN } from "../names.ts";
import { isHex } from "../plane.ts";
import { terrainNames, usualCost } from "../scene/rules.ts";
import type { SceneTerrain } from "../scene/schema.ts";
import type { Layer, Level } from "./level.ts";
import { AS_BELOW, type Mapping, NO_TERRAIN } from "./mapping.ts";
import { wholeCells } from "./shapes.ts";

const KEEP_WEIGHT = 0;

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

/** A terrain covers the weight and the arrow below it too. */
function paintOf(layer: Layer, mapping: Mapping, names: string[]): PlanePaint {
  const paints = layer.keys.map((key, index) => {
    const name = index === 0 && layer.kind !== "whole" ? NO_TERRAIN : mapping.terrainOf(layer, key);
    const covers = name !== NO_TERRAIN && name !== AS_BELOW;
    const keeps = name !== NO_TERRAIN && mapping.keepsTraits(layer, key);
    const { arrow, weight = layer.weights && KEEP_WEIGHT } = keeps
      ? key
      : { arrow: undefined, weight: covers ? 1 : KEEP_WEIGHT };
    return {
      terrain: covers ? names.indexOf(name) : KEEP_TERRAIN,
      arrow: arrow ? ARROWS.indexOf(arrow) + 1 : covers ? 0 : KEEP_TERRAIN,
      weight: weight ?? (covers ? 1 : KEEP_WEIGHT),
    };
  });
  return {
    terrains: Uint8Array.from(paints, ({ terrain }) => terrain),
    arrows: Uint16Array.from(paints, ({ arrow }) => arrow),
    weights: Float32Array.from(paints, ({ weight }) => weight),
  };
}

function stack(engine: Engine, level: Level, mapping: Mapping, names: string[], sizing: Layer): MapData {
  const { plane, cellSize, weights } = sizing;
  let map = engine.blankMap(plane.width, plane.height, "plain");
  map.terrain.fill(names.indexOf(mapping.empty));
  if (weights) map.weight = weights;
  for (const layer of level.layers.filter((each) => mapping.sharedTerrain(each) !== NO_TERRAIN)) {
    const { x, y } = layer.offset ?? { x: 0, y: 0 };
    const corner = wholeCells({ x: x / cellSize, y: y / cellSize });
    map = engine.paintPlane(map, layer.plane, paintOf(layer, mapping, names), layer.cellSize / cellSize, corner);
  }
  if (!level.footprint) return map;
  const beyond: PlanePaint = {
    terrains: Uint8Array.of(names.indexOf("wall"), KEEP_TERRAIN),
    arrows: Uint16Array.of(0, KEEP_TERRAIN),
    weights: Float32Array.of(1, KEEP_WEIGHT),
  };
  return engine.paintPlane(map, level.footprint, beyond, 1, { x: 0, y: 0 });
}

/** How many of the map's cells there are to one unit of the level's. */
export function cellsPerUnit(level: Level, mapping: Mapping, width?: number): number {
  const { plane, cellSize } = sizingLayer(level, mapping);
  return (level.scale ? (width ?? level.scale.width) / plane.width : 1) / cellSize;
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
  if (level.moves && isHex(level.moves) && map.oneWay.length > 0) {
    map.oneWay = new Uint16Array();
    notices.push("Left out the one-way cells, which hexagons cannot be.");
  }
  return { map, starts: onMap(level.starts, "start"), goals: onMap(level.goals, "goal"), notices };
}
