// The options of the command line and of readMap(), which overrule the guesses.
import type { Engine } from "../engine.ts";
import { InputError } from "../errors.ts";
import { quoted } from "../format.ts";
import { TERRAINS } from "../names.ts";
import { checkTerrains } from "../scene/check-rules.ts";
import { freeSymbol } from "../scene/rule-edits.ts";
import type { MappingEntry, SceneTerrain } from "../scene/schema.ts";
import { type Built, buildMap } from "./build.ts";
import type { Key, Layer, Level, ReadOptions } from "./level.ts";
import { describeGuess, EMPTY_CELLS, keysInUse, Mapping, NO_TERRAIN, WHOLE_LAYER } from "./mapping.ts";
import { listed, matching, noSuch } from "./names.ts";

export interface LevelOptions extends ReadOptions {
  walls?: string[];
  legend?: [part: string, terrain: string][];
  width?: number;
  /** How the user would write an option, for the notices that suggest one. */
  spell?(option: string): string;
}

type Target = Omit<MappingEntry, "terrain">;

const TERRAIN_ALIASES = new Map(Object.entries({ land: "plain", floor: "plain", none: NO_TERRAIN }));

/** In a table, the cells that are not 0 or blank; with -1 for an empty tile, those that are not that. */
function isFilled({ keys }: Layer, { name, range, guess }: Key): boolean {
  if (!range) return name !== "blank" && guess !== "plain";
  return range[0] !== (keys.some((key) => key.name === "-1" && key.guess === "plain") ? -1 : 0);
}

function wallEntries({ layers }: Level, walls: string[]): MappingEntry[] {
  const chosen = walls.flatMap((name) => {
    const found = matching(layers, name);
    if (found.length > 0) return found;
    throw noSuch(
      "layer",
      name,
      layers.map((layer) => layer.name),
    );
  });
  return layers.flatMap((layer) => {
    const entry = (key: string, terrain: string): MappingEntry => ({ layer: layer.name, key, terrain });
    if (layer.kind === "whole")
      return layer.keys.map((key) => entry(key.name, isFilled(layer, key) ? "wall" : "plain"));
    return entry(WHOLE_LAYER, chosen.includes(layer) ? "wall" : NO_TERRAIN);
  });
}

function keysNamed(layer: Layer, wanted: string): Target[] {
  const number = wanted.trim() === "" ? Number.NaN : Number(wanted.replace(/^inf$/i, "Infinity"));
  const isNamed = ({ name, label, range, colour, tags = [] }: Key): boolean =>
    name === wanted ||
    (name === "space" && wanted === " ") ||
    [label, colour, ...tags, name.length > 1 ? name : undefined].some(
      (other) => other?.toLowerCase() === wanted.toLowerCase(),
    ) ||
    (range !== undefined && number >= range[0] && number <= range[1]);
  return keysInUse(layer)
    .filter(isNamed)
    .map(({ name }) => ({ layer: layer.name, key: name }));
}

/** `part` is a layer, a key, "layer:key", or "empty". A bare key means it in the layers that are in use, if it is there. */
function targetsOf({ layers }: Level, part: string, inUse: Layer[]): Target[] {
  const isLayered = layers[0]?.kind !== "whole";
  if (isLayered && (part === EMPTY_CELLS.key || part === "0")) return [EMPTY_CELLS];
  const colon = part.lastIndexOf(":");
  const readings = [
    isLayered ? matching(layers, part).map(({ name }) => ({ layer: name, key: WHOLE_LAYER })) : [],
    inUse.flatMap((layer) => keysNamed(layer, part)),
    layers.flatMap((layer) => keysNamed(layer, part)),
    colon > 0 ? matching(layers, part.slice(0, colon)).flatMap((layer) => keysNamed(layer, part.slice(colon + 1))) : [],
  ];
  const [whole = [], , everywhere = []] = readings;
  // A tile's number means the same in every layer of a map, but an LDtk value does not.
  if (whole.length === 0 && everywhere.length > 0 && layers.every(({ kind }) => kind !== "values")) return everywhere;
  return readings.find((targets) => targets.length > 0) ?? [];
}

/** "forest:30" adds a terrain of that cost to `own`, and "fence:wall" one that cannot be entered. */
function terrainNamed(text: string, own: SceneTerrain[], color = "#8a9a5b"): string {
  const [, name = text, cost] = /^(.+):(\d+|wall)$/.exec(text) ?? [];
  if (own.some((terrain) => terrain.name === name)) return name;
  if (cost !== undefined) {
    const symbol = freeSymbol({ terrains: own }, name);
    own.push({
      name,
      symbol,
      color,
      cost: cost === "wall" ? null : Number(cost),
      look: cost === "wall" ? "solid" : "flat",
      opaque: false,
    });
    return name;
  }
  const builtIn = TERRAIN_ALIASES.get(name.toLowerCase()) ?? TERRAINS.find((terrain) => terrain === name.toLowerCase());
  if (builtIn !== undefined) return builtIn;
  throw new InputError(
    `The legend has the terrain ${quoted(name)}. Use ${TERRAINS.slice(0, 5).join(", ")}, rough3 to rough9 or none, ` +
      `or give a new one its cost in tenths, as in ${quoted(`${name}:30`)}.`,
  );
}

function entriesOf(level: Level, { walls = [], legend = [] }: LevelOptions) {
  const entries = walls.length > 0 ? wallEntries(level, walls) : [];
  const before = new Mapping(entries);
  const inUse = level.layers.filter((layer) => layer.kind === "values" || before.sharedTerrain(layer) !== NO_TERRAIN);
  const terrains: SceneTerrain[] = [];
  const unmatched: string[] = [];
  for (const [part, text] of legend) {
    const targets = targetsOf(level, part, inUse);
    const layer = level.layers.find(({ name }) => name === targets[0]?.layer);
    const terrain = terrainNamed(
      text,
      terrains,
      layer?.keys.find(({ name }) => name === targets[0]?.key)?.colour ?? layer?.colour,
    );
    if (targets.length === 0) unmatched.push(quoted(part));
    for (const target of targets) entries.push({ ...target, terrain });
  }
  checkTerrains({ terrains });
  return { entries, terrains, unmatched };
}

/** Refuses the options that mean nothing for this file. It has no `level` if it needs no mapping. */
export function checkOptions(options: LevelOptions, level?: Level, asked: string[] = []): void {
  const refuse = (option: string, problem: string): never => {
    throw new InputError(`This file ${problem}, so ${options.spell?.(option) ?? option} does not apply.`);
  };
  if (options.level !== undefined && !level?.levels.length) refuse("level", "has no levels");
  if (options.walls?.length && !level?.layers.some(({ name }) => name)) refuse("walls", "has no layers");
  if (options.legend?.length && !level) refuse("legend", "says what each of its cells is");
  if (options.answers?.darkest && !asked.includes("darkest"))
    refuse("costs", "is not a picture that is read as weights");
  if (options.answers?.values && !asked.includes("values")) refuse("values", "is neither a table nor a picture");
  if (options.answers?.grid && !asked.includes("grid")) refuse("grid", "is not a Godot scene without its tile set");
  if (options.header && !level?.header) refuse("header", "is not a table");
  if (options.width !== undefined && !level?.scale) refuse("width", "is not a picture");
}

/** Its notices say each guess that is left, and which option overrules it. */
export function applyOptions(
  engine: Engine,
  level: Level,
  options: LevelOptions,
  asked: string[],
): Built & { terrains: SceneTerrain[] } {
  const { entries, terrains, unmatched } = entriesOf(level, options);
  const mapping = new Mapping(entries);
  const built = buildMap(engine, level, mapping, terrains, options.width);
  const { spell = String } = options;
  const advised = (notice: string | false | undefined, ...names: string[]): string[] =>
    notice ? [`${notice} Change that with ${names.map(spell).join(" or ")}.`] : [];
  const isFirstOfMany = options.level === undefined && level.levels.length > 1;
  const remedies = [
    ...(level.layers[0]?.kind === "whole" ? [] : ["walls"]),
    ...(asked.includes("darkest") ? ["costs"] : ["legend"]),
    ...asked.filter((id) => id === "values"),
  ];
  const optionFor = new Map([
    [level.headerGuess, "header"],
    [level.gridGuess, "grid"],
  ]);
  const notices = [
    ...advised(isFirstOfMany && `Opened ${quoted(level.name)}, one of ${level.levels.length} levels.`, "level"),
    ...advised(describeGuess(level, mapping), ...remedies),
    ...advised(options.width === undefined && level.scale?.reason, "width"),
    ...level.notices.flatMap((notice) => {
      const option = optionFor.get(notice);
      return option ? advised(notice, option) : notice;
    }),
    ...built.notices,
    ...(unmatched.length > 0 ? [`Nothing in the file is ${listed(unmatched)}, which the legend names.`] : []),
  ];
  return { ...built, terrains, notices };
}
