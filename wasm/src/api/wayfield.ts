import * as v from "valibot";
import { parse } from "../checks.ts";
import type { Engine } from "../engine.ts";
import { checkGraphSize, readGraph, withCostColumn } from "../graph/read.ts";
import type { Source } from "../level/level.ts";
import { openFile } from "../scene/file.ts";
import { makeScene } from "../scene/gate.ts";
import { sceneFromLink } from "../scene/link.ts";
import { textOf } from "../text.ts";
import { CONTENTS, RULES, SIZE } from "./arguments.ts";
import { Graph } from "./graph.ts";
import { checkRunning } from "./handle.ts";
import { GridMap } from "./map.ts";
import { type PuzzleOptions, type PuzzleSolution, solvePuzzle } from "./puzzle.ts";
import { GRAPH_OPTIONS, readArguments } from "./read-arguments.ts";
import type { ReadMapOptions, RuleOptions } from "./types.ts";

/** One instance of the engine. */
export class Wayfield {
  readonly #engine: Engine;
  readonly #decodeImage: Source["decodeImage"];

  /** @internal */
  constructor(engine: Engine, decodeImage?: Source["decodeImage"]) {
    this.#engine = engine;
    this.#decodeImage = decodeImage;
  }

  /** Plain land, with moves "8" and no wrap unless `rules` says otherwise. */
  createMap(width: number, height: number, rules: RuleOptions = {}): GridMap {
    checkRunning(this.#engine);
    const size = parse("the arguments of createMap()", SIZE, { width, height });
    const contents = { rules: parse("the rules", RULES, rules) };
    const map = this.#engine.blankMap(size.width, size.height, "plain");
    return new GridMap(this.#engine, makeScene(this.#engine, map, contents));
  }

  /** The contents of any map or scene file, as text, bytes or parsed JSON. Any guess is in the map's `notices`. */
  readMap(contents: string | Uint8Array | object, options?: ReadMapOptions): Promise<GridMap>;
  /** On its own, it can be passed to `Array.map()`. */
  readMap(contents: string | Uint8Array | object): Promise<GridMap>;
  async readMap(contents: string | Uint8Array | object, options: ReadMapOptions = {}): Promise<GridMap> {
    checkRunning(this.#engine);
    const { bytes, companion, levelOptions } = readArguments(contents, options);
    const source = { companion, advice: 'Give it in the option "files".', decodeImage: this.#decodeImage };
    const { scene, notices } = await openFile(this.#engine, bytes, source, levelOptions);
    return new GridMap(this.#engine, scene, notices);
  }

  /** A graph as text, an edge list, an adjacency matrix or dict, or DOT. `costColumn` chooses among several costs. */
  readGraph(contents: string | Uint8Array, options?: { costColumn?: string }): Promise<Graph>;
  /** On its own, it can be passed to `Array.map()`. */
  readGraph(contents: string | Uint8Array): Promise<Graph>;
  async readGraph(contents: string | Uint8Array, options: unknown = {}): Promise<Graph> {
    checkRunning(this.#engine);
    const given = parse("the contents given to readGraph()", CONTENTS, contents);
    checkGraphSize(given.length);
    const text = typeof given === "string" ? given : textOf(given);
    const { costColumn } = parse(
      "the options of readGraph()",
      GRAPH_OPTIONS,
      typeof options === "number" ? {} : options,
    );
    const read = await withCostColumn(costColumn, 'the option "costColumn"', (asking) => readGraph(text, asking));
    return new Graph(this.#engine, read);
  }

  /** Searches the 8-puzzle. `board` is nine tiles, row by row, with 0 for the gap. */
  solvePuzzle(board: string, options: PuzzleOptions = {}): PuzzleSolution {
    checkRunning(this.#engine);
    return solvePuzzle(this.#engine, board, options);
  }

  async readLink(link: string): Promise<GridMap> {
    checkRunning(this.#engine);
    return new GridMap(this.#engine, await sceneFromLink(this.#engine, parse("the link", v.string(), link)));
  }
}
