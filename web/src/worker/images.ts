// Images as raw levels. The browser decodes them, and the core sorts their colours.
import { type Engine, type RawLevel, unwrap } from "#wasm/engine.ts";
import { InputError } from "#wasm/errors.ts";
import type { Bytes } from "#wasm/gzip.ts";
import { LIMITS } from "#wasm/limits.ts";

/** An image larger than any map is scaled down first. */
export async function rawLevelOfImage(engine: Engine, bytes: Bytes): Promise<RawLevel> {
  const image = await createImageBitmap(new Blob([bytes])).catch(() => {
    throw new InputError("The image is damaged, or too large for this browser to decode.");
  });
  const scale = Math.min(1, LIMITS.side / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new InputError("This browser has no room for an image of that size.");
  context.drawImage(image, 0, 0, width, height);
  image.close();
  return unwrap(
    engine.rawLevelOfImage(width, height, new Uint8Array(context.getImageData(0, 0, width, height).data.buffer)),
  );
}
