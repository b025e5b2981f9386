// Rules to start from. Costs are in tenths.
import { TERRAINS } from "#wasm/names.ts";
import type { SceneTerrain, SceneUnitType } from "#wasm/scene/schema.ts";

export type NewTerrain = Omit<SceneTerrain, "symbol">;

export interface Preset {
  name: string;
  terrains: NewTerrain[];
  unitTypes: SceneUnitType[];
}

const FOREST: NewTerrain = { name: "Forest", color: "#3f7d4a", cost: 30, look: "trees", opaque: false };
const SWAMP: NewTerrain = { name: "Swamp", color: "#6f8f5e", cost: 40, look: "liquid", opaque: false };
const DOOR: NewTerrain = { name: "Door", color: "#a8703a", cost: 10, look: "solid", opaque: false };
const HILLS: NewTerrain = { name: "Hills", color: "#b9b06a", cost: 20, look: "flat", opaque: false };
const LAVA: NewTerrain = { name: "Lava", color: "#f0622d", cost: null, look: "liquid", opaque: false };
const RUBBLE: NewTerrain = { name: "Rubble", color: "#9a948c", cost: 30, look: "flat", opaque: false };
const CHASM: NewTerrain = { name: "Chasm", color: "#2c2440", cost: null, look: "liquid", opaque: false };

/** What "+ Terrain" offers, in turn. */
export const SUGGESTED_TERRAINS = [FOREST, SWAMP, DOOR, HILLS, LAVA, RUBBLE, CHASM];

const everywhere = (own: NewTerrain[], cost: number | null): SceneUnitType["costs"] =>
  Object.fromEntries([...TERRAINS, ...own.map(({ name }) => name)].map((name) => [name, cost]));

const type = (name: string, size: number, costs: SceneUnitType["costs"] = {}): SceneUnitType => ({
  name,
  size,
  swim: 0,
  costs,
});

export const PRESETS: Preset[] = [
  {
    name: "Combined arms",
    terrains: [FOREST, DOOR],
    unitTypes: [
      type("Infantry", 1),
      type("Tank", 2, { mud: 40, Forest: null, Door: null }),
      type("Boat", 1, { ...everywhere([FOREST, DOOR], null), water: 10 }),
      type("Flier", 1, everywhere([FOREST, DOOR], 10)),
    ],
  },
  {
    name: "Fantasy tactics",
    terrains: [FOREST, HILLS, LAVA],
    unitTypes: [
      type("Ranger", 1, { Forest: 10 }),
      type("Knight", 1, { road: 3, plain: 7, Forest: 50, Hills: 40 }),
      type("Giant", 3, { water: 20, Hills: 10 }),
      type("Dragon", 2, everywhere([FOREST, HILLS, LAVA], 10)),
    ],
  },
  {
    name: "Dungeon",
    terrains: [DOOR, RUBBLE, CHASM],
    unitTypes: [
      type("Hero", 1, { water: 30 }),
      type("Ogre", 2, { Rubble: 10, Door: 60 }),
      type("Bat", 1, { ...everywhere([RUBBLE, CHASM], 10), wall: null, Door: null }),
      type("Ghost", 1, { wall: 40, Chasm: 10 }),
    ],
  },
];
