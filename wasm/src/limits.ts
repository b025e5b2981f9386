import { InputError } from "./errors.ts";

export const LIMITS = {
  side: 4096,
  units: 50_000,
  colonySide: 1024,
  squads: 256,
  teams: 16,
  /** Of buildings, and of flags. */
  sites: 1024,
  buildingSide: 64,
  flagRadius: 64,
  fieldBudget: 1024 * 1024 * 1024,
  goals: 100_000,
  groups: 8,
  speed: 100,
  swimClass: 6,
  panes: 4,
  weight: 100,
  title: 120,
  note: 2000,
  /** In a scene's JSON. The largest scene has about 560,000. */
  values: 1_000_000,
  /** For a file, and for a gzip or a link once unpacked. */
  bytes: 64 * 1024 * 1024,
} as const;

export function checkSize(bytes: number, what: string): void {
  if (bytes > LIMITS.bytes) throw new InputError(`${what} is larger than the limit of 64 MB.`);
}
