// Options as users type them.
import type { TableHeader } from "../engine.ts";
import { InputError } from "../errors.ts";
import { quoted } from "../format.ts";
import { LIMITS } from "../limits.ts";
import { HEX_MOVES } from "../plane.ts";

export const HEADERS = ["none", "row", "column", "both"] as const;

export function tableHeader(header: (typeof HEADERS)[number]): TableHeader {
  return { row: header === "row" || header === "both", column: header === "column" || header === "both" };
}

export const VALUES = ["walls", "weights"] as const;

/** What the cells of a Godot scene can be said to be, in its own coordinates. */
export const GRIDS = ["square", ...HEX_MOVES] as const;

/** What a reader would ask about a table or a grey picture. `costs` are of its darkest pixel and its lightest. */
export function answersOf(values?: (typeof VALUES)[number], costs?: number[]): Record<string, string> {
  if (!costs) return values ? { values } : {};
  if (costs.length !== 2 || !costs.every((cost) => cost >= LIMITS.lightestCell && cost <= LIMITS.heaviestCell))
    throw new InputError("The costs must be two numbers from 0.001 to 1,000,000, for the darkest and the lightest.");
  return { values: values ?? "weights", darkest: String(costs[0]), lightest: String(costs[1]) };
}

/** "0=plain,5=water". A maze's character may itself be a comma, a space or an equals sign. */
export function parseLegend(text: string): [part: string, terrain: string][] {
  const pairs = [...text.matchAll(/(.[^=]*)=([^,=]+)(?:,|$)/gy)];
  if (text === "" || pairs.reduce((length, [pair]) => length + pair.length, 0) < text.length) {
    throw new InputError(`A legend is like 0=plain,5=water, not ${quoted(text)}.`);
  }
  return pairs.map(([, part = "", terrain = ""]) => [part.trim() || part, terrain.trim()]);
}
