// Opens a map with no preview: options take its place.
import type { Engine } from "../engine.ts";
import { InputError } from "../errors.ts";
import type { Bytes } from "../gzip.ts";
import { makeScene } from "../scene/gate.ts";
import { contentsOfMarkers, type Opened, sceneOfMap, titleOfFile } from "../scene/opened.ts";
import type { Level, Source } from "./level.ts";
import { MissingFileError } from "./names.ts";
import { applyOptions, checkOptions, type LevelOptions } from "./options.ts";
import { levelOfTypedGrid, readLevel } from "./read.ts";

export { checkOptions };

function sceneOfLevel(engine: Engine, level: Level, source: Source, options: LevelOptions): Opened {
  checkOptions(options, level);
  const { map, starts, goals, terrains, notices } = applyOptions(engine, level, options);
  const scene = makeScene(engine, map, {
    ...contentsOfMarkers(starts, goals),
    terrains,
    title: titleOfFile(source.name ?? ""),
  });
  const layers = level.layers.map(({ name }) => name).filter(Boolean);
  return { scene, imported: true, notices, levels: level.levels, layers };
}

export async function openMap(engine: Engine, bytes: Bytes, source: Source, options: LevelOptions): Promise<Opened> {
  const read = await readLevel(engine, bytes, source, options).catch((error) => {
    throw error instanceof MissingFileError && source.advice
      ? new InputError(`${error.message} ${source.advice}`)
      : error;
  });
  if ("layers" in read) return sceneOfLevel(engine, read, source, options);
  if (options.legend?.length && engine.formatOf(bytes) === "grid") {
    return sceneOfLevel(engine, levelOfTypedGrid(read), source, options);
  }
  checkOptions(options);
  return sceneOfMap(engine, read, source.name ?? "");
}
