// What is wrong with a graph's estimates, in words.
import type { EstimateReport } from "./graph.ts";

export function describeFaults({ inadmissible, inconsistent }: EstimateReport): Record<keyof EstimateReport, string[]> {
  return {
    inadmissible: inadmissible.map(({ node, h, trueCost }) => `h(${node}) = ${h}, but its true cost is ${trueCost}`),
    inconsistent: inconsistent.map(
      ({ from, to, cost, hFrom, hTo }) => `${from} to ${to} costs ${cost}, but h falls from ${hFrom} to ${hTo}`,
    ),
  };
}
