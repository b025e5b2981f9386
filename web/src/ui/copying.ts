export const NOT_COPIED = "The browser would not copy it. Select the text and copy it by hand.";

/** Returns what to tell the user. */
export async function copyText(name: string, text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return `${name} copied.`;
  } catch {
    return NOT_COPIED;
  }
}
