// The ratios of earlier runs, which are printed beside the new ones so that a loss is seen.
import { readFileSync, writeFileSync } from "node:fs";

const FILE = new URL("earlier.json", import.meta.url);
const RUNS_KEPT = 3;
/** Runs of one build differ by less than this factor. */
const NOISE = 1.2;

/** By "table | row | column": the recorded ratios, latest first, joined by commas. */
const recorded: Record<string, string> = JSON.parse(readFileSync(FILE, "utf8"));
const measured = new Map<string, string>();

/** A ratio and the earlier ones of its key. It is bold if it has moved from any of them, either way. */
export function withEarlier(key: string, ratio: string): string {
  measured.set(key, ratio);
  const earlier = recorded[key];
  if (earlier === undefined) return ratio;
  const changes = earlier.split(",").map((old) => Number(ratio) / Number(old));
  const moved = changes.some((change) => change > NOISE || change < 1 / NOISE);
  return `${moved ? `**${ratio}**` : ratio} (was ${earlier})`;
}

/** Adds this run's ratios to the file. */
export function recordRatios(): void {
  for (const [key, ratio] of measured)
    recorded[key] = [ratio, ...(recorded[key]?.split(", ") ?? [])].slice(0, RUNS_KEPT).join(", ");
  writeFileSync(FILE, `${JSON.stringify(recorded, Object.keys(recorded).sort(), 2)}\n`);
}
