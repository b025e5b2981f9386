import type { Engine, Terrain } from "#wasm/engine.ts";
import { counted } from "#wasm/format.ts";
import { RESOURCES, USUAL_DIAGONAL } from "#wasm/names.ts";
import { isHex } from "#wasm/plane.ts";
import type { Scene } from "#wasm/scene/schema.ts";
import { layersInUse, worldOf } from "#wasm/scene/world.ts";

const UNWEIGHTED: Terrain[] = ["plain", "wall", "water"];
const OTHER_MOVES = { "4": "4-way moves", "8-cut": "cutting corners", free: "free movement" };
const AREAS = ["forbidden", "guard", "clear"] as const;

/** What of this scene a Moving AI map cannot hold, as phrases. */
export function movingAiLosses(engine: Engine, scene: Scene): string[] {
  const { map, rules, goals, squads, buildings, flags, search, title, note } = scene;
  const world = worldOf(engine, scene);
  const weighted = UNWEIGHTED.reduce<number>((left, terrain) => left - world.count(terrain), map.terrain.length);
  const own = scene.terrains.reduce((sum, _, index) => sum + world.count(index), 0);
  const resources = RESOURCES.reduce((sum, kind) => sum + world.countResource(kind), 0);
  world.delete();
  const layers = layersInUse(map);
  const some = (count: number, noun: string, rest = ""): string | false => count > 0 && counted(count, noun) + rest;
  return [
    some(own, "cell", " of the scene's own terrains (saved as plain land, or as wall if closed)"),
    some(Object.keys(scene.terrainCosts).length, "changed cost"),
    some(scene.unitTypes.length, "unit type"),
    some(scene.portals.length, "portal"),
    layers.includes("oneWay") && "one-way cells",
    layers.includes("weight") && "weights",
    some(weighted - own, "cell", " of road or rough ground (saved as plain land)"),
    some(resources, "cell", " of resources (saved as the ground below)"),
    some(buildings.length, "building", " (saved as the ground below)"),
    ...AREAS.map((area) => layers.includes(area) && `${area} areas`),
    some(flags.length, "flag"),
    some(squads.length, "squad"),
    some(goals.length, "goal"),
    search.start !== null && "the search's start",
    rules.moves !== "8" && !isHex(rules.moves) && OTHER_MOVES[rules.moves],
    rules.diagonal !== USUAL_DIAGONAL && "the cost of a diagonal",
    rules.wrap && "wrapping edges",
    title !== "" && "the title",
    note !== "" && "the note",
  ].filter((loss) => loss !== false);
}
