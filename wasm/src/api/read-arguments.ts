// The arguments of readMap() and readGraph(), checked and put as the readers take them.
import * as v from "valibot";
import { faultIn, parse, whole } from "../checks.ts";
import { messageOf } from "../errors.ts";
import type { Bytes } from "../gzip.ts";
import type { Source } from "../level/level.ts";
import { findCompanion } from "../level/names.ts";
import { answersOf, GRIDS, HEADERS, parseLegend, tableHeader, VALUES } from "../level/option-text.ts";
import type { LevelOptions } from "../level/options.ts";
import { checkSize, LIMITS } from "../limits.ts";
import { CONTENTS, options } from "./arguments.ts";

const READ_OPTIONS = options({
  level: v.optional(v.string()),
  walls: v.optional(v.union([v.string(), v.array(v.string())], "must be a layer's name, or a list of them"), []),
  legend: v.optional(
    v.union([v.string(), v.record(v.string(), v.string())], "must give a terrain's name for each key"),
    {},
  ),
  header: v.optional(v.picklist(HEADERS)),
  values: v.optional(v.picklist(VALUES)),
  costs: v.optional(v.array(v.number())),
  grid: v.optional(v.picklist(GRIDS)),
  width: v.optional(whole(1, LIMITS.side)),
  files: v.optional(v.record(v.string(), CONTENTS), {}),
});

export const GRAPH_OPTIONS = options({ costColumn: v.optional(v.string()) });

function bytesOf(contents: string | Uint8Array): Bytes {
  // Before it is copied. Text takes at least as many bytes as it is long.
  checkSize(contents.length, "The file");
  return typeof contents === "string" ? new TextEncoder().encode(contents) : new Uint8Array(contents);
}

/** Parsed JSON is written out again, so that it meets the limits and the readers that its file would. */
function fileOf(contents: unknown): string | Uint8Array {
  const subject = "the contents given to readMap()";
  if (v.is(CONTENTS, contents)) return contents;
  if (Object.prototype.toString.call(contents) !== "[object Object]")
    throw faultIn(subject, null, "must be a string or a Uint8Array, or an object such as a parsed scene");
  try {
    return JSON.stringify(contents);
  } catch (error) {
    throw faultIn(subject, null, `cannot be written as JSON: ${messageOf(error).split("\n")[0]}`);
  }
}

export function readArguments(
  contents: unknown,
  given: unknown,
): { bytes: Bytes; companion: Source["companion"]; levelOptions: LevelOptions } {
  const bytes = bytesOf(fileOf(contents));
  // As the callback of Array.map(), it is given an index.
  const { files, walls, legend, header, values, costs, grid, ...rest } = parse(
    "the options of readMap()",
    READ_OPTIONS,
    typeof given === "number" ? {} : given,
  );
  return {
    bytes,
    async companion(path) {
      const file = findCompanion(Object.entries(files), path);
      return file === undefined ? undefined : bytesOf(file);
    },
    levelOptions: {
      ...rest,
      walls: [walls].flat(),
      legend: typeof legend === "string" ? parseLegend(legend) : Object.entries(legend),
      header: header && tableHeader(header),
      answers: { ...answersOf(values, costs), ...(grid && { grid }) },
      spell: (option) => `the option "${option}"`,
    },
  };
}
