// What the page is told of a level, for its preview.
import type { Point, TableHeader } from "#wasm/engine.ts";
import type { Key, Layer, Level } from "#wasm/level/level.ts";
import { keysInUse, type Mapping } from "#wasm/level/mapping.ts";

const MOST_KEYS = 256;

export interface KeyRow extends Key {
  terrain: string;
}

export interface LayerRow extends Pick<Layer, "name" | "kind" | "colour"> {
  /** Of its filled cells. */
  count: number;
  /** Undefined if its keys differ. */
  terrain?: string;
  /** The commonest, and how many more there are. */
  keys: KeyRow[];
  unlisted: number;
}

export interface LevelPreview extends Pick<Level, "kind" | "levels" | "starts" | "goals" | "notices"> {
  width: number;
  height: number;
  level: string;
  header?: TableHeader;
  /** Of a picture. */
  pixels?: { width: number; height: number };
  /** From the top down. */
  layers: LayerRow[];
  /** The terrain of the cells that no layer fills. */
  empty: string;
  /** If the level was open before: how many cells differ from that scene's, and the first of them. */
  changed?: { count: number; cells: Point[] };
}

export function layerRows({ layers }: Level, mapping: Mapping): LayerRow[] {
  return layers.toReversed().map((layer) => {
    const used = keysInUse(layer);
    const commonest = used.toSorted((a, b) => b.count - a.count).slice(0, MOST_KEYS);
    // A table's numbers come in rising order, and LDtk's values are best found that way too.
    const byNumber =
      layer.kind === "values" ? commonest.toSorted((a, b) => Number(a.name) - Number(b.name)) : commonest;
    const listed = used.some(({ range }) => range) ? used : byNumber;
    return {
      name: layer.name,
      kind: layer.kind,
      colour: layer.colour,
      count: used.reduce((sum, { count }) => sum + count, 0),
      terrain: mapping.sharedTerrain(layer),
      keys: listed.map((key) => ({ ...key, terrain: mapping.terrainOf(layer, key) })),
      unlisted: used.length - listed.length,
    };
  });
}
