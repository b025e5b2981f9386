// What a map shares with its fields and pathfinders.
import * as v from "valibot";
import { parse } from "../checks.ts";
import type { Engine, Point, World } from "../engine.ts";
import { InputError } from "../errors.ts";
import { checkRules } from "../scene/check-rules.ts";
import { checkHexagons } from "../scene/hex-rules.ts";
import { gameRulesOf, moverOf, terrainNames } from "../scene/rules.ts";
import type { Scene } from "../scene/schema.ts";
import { worldOf } from "../scene/world.ts";
import { argumentsOn, isOn, type MapArguments } from "./arguments.ts";
import { Handle } from "./handle.ts";
import type { CostOptions, MoverOptions } from "./types.ts";

/** Who a field or a path is for. */
export interface Traveller {
  /** Its present index, whatever its unit type is now called. `owner` is for the error if that type is gone. */
  mover(owner: string): number;
  /** Our own copy. */
  extra?: Float32Array<ArrayBuffer>;
  /** Likewise, for one path. */
  blocked?: Point[];
}

export class MapState {
  readonly engine: Engine;
  readonly world: Handle<World>;
  readonly schemas: MapArguments;
  readonly width: number;
  readonly height: number;
  /** Its cells are as they were read: the present ones are in the world. */
  scene: Scene;
  terrainNames: string[];
  /** One for each unit type, which lasts through a change of its name or index. */
  typeKeys: object[];
  readonly #travellers = new WeakMap<Point[], Traveller>();

  constructor(engine: Engine, scene: Scene) {
    this.engine = engine;
    this.scene = scene;
    this.width = scene.map.width;
    this.height = scene.map.height;
    this.schemas = argumentsOn(scene.map);
    this.terrainNames = terrainNames(scene);
    this.typeKeys = scene.unitTypes.map(() => ({}));
    this.world = new Handle(engine, "map", () => worldOf(engine, scene));
  }

  /** The schema runs only to word the error, since hot calls cannot afford it. */
  point(subject: string, at: Point): Point {
    return isOn(this, at) ? at : parse(subject, this.schemas.point, at);
  }

  cell(subject: string, at: Point): number {
    const { x, y } = this.point(subject, at);
    return y * this.width + x;
  }

  /** Puts lists of points in the engine's scratch memory, one after another, for the next call to read. */
  handOver(...lists: Point[][]): void {
    const pairs = this.engine.intScratch(2 * lists.reduce((count, list) => count + list.length, 0));
    let index = 0;
    for (const list of lists) {
      for (const { x, y } of list) {
        pairs[index++] = x;
        pairs[index++] = y;
      }
    }
  }

  /** Its index among the names. */
  terrain(subject: string, terrain: string, names = this.terrainNames): number {
    const index = names.indexOf(terrain);
    return index >= 0
      ? index
      : names.indexOf(parse(subject, v.object({ terrain: v.picklist(names) }), { terrain }).terrain);
  }

  mover({ swim = 0, unit }: MoverOptions): number {
    return moverOf(this.scene, { swim, unit });
  }

  /** It lasts through changes of the unit types, and of the caller's array. */
  traveller(who: CostOptions): Traveller {
    const [index, extra] = [this.mover(who), who.extra?.slice()];
    const first = this.scene.unitTypes.findIndex(({ name }) => name === who.unit);
    const key = this.typeKeys[first];
    const mover = (owner: string): number => {
      const now = key ? this.typeKeys.indexOf(key) : first;
      if (key && now < 0) throw new InputError(`The unit type of this ${owner} has been removed.`);
      return index + now - first;
    };
    return { mover, extra };
  }

  /** Notes who a path is for and what it keeps out of, and returns it. */
  foundFor(traveller: Traveller, path: Point[], blocked?: Point[]): Point[] {
    if (blocked?.length) this.#travellers.set(path, { ...traveller, blocked: blocked.map(({ x, y }) => ({ x, y })) });
    else if (traveller.extra || traveller.mover("path") !== 0) this.#travellers.set(path, traveller);
    return path;
  }

  travellerOf(path: Point[]): Traveller {
    return this.#travellers.get(path) ?? this.traveller({});
  }

  /** Nothing changes unless the rules pass the gate. */
  changeRules(parts: Partial<Scene>): void {
    const next = { ...this.scene, ...parts };
    checkRules(next, this);
    checkHexagons({ ...next, map: this });
    this.world.live.setGameRules(gameRulesOf(next));
    this.scene = next;
    this.terrainNames = terrainNames(next);
  }
}
