// The parts of Tiled's JSON that are read. Its XML is brought into the same shape first.
import * as v from "valibot";
import { between, whole } from "../../checks.ts";

const many = <Item extends v.GenericSchema>(item: Item) => v.nullish(v.array(item), []);
/** Left as it is, since it is long, or nests to any depth. */
const unread = v.custom<unknown[]>(Array.isArray, "must be a list");
const distance = between(-1e9, 1e9);
const side = whole(0, 1e9);
const text = v.optional(v.string(), "");

/** Before Tiled 1.2 they were an object. */
const properties = v.nullish(
  v.union([
    v.pipe(
      v.array(v.object({ name: v.string(), value: v.optional(v.unknown()) })),
      v.transform((list) => list.map(({ name, value }): [string, unknown] => [name, value])),
    ),
    v.pipe(
      v.record(v.string(), v.unknown()),
      v.transform((table) => Object.entries(table)),
    ),
  ]),
  [],
);

const corners = v.optional(v.array(v.object({ x: distance, y: distance })));

/** It has no defaults, since its template may give whatever it leaves out. */
const OBJECT = v.partial(
  v.object({
    name: v.string(),
    // Tiled 1.9 alone wrote `class`.
    type: v.string(),
    class: v.string(),
    x: distance,
    y: distance,
    width: distance,
    height: distance,
    rotation: distance,
    gid: whole(0, 0xffff_ffff),
    ellipse: v.boolean(),
    polygon: corners,
    polyline: corners,
    text: v.unknown(),
    template: v.string(),
  }),
);

export const TEMPLATE = v.object({ object: OBJECT });

const data = v.union([v.string(), unread], "must be a list or a string");

export const LAYER = v.object({
  type: v.string(),
  name: text,
  class: text,
  color: text,
  offsetx: v.optional(distance, 0),
  offsety: v.optional(distance, 0),
  properties,
  layers: v.optional(unread, []),
  width: v.optional(side),
  height: v.optional(side),
  encoding: v.optional(v.picklist(["", "csv", "base64"]), "csv"),
  compression: v.optional(v.picklist(["", "zlib", "gzip", "zstd"]), ""),
  data: v.optional(data),
  chunks: many(v.object({ x: whole(-1e9, 1e9), y: whole(-1e9, 1e9), width: side, height: side, data })),
  objects: many(OBJECT),
});

const TILE = v.object({
  id: v.optional(side),
  type: text,
  class: text,
  properties,
  objectgroup: v.optional(v.object({ objects: v.optional(unread, []) })),
});

export const TILESET = v.object({
  firstgid: v.optional(side, 1),
  source: text,
  objectalignment: text,
  // Before Tiled 1.2, tiles and their properties were two objects, keyed by id.
  tiles: v.optional(v.union([v.array(TILE), v.record(v.string(), TILE)]), []),
  tileproperties: v.optional(v.record(v.string(), properties), {}),
});

export const MAP = v.object({
  orientation: v.optional(v.string(), "orthogonal"),
  width: v.optional(side, 0),
  height: v.optional(side, 0),
  tilewidth: v.optional(whole(1, 1e6), 1),
  tileheight: v.optional(whole(1, 1e6), 1),
  layers: unread,
  tilesets: many(TILESET),
});

export type TiledMap = v.InferOutput<typeof MAP>;
export type TiledLayer = v.InferOutput<typeof LAYER>;
export type TiledObject = v.InferOutput<typeof OBJECT>;
export type Tileset = v.InferOutput<typeof TILESET>;
