import type { Bytes } from "./gzip.ts";

/** It skips white space, and throws at anything else that is not base64. */
export function bytesOfBase64(text: string): Bytes {
  const binary = atob(text);
  // Uint8Array.from() would first make a list of the characters, at thirty times the memory.
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}
