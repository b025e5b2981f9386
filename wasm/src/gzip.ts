// The platform's own gzip, which also checks the CRC of what it unpacks.
import { InputError } from "./errors.ts";
import { checkSize } from "./limits.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

/** Small, because deflate can swell a thousandfold before the size is next checked. */
const FEED_BYTES = 16 * 1024;

export function isGzip(bytes: Bytes): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export async function gzip(text: string): Promise<Bytes> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

/** In one copy, where a Blob makes several. */
export function joined(chunks: Uint8Array[], size: number): Bytes {
  const whole = new Uint8Array(size);
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** `what` names the source in errors: "The link". */
export function gunzip(bytes: Bytes, what: string): Promise<Bytes> {
  return decompress(bytes, "gzip", what, (size) => checkSize(size, `${what}, once unpacked,`));
}

/** `check` is given the size so far, and throws an InputError to stop. */
export async function decompress(
  bytes: Bytes,
  format: CompressionFormat,
  what: string,
  check: (size: number) => void,
): Promise<Bytes> {
  let fed = 0;
  const feed = new ReadableStream<BufferSource>({
    pull(controller) {
      if (fed >= bytes.length) return controller.close();
      controller.enqueue(bytes.subarray(fed, fed + FEED_BYTES));
      fed += FEED_BYTES;
    },
  });
  const reader = feed.pipeThrough(new DecompressionStream(format)).getReader();

  const chunks: Bytes[] = [];
  let size = 0;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      size += next.value.length;
      check(size);
      chunks.push(next.value);
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw new InputError(`${what} is damaged: it does not unpack.`);
    await reader.cancel();
    throw error;
  }
  return joined(chunks, size);
}
