// Changes to a scene's own rules that reach into its other parts. Each returns the parts that it replaces.
import type { Terrain } from "../engine.ts";
import { BUILT_IN_SYMBOLS } from "./check-rules.ts";
import { usualCost } from "./rules.ts";
import type { Scene, SceneTerrain, SceneUnitType } from "./schema.ts";

type Contents = Omit<Scene, "map" | "view">;

/** The first free letter of the name, or else of the alphabet. */
export function freeSymbol({ terrains }: Pick<Scene, "terrains">, name: string): string {
  const taken = BUILT_IN_SYMBOLS + terrains.map(({ symbol }) => symbol).join("");
  return (
    [...`${name.toLowerCase()}abcdefghijklmnopqrstuvwxyz`].find(
      (letter) => /[a-z]/.test(letter) && !taken.includes(letter),
    ) ?? "?"
  );
}

/** Case is ignored, since "forest" and "Forest" are one thing to their user. */
export function named<Thing extends { name: string }>(things: Thing[], name: string): Thing | undefined {
  const exact = things.find((thing) => thing.name === name);
  return exact ?? things.find((thing) => thing.name.toLowerCase() === name.toLowerCase());
}

/**
 * Gives a type costs for terrains that are new to it, if its costs for land imply them: a boat, which cannot enter
 * plain land, cannot enter these, and a flier, to which all land is alike, pays the same here.
 */
export function extendedTo(type: SceneUnitType, terrains: { name: string }[]): SceneUnitType {
  const { plain, road, mud } = type.costs;
  if (plain === undefined || (plain !== null && (road !== plain || mud !== plain))) return type;
  return { ...type, costs: { ...Object.fromEntries(terrains.map(({ name }) => [name, plain])), ...type.costs } };
}

/** Adds those whose names the scene lacks, each with a free symbol. */
export function withNewTerrains(
  scene: Pick<Scene, "terrains" | "unitTypes">,
  wanted: Omit<SceneTerrain, "symbol">[],
): Pick<Scene, "terrains" | "unitTypes"> {
  const terrains = [...scene.terrains];
  for (const terrain of wanted) {
    if (!named(terrains, terrain.name)) terrains.push({ ...terrain, symbol: freeSymbol({ terrains }, terrain.name) });
  }
  const added = terrains.slice(scene.terrains.length);
  return { terrains, unitTypes: scene.unitTypes.map((type) => extendedTo(type, added)) };
}

/** Without `next`, the terrain goes. Its cells are for the caller to replace: see cellsWithout(). */
export function withTerrain(
  scene: Contents,
  name: string,
  next?: SceneTerrain,
): Pick<Scene, "terrains" | "unitTypes" | "source"> {
  const renamed = ({ costs, ...type }: SceneUnitType): SceneUnitType => {
    const entries = Object.entries(costs).filter(([terrain]) => next || terrain !== name);
    return {
      ...type,
      costs: Object.fromEntries(entries.map(([terrain, cost]) => [terrain === name ? next?.name : terrain, cost])),
    };
  };
  return {
    terrains: scene.terrains.flatMap((terrain) => (terrain.name === name ? (next ?? []) : terrain)),
    unitTypes: scene.unitTypes.map(renamed),
    source: scene.source && {
      ...scene.source,
      mapping: scene.source.mapping.map((entry) =>
        entry.terrain === name ? { ...entry, terrain: next?.name ?? "plain" } : entry,
      ),
    },
  };
}

/** For a built-in terrain. A cost that is back to what it was is no longer listed, so the scene needs no newer format. */
export function withUsualCost(
  { terrainCosts }: Pick<Scene, "terrainCosts">,
  name: string,
  cost: number | null,
): Pick<Scene, "terrainCosts"> {
  const { [name]: _old, ...others } = terrainCosts;
  return { terrainCosts: cost === usualCost({ terrains: [] }, name) ? others : { ...others, [name]: cost } };
}

/** What each own terrain's cells become when one goes: that one's plain land. */
export function cellsWithout({ terrains }: Pick<Scene, "terrains">, name: string): Terrain[] {
  const gone = terrains.findIndex((terrain) => terrain.name === name);
  return terrains.map((_, index) => (index === gone ? "plain" : index - Number(index > gone)));
}

/** Without `next`, the type goes, and those who had it go by their swim class again. */
export function withUnitType(
  scene: Contents,
  name: string,
  next?: SceneUnitType,
): Pick<Scene, "unitTypes" | "squads" | "search"> {
  const follow = <User extends { unit: string }>(user: User): User =>
    user.unit === name && next?.name !== name ? { ...user, unit: next?.name ?? "" } : user;
  return {
    unitTypes: scene.unitTypes.flatMap((type) => (type.name === name ? (next ?? []) : type)),
    squads: scene.squads.map(follow),
    search: follow(scene.search),
  };
}
