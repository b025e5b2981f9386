// What a map's tilesets say about each tile.
import { terrainOfName, terrainOfProperties } from "../guess.ts";
import type { Key } from "../level.ts";
import type { Companions } from "./documents.ts";
import { TILESET, type Tileset } from "./schema.ts";

/** The top four bits of a tile's number are its flips. */
const WITHOUT_FLIPS = 0x0fff_ffff;

type TileFacts = Pick<Key, "label" | "guess">;

export interface Tiles {
  factsOf(gid: number): TileFacts;
  /** The point of a tile object that its position gives, as "bottomleft"; empty for the map's default. */
  alignmentOf(gid: number): string;
}

function factsOfTiles({ tiles, tileproperties }: Tileset): Map<number, TileFacts> {
  const facts = new Map<number, TileFacts>();
  for (const [index, tile] of Object.entries(tiles)) {
    const label = tile.type || tile.class || undefined;
    // A tile with collision shapes blocks its whole cell.
    const shaped = tile.objectgroup?.objects.length ? "wall" : undefined;
    const guess = terrainOfProperties(tile.properties) ?? terrainOfName(label ?? "") ?? shaped;
    facts.set(tile.id ?? Number(index), { label, guess });
  }
  for (const [id, properties] of Object.entries(tileproperties)) {
    const known = facts.get(Number(id));
    facts.set(Number(id), { ...known, guess: terrainOfProperties(properties) ?? known?.guess });
  }
  return facts;
}

export async function readTilesets(listed: Tileset[], companions: Companions): Promise<Tiles> {
  const sets: { firstgid: number; alignment: string; facts: Map<number, TileFacts> }[] = [];
  for (const entry of listed.toSorted((a, b) => b.firstgid - a.firstgid)) {
    const tileset = (entry.source && (await companions.read(entry.source, TILESET))) || entry;
    const alignment = tileset.objectalignment.replace("unspecified", "");
    sets.push({ firstgid: entry.firstgid, alignment, facts: factsOfTiles(tileset) });
  }
  const setOf = (gid: number) => sets.find(({ firstgid }) => firstgid <= (gid & WITHOUT_FLIPS));
  return {
    factsOf(gid) {
      const set = setOf(gid);
      return set?.facts.get((gid & WITHOUT_FLIPS) - set.firstgid) ?? {};
    },
    alignmentOf: (gid) => setOf(gid)?.alignment ?? "",
  };
}
