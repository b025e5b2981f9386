// Checking data from outside, with messages that name the cause.
import * as v from "valibot";
import { InputError } from "./errors.ts";
import { formatCount } from "./format.ts";

export const UINT32_MAX = 0xffff_ffff;

export function between(low: number, high: number, kind = "a number") {
  const message = `must be ${kind} from ${formatCount(low)} to ${formatCount(high)}`;
  return v.pipe(v.number(message), v.minValue(low, message), v.maxValue(high, message));
}

export function whole(low: number, high: number) {
  return v.pipe(between(low, high, "a whole number"), v.integer("must be a whole number"));
}

export function text(limit: number) {
  return v.optional(v.pipe(v.string(), v.maxLength(limit, `is longer than the limit of ${limit} characters`)), "");
}

export function list<Item extends v.GenericSchema>(item: Item, limit: number) {
  const message = `has more than the limit of ${formatCount(limit)} entries`;
  return v.pipe(v.array(v.unknown()), v.maxLength(limit, message), v.array(item));
}

export const flag = (initial: boolean) => v.optional(v.boolean(), initial);

function describe(issue: v.BaseIssue<unknown>): string {
  if (issue.type === "strict_object" && issue.expected === "never") return "is not known";
  if (issue.input === undefined) return "is missing";
  if (!issue.message.startsWith("Invalid")) return issue.message;
  return `should be ${issue.expected?.replaceAll(" | ", " or ")}, not ${issue.received.slice(0, 40)}`;
}

/** `subject` starts with "the": "the scene". `path` is null for a fault in the whole of it. */
export function faultIn(subject: string, path: string | null, problem: string): InputError {
  const place = path === null ? subject.replace("the", "The") : `In ${subject}, ${path.slice(0, 80)}`;
  return new InputError(`${place} ${problem}.`.replace(/\s+/g, " "));
}

export function parse<Schema extends v.GenericSchema>(
  subject: string,
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw faultIn(subject, v.getDotPath(result.issues[0]), describe(result.issues[0]));
}
