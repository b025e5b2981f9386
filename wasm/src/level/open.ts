// Opens a map with no preview: options take its place.
import type { Engine } from "../engine.ts";
import { InputError } from "../errors.ts";
import type { Bytes } from "../gzip.ts";
import { LIMITS } from "../limits.ts";
import { makeScene } from "../scene/gate.ts";
import { contentsOfMarkers, type Opened, sceneOfMap, titleOfFile } from "../scene/opened.ts";
import { textOf } from "../text.ts";
import type { Level, Source } from "./level.ts";
import { MissingFileError } from "./names.ts";
import { GRIDS } from "./option-text.ts";
import { applyOptions, checkOptions, type LevelOptions } from "./options.ts";
import { UnansweredError } from "./question.ts";
import { levelOfTypedGrid, readLevel } from "./read.ts";

export { checkOptions };

function sceneOfLevel(engine: Engine, level: Level, source: Source, options: LevelOptions, asked: string[]): Opened {
  checkOptions(options, level, asked);
  const { map, starts, goals, terrains, notices } = applyOptions(engine, level, options, asked);
  const scene = makeScene(engine, map, {
    ...contentsOfMarkers(starts, goals),
    rules: { moves: level.moves },
    terrains,
    title: titleOfFile(source.name ?? ""),
  });
  const layers = level.layers.map(({ name }) => name).filter(Boolean);
  return { scene, imported: true, notices, levels: level.levels, layers };
}

/** Of a table that opens as a map, but may be meant as a graph. A plain 0 and 1 is seldom that, unless it has names. */
async function graphNotices(bytes: Bytes, { header, reading }: Level): Promise<string[]> {
  if (!header || bytes.length > LIMITS.graphText) return [];
  const chance = await (await import("../graph/read.ts")).graphInTable(textOf(bytes));
  return chance === "named matrix" || (chance === "matrix" && reading)
    ? ["The table may be a graph's adjacency matrix. To search that, give wayfield path two nodes, or use readGraph()."]
    : [];
}

export async function openMap(engine: Engine, bytes: Bytes, source: Source, options: LevelOptions): Promise<Opened> {
  const asked: string[] = [];
  const read = await readLevel(engine, bytes, source, { ...options, onAsk: ({ id }) => asked.push(id) }).catch(
    (error) => {
      if (error instanceof UnansweredError && error.question.id === "values")
        throw new InputError(
          `${error.message} If the numbers are not weights, set ${options.spell?.("values") ?? "values"} to walls.`,
        );
      if (error instanceof UnansweredError && error.question.id === "grid")
        throw new InputError(
          `${error.message} Set ${options.spell?.("grid") ?? "grid"} to one of ${GRIDS.join(", ")}.`,
        );
      throw error instanceof MissingFileError && source.advice
        ? new InputError(`${error.message} ${source.advice}`)
        : error;
    },
  );
  if ("layers" in read) {
    const opened = sceneOfLevel(engine, read, source, options, asked);
    return { ...opened, notices: [...opened.notices, ...(await graphNotices(bytes, read))] };
  }
  if (options.legend?.length && engine.formatOf(bytes) === "grid") {
    return sceneOfLevel(engine, levelOfTypedGrid(read), source, options, asked);
  }
  checkOptions(options);
  return sceneOfMap(engine, read, source.name ?? "");
}
