// The user's choices in the preview. Each change returns new choices.
import { AS_BELOW, EMPTY_CELLS, overruled, WHOLE_LAYER } from "#wasm/level/mapping.ts";
import { LIMITS } from "#wasm/limits.ts";
import { freeSymbol } from "#wasm/scene/rule-edits.ts";
import { terrainNames, usualCost } from "#wasm/scene/rules.ts";
import type { MappingEntry, Scene } from "#wasm/scene/schema.ts";
import type { Choices, LevelPreview } from "../../worker/protocol.ts";

export type Target = Omit<MappingEntry, "terrain">;

/** For a new terrain whose file gives it no colour. */
const COLOURS = ["#3f7d4a", "#c9a35a", "#8a6fb5", "#b5654a", "#5a9aa8", "#a8557f"];

export const NO_CHOICES: Choices = { mapping: [], terrains: [] };

/** Those with which a scene was made. */
export function choicesOf({ source, terrains }: Scene): Choices {
  if (!source) return NO_CHOICES;
  return {
    level: source.level || undefined,
    header: source.header ?? undefined,
    width: source.width ?? undefined,
    answers: Object.fromEntries(source.answers.map(({ question, answer }) => [question, answer])),
    inherited: source,
    mapping: [],
    terrains,
  };
}

export function withEntry(choices: Choices, { layer, key }: Target, terrain: string): Choices {
  return { ...choices, mapping: overruled(choices.mapping, [{ layer, key, terrain }]) };
}

/** The new terrain costs what `present`, the target's terrain so far, does. */
export function withNewTerrain(
  choices: Choices,
  target: Target,
  wanted: string,
  present: string,
  colour?: string,
): Choices {
  const taken = [...terrainNames(choices), AS_BELOW, "__proto__", "constructor", "prototype"];
  const stem = wanted.trim().slice(0, LIMITS.name - 3) || "terrain";
  let name = stem;
  for (let copy = 2; taken.includes(name); copy++) name = `${stem} ${copy}`;
  const cost = usualCost(choices, present && present !== AS_BELOW ? present : "plain");
  const color = colour ?? COLOURS[choices.terrains.length % COLOURS.length] ?? "";
  const look = present === "water" ? "liquid" : cost === null ? "solid" : "flat";
  const terrains = [
    ...choices.terrains,
    { name, symbol: freeSymbol(choices, name), color, cost, look, opaque: false } as const,
  ];
  return withEntry({ ...choices, terrains }, target, name);
}

export function withWallsSwapped(choices: Choices, { layers, empty }: LevelPreview): Choices {
  const rows: MappingEntry[] = layers.flatMap(({ name: layer, kind, terrain, keys }) =>
    kind !== "whole" && terrain !== undefined
      ? { layer, key: WHOLE_LAYER, terrain }
      : keys.map((key) => ({ layer, key: key.name, terrain: key.terrain })),
  );
  if (layers[0]?.kind !== "whole") rows.push({ ...EMPTY_CELLS, terrain: empty });
  return rows
    .filter(({ terrain }) => terrain === "wall" || terrain === "plain")
    .reduce((swapped, row) => withEntry(swapped, row, row.terrain === "wall" ? "plain" : "wall"), choices);
}

/** Read as weights, 0 is a wall. Where that walls in most of the map, the numbers more likely name tiles. */
export function seemsTiles({ layers: [layer] }: LevelPreview): boolean {
  const zero = layer?.keys.find(({ name, range }) => range && name === "0");
  return !!layer && zero?.guess === "wall" && zero.terrain === "wall" && zero.count > layer.count / 2;
}

export function withZeroAsLand(choices: Choices): Choices {
  return withEntry(withEntry(choices, { layer: "", key: "0" }, "plain"), { layer: "", key: "1" }, "wall");
}
