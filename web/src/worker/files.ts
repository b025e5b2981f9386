// Reading and writing scenes. Nothing here touches the open one.
import type { Engine, Terrain } from "#wasm/engine.ts";
import { checkSize } from "#wasm/limits.ts";
import { type Opened, openFile, sceneToJson } from "#wasm/scene/file.ts";
import { makeScene } from "#wasm/scene/gate.ts";
import { sceneFromLink, sceneToLink } from "#wasm/scene/link.ts";
import type { Scene } from "#wasm/scene/schema.ts";
import { furnish } from "./furnish.ts";

export class Files {
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  blankScene(width: number, height: number, fill: Terrain): Scene {
    return furnish(this.#engine, makeScene(this.#engine, this.#engine.blankMap(width, height, fill)));
  }

  async readFile(file: Blob, name: string): Promise<Opened> {
    checkSize(file.size, "The file");
    const opened = await openFile(this.#engine, new Uint8Array(await file.arrayBuffer()), name);
    return opened.imported ? { ...opened, scene: furnish(this.#engine, opened.scene) } : opened;
  }

  readLink(link: string): Promise<Scene> {
    return sceneFromLink(this.#engine, link);
  }

  writeFile(scene: Scene): string {
    return `${sceneToJson(this.#engine, scene, 1)}\n`;
  }

  writeLink(scene: Scene, base: string): Promise<string> {
    return sceneToLink(this.#engine, scene, base);
  }
}
