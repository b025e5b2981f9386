import * as v from "valibot";
import { parse } from "../checks.ts";
import type { Engine } from "../engine.ts";
import { checkGraphSize, readGraph } from "../graph/read.ts";
import { checkSize } from "../limits.ts";
import { openFile } from "../scene/file.ts";
import { makeScene } from "../scene/gate.ts";
import { sceneFromLink } from "../scene/link.ts";
import { CONTENTS, RULES, SIZE } from "./arguments.ts";
import { Graph } from "./graph.ts";
import { checkRunning } from "./handle.ts";
import { GridMap } from "./map.ts";
import type { Rules } from "./types.ts";

/** One instance of the engine. */
export class Wayfield {
  readonly #engine: Engine;

  /** @internal */
  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Plain land, with moves "8" and no wrap unless `rules` says otherwise. */
  createMap(width: number, height: number, rules: Partial<Rules> = {}): GridMap {
    checkRunning(this.#engine);
    const size = parse("the arguments of createMap()", SIZE, { width, height });
    const contents = { rules: parse("the rules", RULES, rules) };
    const map = this.#engine.blankMap(size.width, size.height, "plain");
    return new GridMap(this.#engine, makeScene(this.#engine, map, contents));
  }

  /** The contents of any map or scene file but an image, as text or bytes. */
  async readMap(contents: string | Uint8Array): Promise<GridMap> {
    checkRunning(this.#engine);
    const given = parse("the contents given to readMap()", CONTENTS, contents);
    // Before it is copied. Text takes at least as many bytes as it is long.
    checkSize(given.length, "The file");
    const bytes = typeof given === "string" ? new TextEncoder().encode(given) : new Uint8Array(given);
    const { scene, notices } = await openFile(this.#engine, bytes);
    return new GridMap(this.#engine, scene, notices);
  }

  /** A graph as text, a CSV edge list or DOT. */
  async readGraph(contents: string | Uint8Array): Promise<Graph> {
    checkRunning(this.#engine);
    const given = parse("the contents given to readGraph()", CONTENTS, contents);
    checkGraphSize(given.length);
    const text = typeof given === "string" ? given : this.#engine.decodeText(new Uint8Array(given));
    return new Graph(this.#engine, await readGraph(text));
  }

  async readLink(link: string): Promise<GridMap> {
    checkRunning(this.#engine);
    return new GridMap(this.#engine, await sceneFromLink(this.#engine, parse("the link", v.string(), link)));
  }
}
