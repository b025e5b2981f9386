// The JSON of files and links, read within the limits and with errors that name the line.
import { InputError, messageOf } from "../errors.ts";
import { formatCount } from "../format.ts";
import { LIMITS } from "../limits.ts";

/** How many characters V8 quotes before a token that it did not expect. */
const QUOTED_BEFORE = 10;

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

/** V8 gives a position, or else quotes the text around it. Firefox names the line itself. */
function positionOf(cause: string, json: string): number | undefined {
  const given = /at position (\d+)/.exec(cause)?.[1];
  if (given) return Number(given);
  const around = /, \.{3}"(.*)"(\.{3})? is not valid JSON/s.exec(cause)?.[1];
  return around ? json.indexOf(around) + QUOTED_BEFORE : undefined;
}

function lineAt(position: number, text: string): number {
  let line = 1;
  for (let at = 0; at < position; at++) if (text[at] === "\n" || (text[at] === "\r" && text[at + 1] !== "\n")) line++;
  return line;
}

export function parseJson(json: string): unknown {
  checkValueCount(json);
  try {
    return JSON.parse(json);
  } catch (error) {
    const cause = messageOf(error);
    const position = positionOf(cause, json);
    const opening = position === undefined ? "The" : `Line ${lineAt(position, json)}: the`;
    throw new InputError(`${opening} scene is not valid JSON (${cause.replace(/\s+/g, " ")}).`);
  }
}
