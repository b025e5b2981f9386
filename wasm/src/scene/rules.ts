// A scene's own terrains and unit types go by name, and the engine's by index. This translates.
import type { GameRules, Plan, Terrain } from "../engine.ts";
import { InputError } from "../errors.ts";
import { quoted } from "../format.ts";
import { TERRAIN_COSTS, TERRAINS, WATER_COSTS } from "../names.ts";
import type { Scene, SceneUnitType } from "./schema.ts";

export type SceneRules = Pick<Scene, "terrains" | "terrainCosts" | "unitTypes" | "portals">;

export const isBuiltIn = (name: string): boolean => TERRAINS.some((terrain) => terrain === name);

/** In the order of the values in a map's cells. */
export function terrainNames({ terrains }: Pick<Scene, "terrains">): string[] {
  return [...TERRAINS, ...terrains.map(({ name }) => name)];
}

export function terrainOfCell(value: number): Terrain {
  return TERRAINS[value] ?? value - TERRAINS.length;
}

/** `name` is one of terrainNames(). */
export function terrainNamed(scene: Pick<Scene, "terrains">, name: string): Terrain {
  return terrainOfCell(terrainNames(scene).indexOf(name));
}

/** What a unit pays for a terrain unless its type has a cost of its own; null if it cannot enter. */
export function usualCost(
  { terrains, terrainCosts }: Pick<Scene, "terrains"> & Partial<SceneRules>,
  name: string,
  swim = 0,
): number | null {
  const own = terrains.find((terrain) => terrain.name === name);
  if (own) return own.cost;
  if (name === "water" && swim > 0) return WATER_COSTS[swim] ?? null;
  const changed = terrainCosts?.[name];
  return changed === undefined ? TERRAIN_COSTS[terrainNames({ terrains }).indexOf(name)] || null : changed;
}

/** The unit type, if one is named, and otherwise the swim class. */
export function moverOf(
  { unitTypes }: Pick<Scene, "unitTypes">,
  { swim, unit }: { swim: number; unit?: string },
): number {
  if (!unit) return swim;
  const index = unitTypes.findIndex(({ name }) => name === unit);
  if (index >= 0) return WATER_COSTS.length + index;
  const known = unitTypes.map(({ name }) => quoted(name)).join(", ");
  throw new InputError(
    `There is no unit type ${quoted(unit)}. ${known ? `The map has ${known}.` : "The map has none."}`,
  );
}

/** Undefined for a swim class. */
export function unitTypeOf({ unitTypes }: Pick<Scene, "unitTypes">, mover: number): SceneUnitType | undefined {
  return unitTypes[mover - WATER_COSTS.length];
}

export function gameRulesOf(scene: SceneRules): GameRules {
  const listed = (costs: SceneUnitType["costs"]): GameRules["usualCosts"] =>
    Object.entries(costs).map(([name, cost]) => ({ terrain: terrainNamed(scene, name), cost: cost ?? 0 }));
  return {
    terrains: scene.terrains.map(({ cost, symbol, color, look, opaque }) => ({
      cost: cost ?? 0,
      symbol: symbol.charCodeAt(0),
      colour: Number.parseInt(color.slice(1), 16),
      look,
      opaque,
    })),
    unitTypes: scene.unitTypes.map(({ size, swim, costs }) => ({ size, swim, costs: listed(costs) })),
    portals: scene.portals,
    usualCosts: listed(scene.terrainCosts),
  };
}

/** What stands on the map, as a simulation takes it. */
export function planOf(scene: Omit<Scene, "map" | "view">): Plan {
  const { goals, squads, buildings, flags, traffic, routing, seed } = scene;
  const typed = squads.map((squad) => ({
    ...squad,
    type: squad.unit ? moverOf(scene, { swim: 0, unit: squad.unit }) : undefined,
  }));
  return { goals, squads: typed, buildings, flags, traffic, routing, seed };
}

/** As `MapData.terrain` holds them. */
export function terrainBytes(terrains: readonly Terrain[]): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(terrains, (terrain) =>
    typeof terrain === "number" ? TERRAINS.length + terrain : TERRAINS.indexOf(terrain),
  );
}
