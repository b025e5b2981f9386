// From the time of each unit's search to the time of a crowd.
import { mean, sum } from "../statistics.ts";

interface CrowdTime {
  units: number;
  meanMs: number;
  leastMs: number;
  mostMs: number;
}

/** For crowds of 1, 2, 4 and so on, the measured units are split into as many crowds as they fill. */
export function crowdTimes(searchMs: number[]): CrowdTime[] {
  const times: CrowdTime[] = [];
  for (let units = 1; units <= searchMs.length; units *= 2) {
    const totals = Array.from({ length: Math.floor(searchMs.length / units) }, (_, crowd) =>
      sum(searchMs.slice(crowd * units, (crowd + 1) * units)),
    );
    times.push({ units, meanMs: mean(totals), leastMs: Math.min(...totals), mostMs: Math.max(...totals) });
  }
  return times;
}

/** The fewest units whose searches take longer, on average, than the field; null if more than were measured. */
export function crossingOf(fieldMs: number, searchMs: number[]): number | null {
  const units = Math.floor(fieldMs / mean(searchMs)) + 1;
  return units <= searchMs.length ? units : null;
}
