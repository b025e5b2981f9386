import type { Bytes } from "#wasm/gzip.ts";
import { checkSize } from "#wasm/limits.ts";
import { unpack } from "#wasm/scene/file.ts";

/** Unpacked, and within the limit. */
export async function bytesOf(file: Blob): Promise<Bytes> {
  checkSize(file.size, "The file");
  return unpack(new Uint8Array(await file.arrayBuffer()));
}
