// Files that came together. One is read, with the others at hand, and what it held is kept for its preview.
import type { Engine } from "#wasm/engine.ts";
import { InputError } from "#wasm/errors.ts";
import type { Level, ReadOptions } from "#wasm/level/level.ts";
import { findCompanion } from "#wasm/level/names.ts";
import type { AskedQuestion } from "#wasm/level/question.ts";
import { readLevel } from "#wasm/level/read.ts";
import { addDefaultUnits } from "#wasm/scene/default-units.ts";
import { formatOf, holdsScene, openFile } from "#wasm/scene/file.ts";
import { type Opened, sceneOfMap } from "#wasm/scene/opened.ts";
import { textOf } from "#wasm/text.ts";
import { bytesOf } from "./bytes.ts";

/** More files may join it under the same id. One that comes later takes the place of one with its name. */
export interface Batch {
  id: string;
  files: File[];
  /** Pasted text or a pasted picture has no name by which to know it again. */
  nameless: boolean;
}

export type Settings = Pick<ReadOptions, "level" | "header" | "answers">;

/** A fault comes with the questions that led to it, since another answer may mend it. */
export interface Reading {
  contents: Level | Opened | InputError;
  questions: AskedQuestion[];
}

/** For each format that names other files, what tells such a file from a tileset, a template or a separate level. */
const NAMING: Record<string, RegExp> = { ros: /./, tiled: /<map[\s>]|"layers"/, ldtk: /"layers"/, godot: /\[gd_scene/ };

/** An "extra" is a picture or a Tiled project. */
type Role = "naming" | "part" | "extra" | "other";

async function roleOf(engine: Engine, file: File): Promise<Role> {
  const bytes = await bytesOf(file);
  const format = formatOf(engine, bytes);
  const pattern = NAMING[format];
  if (pattern) return pattern.test(textOf(bytes)) ? "naming" : "part";
  return format === "image" || format === "pgm" || file.name.endsWith(".tiled-project") ? "extra" : "other";
}

/** The one file that names the others. An LDtk level may also come without its project, and with its images. */
export async function mainOf(engine: Engine, files: File[]): Promise<File> {
  const roles = files.length === 1 ? ["naming"] : await Promise.all(files.map((file) => roleOf(engine, file)));
  const wanted = roles.includes("naming") ? "naming" : "part";
  const [main, ...others] = files.filter((_, index) => roles[index] === wanted);
  if (main && others.length === 0) return main;
  throw new InputError("Choose one map or scene, with the files that it names and at most one .scen file.");
}

/** Whether files that are dropped on the preview of `main` are a newer version of it, or may be ones that it names. */
export async function belongWith(engine: Engine, main: File, dropped: File[]): Promise<boolean> {
  if (dropped.some(({ name }) => name === main.name)) return true;
  const [own, ...others] = await Promise.all([main, ...dropped].map((file) => roleOf(engine, file)));
  return (own === "naming" || own === "part") && others.every((role) => role === "part" || role === "extra");
}

async function contentsOf(engine: Engine, files: File[], name: string, options: ReadOptions): Promise<Level | Opened> {
  const named = files.toReversed().map((file): [string, File] => [file.name, file]);
  const companion = async (path: string) => {
    const file = findCompanion(named, path);
    return file && bytesOf(file);
  };
  const bytes = (await companion(name)) ?? new Uint8Array();
  if (holdsScene(formatOf(engine, bytes))) return openFile(engine, bytes);
  const graph = await (await import("#wasm/graph/file.ts")).readIfGraph(engine, bytes, options);
  if (graph) return (await import("./graph-file.ts")).sceneOfGraph(engine, graph, name);
  const level = await readLevel(engine, bytes, { name, companion }, options);
  if ("layers" in level) return level;
  const opened = sceneOfMap(engine, level, name);
  return { ...opened, scene: addDefaultUnits(engine, opened.scene) };
}

let kept: { id: string; key: string; reading: Promise<Reading> } | undefined;

export function read(engine: Engine, { id, files }: Batch, name: string, settings: Settings): Promise<Reading> {
  const { level, header, answers = {} } = settings;
  const readAfresh = async (): Promise<Reading> => {
    const asked = new Map<string, AskedQuestion>();
    const onAsk = (question: AskedQuestion): void => void asked.set(question.id, question);
    const contents = await contentsOf(engine, files, name, { level, header, answers, onAsk }).catch((error) => {
      if (error instanceof InputError) return error;
      throw error;
    });
    return { contents, questions: [...asked.values()] };
  };
  const key = JSON.stringify([files.length, level, header, answers]);
  if (kept?.id !== id || kept.key !== key) kept = { id, key, reading: readAfresh() };
  return kept.reading;
}
