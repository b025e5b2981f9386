// A decoded image, and the browser's decoder. Node.js has its own in png.ts.
import { InputError } from "../errors.ts";
import type { Bytes } from "../gzip.ts";
import { LIMITS } from "../limits.ts";

export interface Pixels {
  width: number;
  height: number;
  rgba: Bytes;
}

function checkPixels(width: number, height: number): void {
  if (width * height <= LIMITS.pixels) return;
  throw new InputError(`The image is ${width} x ${height}, which is more than the limit of 64 megapixels.`);
}

/** The size that a PNG claims, so that it can be refused before it is decoded. */
export function checkPngSize(bytes: Bytes): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (isPng(bytes) && bytes.length >= 24) checkPixels(view.getUint32(16), view.getUint32(20));
}

export const isPng = (bytes: Bytes): boolean => bytes[0] === 0x89;

export async function decodeInBrowser(bytes: Bytes): Promise<Pixels> {
  checkPngSize(bytes);
  const image = await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: "none" }).catch(() => {
    throw new InputError("The image is damaged, or too large for this browser to decode.");
  });
  const { width, height } = image;
  try {
    checkPixels(width, height);
    const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    if (!context) throw new InputError("This browser has no room for an image of that size.");
    context.drawImage(image, 0, 0);
    return { width, height, rgba: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
  } finally {
    image.close();
  }
}
