// Where a row's goal goes among the user's own.
import type { Goal, Point } from "#wasm/engine.ts";
import { LIMITS } from "#wasm/limits.ts";
import type { Drawing } from "../../../worker/protocol.ts";

/** A goal that the user has since moved is a new object, and so theirs. */
const placed = new WeakSet<Goal>();

/**
 * A search ends at any goal of its group, so this one needs a group to itself, which no squad marches to. It replaces
 * the last row's goal and no other. Returns null if there is no room.
 */
export function placeGoal(
  scene: Pick<Drawing, "goals" | "squads">,
  at: Point,
): { goals: Goal[]; group: number } | null {
  const marchedTo = new Set(scene.squads.filter(({ role }) => role === "marcher").map(({ group }) => group));
  const kept = scene.goals.filter((goal) => !placed.has(goal) || marchedTo.has(goal.group));
  const taken = new Set([...marchedTo, ...kept.map(({ group }) => group)]);
  let group = 0;
  while (taken.has(group)) group++;
  if (group >= LIMITS.groups || kept.length >= LIMITS.goals) return null;

  const goal = { at, group };
  placed.add(goal);
  return { goals: [...kept, goal], group };
}
