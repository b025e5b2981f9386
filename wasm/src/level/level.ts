// What every reader of levels gives: layers of values that have yet to become terrain.
import type { Engine, Moves, Point, RawLevel, TableHeader, ValuePlane } from "../engine.ts";
import type { Bytes } from "../gzip.ts";
import type { Arrow } from "../names.ts";
import type { SourceTileset } from "../scene/schema.ts";
import type { Pixels } from "./pixels.ts";
import type { Asking } from "./question.ts";

/** Where a file came from, and what can be had there. */
export interface Source {
  /** The file's name. It only gives a map its title. */
  name?: string;
  /** A file that the first one names. Undefined if it is not at hand. "*.ext" asks for any with that ending. */
  companion?(path: string): Promise<Bytes | undefined>;
  /** A sentence on how to supply one that is not. */
  advice?: string;
  /** By default, the browser's. */
  decodeImage?(bytes: Bytes): Promise<Pixels>;
}

/** What has to be settled before a file is read. */
export interface ReadOptions extends Asking {
  level?: string;
  header?: TableHeader;
}

export type LevelReader = (engine: Engine, bytes: Bytes, source: Source, options: ReadOptions) => Promise<Level>;

/** One value of a layer: a tile, a number, a character or a colour. */
export interface Key {
  /** As a legend names it. */
  name: string;
  /** The file's own name and colour for it. */
  label?: string;
  colour?: string;
  /** The numbers that it covers, in a table. */
  range?: [low: number, high: number];
  count: number;
  /** The name of a terrain. Without one, it follows its layer. */
  guess?: string;
  /** Other names, which it may share: its class, its group, its tags. A legend may use them. */
  tags?: string[];
  /** Its properties say that it is no wall, whatever it or its layer is called. */
  passable?: boolean;
  /** Its cells get these unless the user chooses another terrain for it. */
  weight?: number;
  arrow?: Arrow;
  /** The names of its properties that a map cannot hold. */
  dropped?: string[];
  picture?: TilePicture;
}

export type KeyFacts = Omit<Key, "count">;

/** A part of an image that the level names, in pixels. With no size, all of it. */
export interface TilePicture extends Point {
  path: string;
  width?: number;
  height?: number;
}

export interface Layer {
  /** With its groups, as "group/layer". No two are alike. */
  name: string;
  /** The editor's own number for it, which outlasts a change of name. */
  id?: number;
  /** "whole" is the only layer of a table or a picture, and has no empty cells. In the others, key 0 is empty. */
  kind: "whole" | "values" | "tiles" | "objects";
  plane: ValuePlane;
  /** One for each of the plane's values. */
  keys: Key[];
  /** The side of a cell, in the units of the level's markers. */
  cellSize: number;
  /** Of its top left corner, in the same units. */
  offset?: Point;
  /** Of a "whole" layer: one for each cell. */
  weights?: Float32Array<ArrayBuffer>;
  colour?: string;
  guess?: string;
}

export interface Level {
  /** For a heading: "Tiled map". */
  kind: string;
  /** Its name among the file's `levels`. Both are empty if the format has only one. */
  name: string;
  levels: string[];
  /** From the bottom up; at least one. */
  layers: Layer[];
  starts: Point[];
  goals: Point[];
  /** The editor's coordinates of the top left cell. */
  origin: Point;
  /** "8" for squares, if the format says what its cells are. */
  moves?: Moves;
  /** The notice that says so, if that was guessed. */
  gridGuess?: string;
  /** Where the editor's map is no rectangle here: the cells beyond it hold the value 0, and are walls. */
  footprint?: ValuePlane;
  /** If tiles are numbered through several tilesets: where each starts, in rising order. */
  tilesets?: SourceTileset[];
  /** How the terrains were guessed, or what the guess lacked. It is said only while something is left to the guess. */
  reading: string;
  notices: string[];
  /** Of a table, with the notice that says how its labels were guessed. */
  header?: TableHeader;
  headerGuess?: string;
  /** Of a picture, which can be scaled: the width in cells that suits it, and why. */
  scale?: { width: number; reason: string };
}

export function makeLevel(kind: string, layers: Layer[], parts: Partial<Level> = {}): Level {
  const origin = { x: 0, y: 0 };
  return { kind, name: "", levels: [], layers, starts: [], goals: [], origin, reading: "", notices: [], ...parts };
}

/** 1.4 for the 1.39999997 that a file of single precision holds. */
const asWritten = (value: number): number =>
  Math.fround(value) === value && !Number.isInteger(value) ? Number(value.toPrecision(7)) : value;

/** `keyOf` gives what differs from a table's key. */
export function wholeLayer(
  name: string,
  { width, height, cells, keys, weights }: RawLevel,
  keyOf: (key: RawLevel["keys"][number]) => Partial<Key> = () => ({}),
): Layer {
  const unused = new Uint32Array();
  return {
    name,
    kind: "whole",
    plane: { width, height, cells: new Uint16Array(cells), values: unused, counts: unused },
    keys: keys.map((key) => ({
      name: key.name || [...new Set([key.low, key.high].map(asWritten))].join(" to "),
      range: key.name ? undefined : [asWritten(key.low), asWritten(key.high)],
      count: key.count,
      guess: String(key.terrain),
      label: key.label || undefined,
      arrow: key.arrow === "." ? undefined : key.arrow,
      ...keyOf(key),
    })),
    weights: weights.length > 0 ? weights : undefined,
    cellSize: 1,
  };
}
