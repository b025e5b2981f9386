import * as v from "valibot";
import { parse, whole } from "../checks.ts";
import type { Engine } from "../engine.ts";
import { LIMITS } from "../limits.ts";
import { openFile } from "../scene/file.ts";
import { makeScene } from "../scene/gate.ts";
import { sceneFromLink } from "../scene/link.ts";
import { GridMap } from "./map.ts";
import type { Rules } from "./types.ts";

const side = whole(1, LIMITS.side);
const contentsSchema = v.union([v.string(), v.instance(Uint8Array)], "must be a string or a Uint8Array");

/** One instance of the engine. */
export class Wayfield {
  readonly #engine: Engine;

  /** @internal */
  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Plain land, with moves "8" and no wrap unless `rules` says otherwise. */
  createMap(width: number, height: number, rules: Partial<Rules> = {}): GridMap {
    const size = parse("In the arguments of createMap()", v.object({ width: side, height: side }), { width, height });
    return new GridMap(
      this.#engine,
      makeScene(this.#engine, this.#engine.blankMap(size.width, size.height, "plain"), { rules }),
    );
  }

  /** The contents of any map or scene file but an image, as text or bytes. */
  async readMap(contents: string | Uint8Array): Promise<GridMap> {
    const given = parse("In the contents given to readMap()", contentsSchema, contents);
    const { scene, notices } = await openFile(
      this.#engine,
      typeof given === "string" ? new TextEncoder().encode(given) : new Uint8Array(given),
    );
    return new GridMap(this.#engine, scene, notices);
  }

  async readLink(link: string): Promise<GridMap> {
    return new GridMap(this.#engine, await sceneFromLink(this.#engine, parse("In the link", v.string(), link)));
  }
}
