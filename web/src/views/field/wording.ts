// How a squad's progress is described to the user.
import type { SquadReport } from "#wasm/engine.ts";
import { formatCount, formatSteps } from "#wasm/format.ts";
import { TICKS_PER_SECOND } from "#wasm/names.ts";
import type { SceneSquad } from "#wasm/scene/schema.ts";

export function formatTicks(ticks: number): string {
  const tenths = Math.round((10 * ticks) / TICKS_PER_SECOND);
  const seconds = `${((tenths % 600) / 10).toFixed(1)}\u00a0s`;
  return tenths < 600 ? seconds : `${Math.floor(tenths / 600)}\u00a0min ${seconds}`;
}

/** What the grid costs. It can be the cheaper, chiefly since it prices a diagonal under √2. */
export function compareWithFree(stepped: number, free: number): string {
  const percent = free > 0 ? Math.round(1000 * (stepped / free - 1)) / 10 : 0;
  const difference = percent === 0 ? "the same" : `${Math.abs(percent)}% ${percent > 0 ? "more" : "less"}`;
  return `8-way ${formatSteps(stepped)}, ${difference}`;
}

export function compareJamTimes([avoiding, queueing]: [number, number]): string {
  const percent = Math.round(100 * (1 - avoiding / queueing));
  if (percent === 0) return "Avoiding jams makes no difference.";
  return percent > 0 ? `Avoiding jams saves ${percent}% of the time.` : `Avoiding jams takes ${-percent}% longer.`;
}

/** After an edit, the arrivals may be of another size of squad and the time of another map, so only a count is given. */
export function progressOf(
  { arrivals, clearedAt, moving }: SquadReport,
  { size, loop, flees }: SceneSquad,
  editedMidRun: boolean,
): string {
  if (flees) return `${formatCount(moving)} of ${formatCount(size)} running`;
  const count = formatCount(arrivals);
  if (loop) return `${count} arrived`;
  if (editedMidRun) return `${count} arrived, edited since the start`;
  return clearedAt === undefined
    ? `${count} of ${formatCount(size)} arrived`
    : `all ${count} arrived in ${formatTicks(clearedAt)}`;
}
