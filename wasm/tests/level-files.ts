// Writes level files from the formats' descriptions, for the tests of their readers. A grid is an array of rows.
import { deflateSync, gzipSync } from "node:zlib";
import { PNG } from "pngjs";

/** A frame of one raw block, which needs no compressor. */
function zstd(bytes) {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38, 0, 0, 0]);
  header.writeUIntLE((bytes.length << 3) | 1, 6, 3);
  return Buffer.concat([header, bytes]);
}

const COMPRESSORS = { base64: (bytes) => bytes, zlib: deflateSync, gzip: gzipSync, zstd };
export const ENCODINGS = ["csv", "xml", ...Object.keys(COMPRESSORS)];

const base64 = (grid, encoding) =>
  COMPRESSORS[encoding](Buffer.from(new Uint32Array(grid.flat()).buffer)).toString("base64");
const sizeOf = (grid) => ({ width: grid[0].length, height: grid.length });
const attributes = (table) =>
  Object.entries(table)
    .map(([name, value]) => ` ${name}="${value}"`)
    .join("");

function codingOf(encoding) {
  if (encoding === "xml") return {};
  if (encoding === "csv" || encoding === "base64") return { encoding };
  return { encoding: "base64", compression: encoding };
}

function tmxCells(grid, encoding) {
  if (encoding === "xml")
    return grid
      .flat()
      .map((gid) => (gid ? `<tile gid="${gid}"/>` : "<tile/>"))
      .join("");
  return `\n${encoding === "csv" ? grid.join(",\n") : `   ${base64(grid, encoding)}`}\n`;
}

/** A layer has a `name`, and a `grid`, `chunks` of x, y and grid, or the `layers` of a group. Or it is its own XML. */
function tmxLayer(layer, encoding) {
  if (typeof layer === "string") return layer;
  const { name, grid, chunks, layers } = layer;
  if (layers) return `<group name="${name}">${layers.map((inner) => tmxLayer(inner, encoding)).join("\n")}</group>`;
  const chunk = ({ grid, ...at }) =>
    `<chunk${attributes({ ...at, ...sizeOf(grid) })}>${tmxCells(grid, encoding)}</chunk>`;
  const cells = grid ? tmxCells(grid, encoding) : chunks.map(chunk).join("\n");
  return `<layer${attributes({ name, ...(grid && sizeOf(grid)) })}><data${attributes(codingOf(encoding))}>${cells}</data></layer>`;
}

export function tmx(size, layers, encoding = "csv") {
  const map = { orientation: "orthogonal", tilewidth: 16, tileheight: 16, ...size };
  return `<?xml version="1.0"?>\n<map${attributes(map)}>\n${layers.map((layer) => tmxLayer(layer, encoding)).join("\n")}\n</map>\n`;
}

export function tmj(size, layers, encoding = "csv") {
  const isArray = encoding === "csv" || encoding === "xml";
  const block = ({ grid, ...rest }) => ({
    ...rest,
    ...sizeOf(grid),
    data: isArray ? grid.flat() : base64(grid, encoding),
  });
  const layerOf = (layer) => {
    if (layer.layers) return { type: "group", name: layer.name, layers: layer.layers.map(layerOf) };
    const cells = layer.grid ? block(layer) : { name: layer.name, chunks: layer.chunks.map(block) };
    return { ...cells, type: "tilelayer", ...(!isArray && codingOf(encoding)) };
  };
  return JSON.stringify({ layers: layers.map(layerOf), tilewidth: 16, tileheight: 16, type: "map", ...size });
}

export function ldtkLayer(name, grid, { old = false, gridSize = 16, type = "IntGrid" } = {}) {
  const filled = grid.flatMap((row, y) => row.flatMap((value, x) => (value ? [{ x, y, value }] : [])));
  const { width, height } = sizeOf(grid);
  const cells = {
    IntGrid: old
      ? { intGrid: filled.map(({ x, y, value }) => ({ coordId: x + y * width, v: value - 1 })) }
      : { intGridCsv: grid.flat() },
    Tiles: { gridTiles: filled.map(({ x, y, value }) => ({ px: [x * gridSize, y * gridSize], t: value - 1 })) },
    Entities: { entityInstances: filled.map(({ x, y, value }) => ({ __identifier: value, __grid: [x, y] })) },
  };
  return { __identifier: name, __type: type, __cWid: width, __cHei: height, __gridSize: gridSize, ...cells[type] };
}

export const ldtk = (parts) => JSON.stringify({ jsonVersion: "1.5.3", defs: { layers: [] }, ...parts });

export function pgm(grid, { white = 255, binary = true } = {}) {
  const header = `${binary ? "P5" : "P2"}\n# A comment\n${grid[0].length} ${grid.length}\n${white}\n`;
  const bytes = grid.flat().flatMap((value) => (white > 255 ? [value >> 8, value & 255] : value));
  return Buffer.concat([
    Buffer.from(header),
    Buffer.from(binary ? bytes : grid.map((row) => row.join(" ")).join("\n")),
  ]);
}

export function png(width, height, greyAt) {
  const image = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) {
    image.data.writeUInt32BE(greyAt(at % width, Math.floor(at / width)) * 0x1010100 + 255, at * 4);
  }
  return PNG.sync.write(image, { filterType: 0, deflateLevel: 1 });
}
