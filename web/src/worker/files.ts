// Reading and writing scenes. Nothing here touches the open one.

import { transfer } from "comlink";
import type { Engine, Moves, Terrain } from "#wasm/engine.ts";
import { InputError } from "#wasm/errors.ts";
import type { ReadGraph } from "#wasm/graph/builder.ts";
import { isHex } from "#wasm/plane.ts";
import { addDefaultUnits } from "#wasm/scene/default-units.ts";
import { formatOf, openFile, sceneToJson } from "#wasm/scene/file.ts";
import { makeScene } from "#wasm/scene/gate.ts";
import { captureStep, isInAStep, type StepScene, sceneOfStep } from "#wasm/scene/lesson.ts";
import { cellsInLink, sceneFromLink, sceneToLink } from "#wasm/scene/link.ts";
import type { Opened } from "#wasm/scene/opened.ts";
import type { LessonStep, Scene } from "#wasm/scene/schema.ts";
import { worldOf } from "#wasm/scene/world.ts";
import type { Batch } from "./batch.ts";
import { bytesOf } from "./bytes.ts";
import type { Picture } from "./frames.ts";
import type { Brought, LevelRequest } from "./importing.ts";
import type { FilePreview, Update } from "./level-preview.ts";
import { movingAiLosses } from "./losses.ts";
import { Workspace } from "./workspace.ts";

/** The whole map, small, and what stands on it. */
export interface ScenePreview {
  picture: Picture;
  plan: Omit<Scene, "map">;
}

const loadImporting = () => import("./importing.ts");

export class Files {
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  blankScene(width: number, height: number, fill: Terrain, moves: Moves = "8"): Scene {
    return addDefaultUnits(
      this.#engine,
      makeScene(this.#engine, this.#engine.blankMap(width, height, fill), { rules: { moves } }),
    );
  }

  /**
   * A file too damaged to be recognised goes by its name, so that the reader of queries says what is wrong with it. One
   * that cannot be read holds none: opening it as a map will say why.
   */
  async holdsQueries(file: File): Promise<boolean> {
    const bytes = await bytesOf(file).catch(() => new Uint8Array());
    const format = formatOf(this.#engine, bytes);
    // "grid" is what no other format claims.
    return format === "queries" || (format === "grid" && /\.scen(\.gz)?$/i.test(file.name));
  }

  /** Whatever a user brings: one file, or a level with the files that it names. */
  async readAny(batch: Batch): Promise<Brought> {
    return (await loadImporting()).readAny(this.#engine, batch);
  }

  /** `contents` is text, an edge list or DOT. Its notices include any guess at the start and the goal. */
  async readGraph(contents: string | Blob): Promise<ReadGraph> {
    const given = contents instanceof Blob ? await bytesOf(contents) : contents;
    return (await import("./graph-file.ts")).graphWithNotices(given);
  }

  /** With no preview, and nothing added: for the site's own examples. */
  async readFile(file: Blob, name: string): Promise<Opened> {
    return openFile(this.#engine, await bytesOf(file), { name });
  }

  /** What a file would open as. It has a picture if that is a map. */
  async previewFile(request: LevelRequest): Promise<FilePreview> {
    const made = await (await loadImporting()).importFile(this.#engine, request);
    if (made.kind === "scene") return { kind: "scene", questions: made.questions, notices: made.notices };
    if (made.kind !== "level") return made;
    const { bitmap } = await this.#overviewOf(made.scene);
    return transfer(
      { kind: "level", questions: made.questions, level: { ...made.preview, bitmap, moves: made.scene.rules.moves } },
      [bitmap],
    );
  }

  async sceneOfFile(request: LevelRequest): Promise<{ scene: Scene; update?: Update }> {
    const made = await (await loadImporting()).importFile(this.#engine, request);
    if (made.kind === "level") return { scene: addDefaultUnits(this.#engine, made.scene), update: made.preview.update };
    if (made.kind === "scene") return { scene: made.scene };
    throw new InputError(made.kind === "missing" ? `${made.file} is missing.` : made.message);
  }

  /** Whether files that are dropped on the preview of `main` should join it. */
  async belongWith(main: File, dropped: File[]): Promise<boolean> {
    return (await loadImporting()).belongWith(this.#engine, main, dropped);
  }

  /** `contents` is a scene or its link. No field is built, so a large map takes little longer than reading it. */
  async previewScene(contents: Scene | string): Promise<ScenePreview> {
    const scene = typeof contents === "string" ? await this.readLink(contents) : contents;
    const { map: _map, ...plan } = scene;
    const picture = await this.#overviewOf(scene);
    return transfer({ picture, plan }, [picture.bitmap]);
  }

  #overviewOf(scene: Scene): Promise<Picture> {
    const workspace = new Workspace(this.#engine, scene);
    return workspace.overview().finally(() => workspace.dispose());
  }

  captureStep(scene: Scene): Pick<LessonStep, "setup" | "map"> {
    return captureStep(this.#engine, scene);
  }

  isInAStep(scene: Scene): boolean {
    return isInAStep(this.#engine, scene);
  }

  sceneOfStep(steps: LessonStep[], index: number): StepScene {
    return sceneOfStep(this.#engine, steps, index);
  }

  cellsInLink(link: string): number {
    return cellsInLink(this.#engine, link);
  }

  readLink(link: string, onProgress?: (done: number) => void): Promise<Scene> {
    return sceneFromLink(this.#engine, link, onProgress);
  }

  writeFile(scene: Scene): string {
    return `${sceneToJson(this.#engine, scene, 1)}\n`;
  }

  writeMovingAi(scene: Scene): string {
    if (isHex(scene.rules.moves))
      throw new InputError("A Moving AI map cannot hold hexagons. Save the scene, or use 8-way moves.");
    const world = worldOf(this.#engine, scene);
    const text = this.#engine.movingAiText(world);
    world.delete();
    return text;
  }

  movingAiLosses(scene: Scene): string[] {
    return movingAiLosses(this.#engine, scene);
  }

  writeLink(scene: Scene, base: string): Promise<string> {
    return sceneToLink(this.#engine, scene, base);
  }
}
