// The MAP operand, and the options that several commands share.
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { getSystemErrorMap } from "node:util";
import type { Engine } from "../src/engine.ts";
import { InputError, messageOf } from "../src/errors.ts";
import type { Bytes } from "../src/gzip.ts";
import type { Source } from "../src/level/level.ts";
import { decodeInNode } from "../src/level/node-image.ts";
import { answersOf, GRIDS, HEADERS, parseLegend, tableHeader, VALUES } from "../src/level/option-text.ts";
import { checkOptions, type LevelOptions } from "../src/level/options.ts";
import { checkSize, LIMITS } from "../src/limits.ts";
import { ALGORITHMS, algorithmInfo, GRID_HEURISTICS, MOVES, TIE_BREAKS } from "../src/names.ts";
import { openFile } from "../src/scene/file.ts";
import { checkHexagons } from "../src/scene/hex-rules.ts";
import { sceneFromLink } from "../src/scene/link.ts";
import type { Opened } from "../src/scene/opened.ts";
import { withPlacedWalls } from "../src/scene/played.ts";
import type { Pane, Scene } from "../src/scene/schema.ts";
import { DEFAULT_PANE } from "../src/scene/search.ts";
import { type Arguments, notify, type Options } from "./command.ts";
import { findBeside } from "./companions.ts";

export const RULE_OPTIONS: Options = {
  moves: ["M", `${MOVES.join(", ")} (default: the file's own, else 8)`],
  diagonal: ["10..20", "a diagonal's cost, in tenths of a straight step (default: the file's own, else 14)"],
  wrap: ["", "join opposite edges"],
  swim: ["0..6", "swim class (default: the file's own, else 0)"],
  unit: ["NAME", "one of the scene's unit types, in place of a swim class"],
};

/** Every command that reads a map takes these. */
export const LEVEL_OPTIONS: Options = {
  level: ["NAME", "the level of an LDtk project (default: the first)"],
  walls: ["LAYER", "its filled cells are walls, and nothing is guessed; give it again for more"],
  legend: ["K=T,...", "a terrain for each value, tile, colour or layer, such as 0=plain,5=water"],
  header: ["H", `the labels of a table: ${HEADERS.join(", ")} (default: a guess)`],
  values: [VALUES.join("|"), "what a table's numbers or a picture's greys are (default: a guess)"],
  costs: ["DARK,LIGHT", "read a picture as weights, from its darkest pixel to its lightest"],
  grid: ["G", `the cells of a Godot scene without its tile set: ${GRIDS.join(", ")}`],
  width: ["N", "scale a picture to this many cells across"],
};

export const SEARCH_OPTIONS: Options = {
  algorithm: ["A", `${ALGORITHMS.join(", ")} (default: astar)`],
  heuristic: ["H", GRID_HEURISTICS.join(", ")],
  weight: ["W", "for the algorithm weighted, which it implies (default: 1.5)"],
  "tie-break": ["T", TIE_BREAKS.join(", ")],
};

/** Runs `work`, and puts the path in front of whatever goes wrong with it. */
export async function atPath<T>(path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const system =
      error instanceof Error && "errno" in error ? getSystemErrorMap().get(Number(error.errno)) : undefined;
    if (!system && !(error instanceof InputError)) throw error;
    throw new InputError(`${path.slice(0, 200)}: ${system?.[1] ?? messageOf(error)}`);
  }
}

/** /dev/stdin is not opened by name, which fails when it is a socket, as it is under a program that Node.js starts. */
const isStandardInput = (path: string): boolean => path === "-" || path === "/dev/stdin";

let lastRead: { path: string; bytes: Bytes } | undefined;

/** It can be asked again for the same path, although a pipe can be read only once. */
export async function readBytes(path: string): Promise<Bytes> {
  if (lastRead?.path === path) return lastRead.bytes;
  if (!isStandardInput(path)) checkSize((await stat(path)).size, "The file");
  // A pipe has no size to check first, so the size is checked again as it is read.
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of isStandardInput(path) ? process.stdin : createReadStream(path)) {
    size += chunk.length;
    checkSize(size, "The file");
    chunks.push(chunk);
  }
  lastRead = { path, bytes: Buffer.concat(chunks) };
  return lastRead.bytes;
}

export const isLink = (source: string): boolean => /^https?:\/\/|#scene=/.test(source);

function levelOptionsOf(args: Arguments): LevelOptions {
  const header = args.choice("header", HEADERS);
  const grid = args.choice("grid", GRIDS);
  return {
    level: args.text("level"),
    walls: args.all("walls"),
    legend: args.all("legend").flatMap(parseLegend),
    header: header && tableHeader(header),
    width: args.number("width", 1, LIMITS.side),
    answers: {
      ...answersOf(args.choice("values", VALUES), args.text("costs")?.split(",").map(Number)),
      ...(grid && { grid }),
    },
    spell: (option) => `--${option}`,
  };
}

function sourceAt(path: string): Source {
  const companion = async (named: string): Promise<Bytes | undefined> => {
    const found = isStandardInput(path) ? undefined : await findBeside(path, named).catch(() => undefined);
    return found ? atPath(named, () => readBytes(found)) : undefined;
  };
  return { name: basename(path), companion, advice: "Put it in the same folder.", decodeImage: decodeInNode };
}

/** What is in a file or link. It prints the notices. */
export async function openMap(engine: Engine, args: Arguments, source = args.operand(0)): Promise<Opened> {
  const options = levelOptionsOf(args);
  if (isLink(source)) {
    checkOptions(options);
    return { scene: await sceneFromLink(engine, source), imported: false, notices: [] };
  }
  const opened = await atPath(source, async () => openFile(engine, await readBytes(source), sourceAt(source), options));
  opened.notices.forEach(notify);
  return opened;
}

/** The scene in a file or link, as the screen shows it, with the rules that the options give. */
export async function loadScene(engine: Engine, args: Arguments, source = args.operand(0)): Promise<Scene> {
  const moves = args.choice("moves", MOVES);
  const diagonal = args.number("diagonal", LIMITS.cheapestDiagonal, LIMITS.dearestDiagonal);
  const swim = args.number("swim", 0, LIMITS.swimClass);
  const scene = withPlacedWalls(engine, (await openMap(engine, args, source)).scene);
  const ruled = {
    ...scene,
    rules: {
      diagonal: diagonal ?? scene.rules.diagonal,
      moves: moves ?? scene.rules.moves,
      wrap: args.has("wrap") || scene.rules.wrap,
    },
    search: {
      ...scene.search,
      swim: swim ?? scene.search.swim,
      unit: args.text("unit") ?? (swim === undefined ? scene.search.unit : ""),
    },
  };
  checkHexagons(ruled);
  return ruled;
}

/** If `takesFormula`, the heuristic is left for the caller. */
export function paneOf(args: Arguments, { takesFormula = false } = {}): Pane {
  const weight = args.number("weight", 1, LIMITS.weight, "number");
  const chosen = args.choice("algorithm", ALGORITHMS) ?? "astar";
  const algorithm = chosen === "astar" && weight !== undefined ? "weighted" : chosen;
  if (weight !== undefined && !algorithmInfo(algorithm).usesWeight)
    throw new InputError(`--weight does not apply to ${algorithm}.`);
  return {
    ...DEFAULT_PANE,
    algorithm,
    heuristic: (takesFormula ? undefined : args.choice("heuristic", GRID_HEURISTICS)) ?? DEFAULT_PANE.heuristic,
    weight: weight ?? DEFAULT_PANE.weight,
    tieBreak: args.choice("tie-break", TIE_BREAKS) ?? DEFAULT_PANE.tieBreak,
  };
}
