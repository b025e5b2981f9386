// The JSON of files and links, read within the limits and with errors that name the line.
import type { JSONVisitor } from "jsonc-parser";
import { InputError } from "../errors.ts";
import { capitalised, formatCount } from "../format.ts";
import { LIMITS } from "../limits.ts";

/** Far deeper than any scene, and far short of what would overflow the stack of jsonc-parser, which recurses. */
const MAX_DEPTH = 200;

/** Parsing takes some 100 bytes a value, so a short link of nothing but brackets would take gigabytes. */
function hasMore(json: string, marks: string, limit: number): boolean {
  for (let at = 0, values = 0, quoted = false; at < json.length; at++) {
    const char = json.charAt(at);
    if (char === "\\") at++;
    else if (char === '"') quoted = !quoted;
    else if (!quoted && marks.includes(char) && ++values > limit) return true;
  }
  return false;
}

/** Throws for the first fault. JSON.parse gives no position, except in a message that each browser words differently. */
async function reportFault(json: string, subject: string): Promise<never> {
  const { visit, printParseErrorCode } = await import("jsonc-parser");
  const fail = (cause: string, line: number, column: number): never => {
    throw new InputError(`Line ${line + 1}: ${subject} is not valid JSON (${cause} at column ${column + 1}).`);
  };
  let depth = 0;
  const enter = (_offset: number, _length: number, line: number, column: number): void => {
    if (++depth > MAX_DEPTH) fail("brackets nested too deeply", line, column);
  };
  const leave = (): void => void depth--;
  const visitor: JSONVisitor = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onError(code, _offset, _length, line, column) {
      // "CommaExpected" becomes "comma expected".
      const words = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
      fail(words.toLowerCase(), line, column);
    },
  };
  visit(json, visitor, { disallowComments: true });
  throw new InputError(`${capitalised(subject)} is not valid JSON.`);
}

async function parseChecked(json: string, subject: string): Promise<unknown> {
  try {
    return JSON.parse(json);
  } catch {
    return reportFault(json, subject);
  }
}

export async function parseJson(json: string): Promise<unknown> {
  if (!hasMore(json, ",[{", LIMITS.values)) return parseChecked(json, "the scene");
  throw new InputError(`The scene has more than the limit of ${formatCount(LIMITS.values)} values.`);
}

/** A level editor's file has a number for each cell, so only its lists and objects are counted. */
export async function parseLevelJson(json: string, subject: string): Promise<unknown> {
  if (!hasMore(json, "[{", LIMITS.levelParts)) return parseChecked(json, subject);
  const limit = formatCount(LIMITS.levelParts);
  throw new InputError(`${capitalised(subject)} has more than the limit of ${limit} lists and objects.`);
}
