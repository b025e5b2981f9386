// What the page is told of a level, for its preview.
import type { Moves, Point, TableHeader } from "#wasm/engine.ts";
import type { Remembered } from "#wasm/level/carry-over.ts";
import type { Key, Layer, Level } from "#wasm/level/level.ts";
import { AS_BELOW, keysInUse, type Mapping } from "#wasm/level/mapping.ts";
import type { AskedQuestion } from "#wasm/level/question.ts";

const MOST_KEYS = 256;

export interface KeyRow extends Key {
  terrain: string;
  /** Whether the file gives it a weight or an arrow, and whether its cells get them. */
  hasTraits: boolean;
  keepsTraits: boolean;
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
  /** If it takes the place of the earlier scene's map. */
  update?: Update;
  /** All that has been chosen, for a newer file that is dropped on the preview. */
  chosen: Remembered;
}

export type PicturedLevel = LevelPreview & { bitmap: ImageBitmap; moves: Moves };

/** What a file gives with the user's choices, and the questions that its reader asked on the way. */
export type FilePreview = { questions: AskedQuestion[] } & (
  | { kind: "level"; level: PicturedLevel }
  | { kind: "scene"; notices: string[] }
  | Obstacle
);

export type Obstacle = { kind: "missing"; file: string } | { kind: "unanswered" | "fault"; message: string };

export interface Update {
  /** How many cells differ, and the first of them. Cells of another size cannot be compared. */
  changed?: number;
  cells: Point[];
  /** Whether something that the file did not give, or is not known to have given, is lost. */
  losesDrawing: boolean;
}

function keyRow(layer: Layer, key: Key, mapping: Mapping): KeyRow {
  const [terrain, keepsTraits] = [mapping.terrainOf(layer, key), mapping.keepsTraits(layer, key)];
  const hasTraits = !!(key.weight || key.arrow || (layer.weights && key.guess === "plain"));
  const isAsRead = layer.kind === "whole" && hasTraits && keepsTraits && terrain === "plain";
  return { ...key, terrain: isAsRead ? AS_BELOW : terrain, hasTraits, keepsTraits };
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
      keys: listed.map((key) => keyRow(layer, key, mapping)),
      unlisted: used.length - listed.length,
    };
  });
}
