/** Something that the user gave cannot be used. The message is one line that names the cause. */
export class InputError extends Error {
  override name = "InputError";
}

/** The engine could not get the memory that a call needed. That instance has stopped for good. */
export class OutOfMemoryError extends Error {
  override name = "OutOfMemoryError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
