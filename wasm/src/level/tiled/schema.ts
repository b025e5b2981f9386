// The parts of Tiled's JSON that are read. Its XML is brought into the same shape first.
import * as v from "valibot";
import { between, list, whole } from "../../checks.ts";
import { LIMITS } from "../../limits.ts";

const many = <Item extends v.GenericSchema>(item: Item) => v.nullish(v.array(item), []);
/** Left as it is, since it is long, or nests to any depth. */
const unread = v.custom<unknown[]>(Array.isArray, "must be a list");
const distance = between(-1e9, 1e9);
const side = whole(0, 1e9);
const text = v.optional(v.string(), "");

/** A map writes the name of a property's class in lower case, and a project does not. */
const PROPERTY = v.object({
  name: v.string(),
  value: v.optional(v.unknown()),
  propertytype: v.optional(v.string()),
  propertyType: v.optional(v.string()),
});

/** Before Tiled 1.2 they were an object. */
const properties = v.nullish(
  v.union([
    v.array(PROPERTY),
    v.pipe(
      v.record(v.string(), v.unknown()),
      v.transform((table) => Object.entries(table).map(([name, value]): TiledProperty => ({ name, value }))),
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
    point: v.boolean(),
    ellipse: v.boolean(),
    capsule: v.boolean(),
    polygon: corners,
    polyline: corners,
    text: v.unknown(),
    template: v.string(),
    properties,
  }),
);

const data = v.union([v.string(), unread], "must be a list or a string");

export const LAYER = v.object({
  type: v.string(),
  id: v.optional(side),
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

const orientation = v.optional(v.string(), "orthogonal");
const cellSide = v.optional(whole(1, 1e6), 1);
const image = { image: text, imagewidth: v.optional(side), imageheight: v.optional(side) };
const point = { x: v.optional(distance, 0), y: v.optional(distance, 0) };

const TILE = v.object({
  id: v.optional(side),
  type: text,
  class: text,
  properties,
  objectgroup: v.optional(v.object({ objects: many(OBJECT) })),
  ...image,
  // The part of its own image that it shows.
  ...point,
  width: v.optional(side),
  height: v.optional(side),
});

export const TILESET = v.object({
  firstgid: v.optional(side, 1),
  source: text,
  name: text,
  ...image,
  tilewidth: v.optional(side),
  tileheight: v.optional(side),
  columns: v.optional(side, 0),
  margin: v.optional(side, 0),
  spacing: v.optional(side, 0),
  tileoffset: v.optional(v.object(point), {}),
  grid: v.optional(v.object({ orientation, width: cellSide, height: cellSide }), {}),
  objectalignment: text,
  tilerendersize: text,
  fillmode: text,
  // Before Tiled 1.2, tiles and their properties were two objects, keyed by id.
  tiles: v.optional(v.union([v.array(TILE), v.record(v.string(), TILE)]), []),
  tileproperties: v.optional(v.record(v.string(), properties), {}),
});

export const TEMPLATE = v.object({ object: OBJECT, tileset: v.optional(TILESET) });

export const PROJECT = v.object({ propertyTypes: many(v.object({ name: v.string(), members: many(PROPERTY) })) });

export const MAP = v.object({
  orientation,
  infinite: v.optional(v.union([v.boolean(), v.number()]), false),
  width: v.optional(side, 0),
  height: v.optional(side, 0),
  tilewidth: cellSide,
  tileheight: cellSide,
  skewx: v.optional(distance, 0),
  skewy: v.optional(distance, 0),
  staggeraxis: v.optional(v.picklist(["x", "y"]), "y"),
  staggerindex: v.optional(v.picklist(["odd", "even"]), "odd"),
  hexsidelength: v.optional(whole(0, 1e6), 0),
  layers: unread,
  tilesets: v.nullish(list(TILESET, LIMITS.tilesets), []),
});

export type TiledMap = v.InferOutput<typeof MAP>;
export type TiledLayer = v.InferOutput<typeof LAYER>;
export type TiledObject = v.InferOutput<typeof OBJECT>;
export type Tileset = v.InferOutput<typeof TILESET>;
export type TiledProperty = v.InferOutput<typeof PROPERTY>;
