// The JSON of files and links, read within the limits and with errors that name the line.
import type { JSONVisitor } from "jsonc-parser";
import { InputError } from "../errors.ts";
import { formatCount } from "../format.ts";
import { LIMITS } from "../limits.ts";

/** Far deeper than any scene, and far short of what would overflow the stack of jsonc-parser, which recurses. */
const MAX_DEPTH = 200;

/** Parsing takes some 100 bytes a value, so a short link of nothing but brackets would take gigabytes. */
function checkValueCount(json: string): void {
  for (let at = 0, values = 0, quoted = false; at < json.length; at++) {
    const char = json[at];
    if (char === "\\") at++;
    else if (char === '"') quoted = !quoted;
    else if (!quoted && (char === "," || char === "[" || char === "{") && ++values > LIMITS.values) {
      throw new InputError(`The scene has more than the limit of ${formatCount(LIMITS.values)} values.`);
    }
  }
}

/** Throws for the first fault. JSON.parse gives no position, except in a message that each browser words differently. */
async function reportFault(json: string): Promise<never> {
  const { visit, printParseErrorCode } = await import("jsonc-parser");
  const fail = (cause: string, line: number, column: number): never => {
    throw new InputError(`Line ${line + 1}: the scene is not valid JSON (${cause} at column ${column + 1}).`);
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
  throw new InputError("The scene is not valid JSON.");
}

export async function parseJson(json: string): Promise<unknown> {
  checkValueCount(json);
  try {
    return JSON.parse(json);
  } catch {
    return reportFault(json);
  }
}
