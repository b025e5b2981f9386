// Marks an answer to "what does this cell cost?".
import { formatBrief } from "#wasm/format.ts";
import type { Marking } from "../../ui/Feedback.tsx";
import type { CostWorking } from "../../worker/protocol.ts";

const brief = (tenths: number): string => formatBrief(Math.round(tenths * 10) / 10);

/** An exact cost, such as 1.414..., may be given to one decimal. `answer` is in steps, and the cost in tenths. */
const matches = (answer: number, cost: number): boolean =>
  Math.abs(answer * 10 - cost) <= (Number.isInteger(cost) ? 1e-6 : 0.5);

/** `typed` is null to be shown the answer. A decimal comma is read as a point. */
export function markCost(typed: string | null, working: CostWorking | null): Marking {
  if (!working)
    return { outcome: "void", reason: "As the map is now, that cell has no cost. Reset the step to ask again." };
  const { rest, step, neighbour, estimate } = working;
  const cost = rest + step;
  const link = estimate === null ? "Its best step is to" : "It is reached from";
  const facts = neighbour
    ? `${link} ${neighbour.x}, ${neighbour.y}, which has ${brief(rest)}, and that step costs ${brief(step)}`
    : "Costs are counted from this very cell";
  const whole = neighbour ? `${facts}: ${brief(rest)} + ${brief(step)} = ${brief(cost)}.` : `${facts}, so it has 0.`;
  if (typed === null) return { outcome: "shown", reason: whole };

  if (!/^\s*(\d+[.,]?\d*|[.,]\d+)\s*$/.test(typed))
    return { outcome: "void", reason: "Type a number, such as 4 or 2.4." };
  const answer = Number(typed.replace(",", "."));
  if (matches(answer, cost)) return { outcome: "right", reason: whole };
  const slips: [number | null, string][] = [
    [rest, "That leaves out the step itself."],
    [estimate ? cost + estimate : null, "That includes the estimate of what is left."],
    [estimate || null, "That is the estimate of what is left."],
  ];
  const slip = slips.find(([value]) => value !== null && matches(answer, value))?.[1];
  return { outcome: "wrong", reason: `${slip ?? `That is too ${answer * 10 < cost ? "low" : "high"}.`} ${facts}.` };
}
