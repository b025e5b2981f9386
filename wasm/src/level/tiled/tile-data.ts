// The tiles of one layer or chunk, in any of Tiled's encodings.
import { bytesOfBase64 } from "../../base64.ts";
import { InputError } from "../../errors.ts";
import { type Bytes, decompress, joined } from "../../gzip.ts";
import { cellValues, checkCellCount, type Size } from "../planes.ts";
import type { TiledLayer } from "./schema.ts";

const BYTES_A_TILE = 4;
/** fzstd moves its whole window for each block, so a larger one takes many seconds. Tiled asks for 2 MB by default. */
const LARGEST_WINDOW = 32 * 1024 * 1024;

/** In bytes, as the first frame asks for it. */
function zstdWindow(bytes: Bytes): number {
  const [descriptor = 0, window = 0] = bytes.subarray(4);
  if ((descriptor & 0x20) === 0) return 2 ** (10 + (window >> 3));
  // A frame of one segment has its content's size for a window.
  const size = bytes.subarray(5 + ([0, 1, 2, 4][descriptor & 3] ?? 0)).subarray(0, 1 << (descriptor >> 6));
  return size.reduceRight((sum, byte) => sum * 256 + byte, 0);
}

async function unzstd(bytes: Bytes, what: string, check: (size: number) => void): Promise<Bytes> {
  const { Decompress } = await import("fzstd");
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    if (zstdWindow(bytes) > LARGEST_WINDOW) throw new InputError(`${what} asks for more than 32 MB to unpack.`);
    new Decompress((chunk) => {
      size += chunk.length;
      check(size);
      chunks.push(chunk);
    }).push(bytes, true);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`${what} is damaged: it does not unpack.`);
  }
  return joined(chunks, size);
}

function fromBase64(text: string, what: string): Bytes {
  try {
    return bytesOfBase64(text);
  } catch {
    throw new InputError(`${what} is damaged: it is not base64.`);
  }
}

function fromCsv(text: string, what: string): unknown[] {
  try {
    // Rows that were edited by hand may lack their last comma.
    return JSON.parse(
      `[${text
        .trim()
        .replace(/(\d)[ \t]*[\r\n]+[ \t]*(?=\d)/g, "$1,")
        .replace(/,$/, "")}]`,
    );
  } catch {
    throw new InputError(`${what} is not whole numbers with commas between them.`);
  }
}

async function unpacked(packed: Bytes, layer: TiledLayer, what: string, { width, height }: Size): Promise<Bytes> {
  const check = (size: number): void => {
    if (size > width * height * BYTES_A_TILE)
      throw new InputError(`${what} unpacks to more than ${width} x ${height} tiles.`);
  };
  if (layer.compression === "") return packed;
  if (layer.compression === "zstd") return unzstd(packed, what, check);
  return decompress(packed, layer.compression === "zlib" ? "deflate" : "gzip", what, check);
}

/** `what` names the layer or chunk, to start a sentence. */
export async function tilesOf(
  what: string,
  layer: TiledLayer,
  block: Size & { data: string | unknown[] },
): Promise<Uint32Array<ArrayBuffer>> {
  const { data } = block;
  if (typeof data === "string" && layer.encoding === "base64") {
    const bytes = await unpacked(fromBase64(data, what), layer, what, block);
    checkCellCount(what, bytes.length / BYTES_A_TILE, block);
    return new Uint32Array(bytes.buffer);
  }
  const values = typeof data === "string" ? fromCsv(data, what) : data;
  checkCellCount(what, values.length, block);
  return cellValues(what, values);
}
