// PNG in Node.js, which has no image decoder of its own.
import { inflateSync } from "node:zlib";
import { InputError } from "../errors.ts";
import type { Bytes } from "../gzip.ts";
import { checkPngSize, isPng, type Pixels } from "./pixels.ts";

const SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const CHUNK_FRAME_BYTES = 12;

/** The file up to its end chunk. pngjs refuses anything after that, and unpacks some images without a limit. */
function checked(file: Buffer): Buffer {
  const packed: Buffer[] = [];
  let end = SIGNATURE_BYTES;
  for (let type = ""; type !== "IEND"; ) {
    const length = file.readUInt32BE(end);
    type = file.toString("latin1", end + 4, end + 8);
    if (type === "IDAT") packed.push(file.subarray(end + 8, end + 8 + length));
    end += length + CHUNK_FRAME_BYTES;
  }
  const [width, height] = [file.readUInt32BE(16), file.readUInt32BE(20)];
  // At most 8 bytes a pixel, and a few for each row.
  const { length } = inflateSync(Buffer.concat(packed), { maxOutputLength: (width + 1) * height * 8 });
  if (length * 8 < width * height) throw new RangeError("Too few pixels");
  return file.subarray(0, end);
}

export async function decodePng(bytes: Bytes): Promise<Pixels> {
  if (!isPng(bytes)) throw new InputError("JPEG and WebP open only in a browser. Save the image as a PNG.");
  checkPngSize(bytes);
  const { PNG } = await import("pngjs");
  try {
    const { width, height, data } = PNG.sync.read(checked(Buffer.from(bytes)));
    return { width, height, rgba: new Uint8Array(data) };
  } catch {
    throw new InputError("The image is damaged.");
  }
}
