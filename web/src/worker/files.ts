// Reading and writing scenes. Nothing here touches the open one.

import { transfer } from "comlink";
import { type Engine, type RawLevel, type Terrain, unwrap } from "#wasm/engine.ts";
import type { Bytes } from "#wasm/gzip.ts";
import { checkSize } from "#wasm/limits.ts";
import { addDefaultUnits } from "#wasm/scene/default-units.ts";
import { formatOf, type Opened, openFile, sceneToJson, titleOfFile, unpack } from "#wasm/scene/file.ts";
import { makeScene } from "#wasm/scene/gate.ts";
import { captureStep, type StepScene, sceneOfStep } from "#wasm/scene/lesson.ts";
import { sceneFromLink, sceneToLink } from "#wasm/scene/link.ts";
import type { LessonStep, Scene } from "#wasm/scene/schema.ts";
import { worldOf } from "#wasm/scene/world.ts";
import type { Picture } from "./frames.ts";
import { rawLevelOfImage } from "./images.ts";
import { movingAiLosses } from "./losses.ts";
import { Workspace } from "./workspace.ts";

/** A matrix or an image, which needs the user's word before it is a map. */
export interface PendingLevel {
  kind: "level";
  level: RawLevel;
  image: boolean;
  title: string;
  notices: string[];
}

/** The whole map, small, and what stands on it. */
export interface ScenePreview {
  picture: Picture;
  plan: Omit<Scene, "map">;
}

async function bytesOf(file: Blob): Promise<Bytes> {
  checkSize(file.size, "The file");
  return unpack(new Uint8Array(await file.arrayBuffer()));
}

export class Files {
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  blankScene(width: number, height: number, fill: Terrain): Scene {
    return addDefaultUnits(this.#engine, makeScene(this.#engine, this.#engine.blankMap(width, height, fill)));
  }

  /** A file that cannot be read holds none: opening it as a map will say why. */
  async holdsQueries(file: Blob): Promise<boolean> {
    const bytes = await bytesOf(file).catch(() => new Uint8Array());
    return formatOf(this.#engine, bytes) === "queries";
  }

  /** Whatever a user brings. */
  async readAny(file: Blob, name: string): Promise<({ kind: "scene" } & Opened) | PendingLevel> {
    const bytes = await bytesOf(file);
    const title = titleOfFile(name);
    if (formatOf(this.#engine, bytes) === "image")
      return { kind: "level", level: await rawLevelOfImage(this.#engine, bytes), image: true, title, notices: [] };
    const { scene, imported, notices, level } = await openFile(this.#engine, bytes, name);
    if (level) return { kind: "level", level, image: false, title, notices };
    return { kind: "scene", scene: imported ? addDefaultUnits(this.#engine, scene) : scene, imported, notices };
  }

  /** With no preview, and nothing added: for the site's own examples. */
  async readFile(file: Blob, name: string): Promise<Opened> {
    return openFile(this.#engine, await bytesOf(file), name);
  }

  sceneOfLevel(level: RawLevel, width: number, height: number, title: string): Scene {
    const map = unwrap(this.#engine.mapOfRawLevel(level, width, height));
    return addDefaultUnits(this.#engine, makeScene(this.#engine, map, { title }));
  }

  async previewLevel(level: RawLevel, width: number, height: number): Promise<ImageBitmap> {
    const map = unwrap(this.#engine.mapOfRawLevel(level, width, height));
    const { bitmap } = await this.#overviewOf(makeScene(this.#engine, map));
    return transfer(bitmap, [bitmap]);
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

  sceneOfStep(steps: LessonStep[], index: number): StepScene {
    return sceneOfStep(this.#engine, steps, index);
  }

  readLink(link: string): Promise<Scene> {
    return sceneFromLink(this.#engine, link);
  }

  writeFile(scene: Scene): string {
    return `${sceneToJson(this.#engine, scene, 1)}\n`;
  }

  writeMovingAi(scene: Scene): string {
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
