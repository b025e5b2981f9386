// A scene's map, in the engine's terms.
import { type Engine, type MapData, unwrap, type World } from "../engine.ts";
import { LAYERS } from "../names.ts";
import type { MapRows, Scene } from "./schema.ts";

/** The caller deletes it. */
export function worldOf(engine: Engine, { map, rules, buildings }: Pick<Scene, "map" | "rules" | "buildings">): World {
  const world = new engine.World(map, rules);
  world.setBuildings(buildings.map(({ area }) => area));
  return world;
}

export function mapFromRows(engine: Engine, rows: MapRows): MapData {
  return unwrap(
    engine.mapFromRows(
      rows.width,
      rows.height,
      LAYERS.map((layer) => rows[layer] ?? []),
    ),
  );
}

/** Layers with nothing in them are left out. */
export function mapToRows(engine: Engine, map: MapData): MapRows {
  const layers = engine.mapToRows(map);
  const rows: MapRows = { width: map.width, height: map.height, terrain: [] };
  for (const [index, layer] of LAYERS.entries()) if (layers[index]?.length) rows[layer] = layers[index];
  return rows;
}

/** The teams that have a squad, a building or a flag, in order. */
export function teamsOf({ squads, buildings, flags }: Pick<Scene, "squads" | "buildings" | "flags">): number[] {
  const members = [...squads.filter(({ role }) => role !== "marcher"), ...buildings, ...flags];
  return [...new Set(members.map(({ team }) => team))].sort((a, b) => a - b);
}
