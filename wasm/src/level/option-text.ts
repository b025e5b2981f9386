// Options as users type them.
import type { TableHeader } from "../engine.ts";
import { InputError } from "../errors.ts";
import { quoted } from "../format.ts";

export const HEADERS = ["none", "row", "column", "both"] as const;

export function tableHeader(header: (typeof HEADERS)[number]): TableHeader {
  return { row: header === "row" || header === "both", column: header === "column" || header === "both" };
}

/** "0=plain,5=water". A maze's character may itself be a comma, a space or an equals sign. */
export function parseLegend(text: string): [part: string, terrain: string][] {
  const pairs = [...text.matchAll(/(.[^=]*)=([^,=]+)(?:,|$)/gy)];
  if (text === "" || pairs.reduce((length, [pair]) => length + pair.length, 0) < text.length) {
    throw new InputError(`A legend is like 0=plain,5=water, not ${quoted(text)}.`);
  }
  return pairs.map(([, part = "", terrain = ""]) => [part.trim() || part, terrain.trim()]);
}
