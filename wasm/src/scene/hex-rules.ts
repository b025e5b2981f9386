// What a map of hexagons cannot have. The app offers a fix for each conflict, and everything else refuses with one.
import type { MapData } from "../engine.ts";
import { InputError } from "../errors.ts";
import { formatCount, quoted } from "../format.ts";
import { COLONY_LAYERS } from "../names.ts";
import { canWrap, hasFlatTops, isHex } from "../plane.ts";
import { hasColony } from "./check-rules.ts";
import type { Scene } from "./schema.ts";

export type HexConflict = "size" | "arrows" | "colony" | "wrap";

/** Layers that are left out of `map` are not checked. */
type Checked = Pick<Scene, "rules" | "unitTypes" | "squads" | "buildings" | "flags"> & {
  map: Pick<MapData, "width" | "height"> & Partial<Omit<MapData, "terrain">>;
};

const largeType = ({ unitTypes }: Checked) => unitTypes.find(({ size }) => size > 1);

/** Empty on squares. Resources and areas count as a colony. */
export function hexConflicts(scene: Checked): HexConflict[] {
  const { rules, map } = scene;
  if (!isHex(rules.moves)) return [];
  const found = [
    largeType(scene) !== undefined && "size",
    !!map.oneWay?.some(Boolean) && "arrows",
    (hasColony(scene) || COLONY_LAYERS.some((layer) => map[layer]?.some(Boolean))) && "colony",
    rules.wrap && !canWrap(rules.moves, map) && "wrap",
  ] as const;
  return found.filter((conflict) => conflict !== false);
}

export const NO_ARROWS_ON_HEXAGONS = "Hexagons cannot be one-way cells. Remove the arrows, or use moves 4, 8 or 8-cut.";

function refusalOf(conflict: HexConflict, scene: Checked): string {
  const { name = "", size } = largeType(scene) ?? {};
  const [line, count] = hasFlatTops(scene.rules.moves) ? ["column", scene.map.width] : ["row", scene.map.height];
  return {
    size:
      `On hexagons every unit has size 1, but the unit type ${quoted(name)} has size ${size}. ` +
      "Give it size 1, or use moves 4, 8 or 8-cut.",
    arrows: NO_ARROWS_ON_HEXAGONS,
    colony: "A colony, with its resources and areas, needs moves 4, 8 or 8-cut, and not hexagons.",
    wrap:
      `Under ${scene.rules.moves}, wrap needs an even number of ${line}s, and the map has ${formatCount(count)}. ` +
      `Add or remove a ${line}, or turn wrap off.`,
  }[conflict];
}

export function checkHexagons(scene: Checked): void {
  const [conflict] = hexConflicts(scene);
  if (conflict) throw new InputError(refusalOf(conflict, scene));
}
