// What a map shares with its fields and pathfinders.
import * as v from "valibot";
import { parse } from "../checks.ts";
import type { ClassHandle, Engine, Point, World } from "../engine.ts";
import { InputError } from "../errors.ts";
import { checkRules } from "../scene/check-rules.ts";
import { gameRulesOf, moverOf, terrainNames, unitTypeOf } from "../scene/rules.ts";
import type { Scene } from "../scene/schema.ts";
import { worldOf } from "../scene/world.ts";
import { argumentsOn, type MapArguments } from "./arguments.ts";
import { Handle } from "./handle.ts";
import type { MoverOptions } from "./types.ts";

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
  readonly #pathMovers = new WeakMap<Point[], MoverOptions>();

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
    const [x, y] = [at?.x, at?.y];
    const onMap = Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < this.width && y < this.height;
    return onMap ? at : parse(subject, this.schemas.point, at);
  }

  cell(subject: string, at: Point): number {
    const { x, y } = this.point(subject, at);
    return y * this.width + x;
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

  /** Notes who a path is for, and returns it. */
  foundFor({ swim, unit }: MoverOptions, path: Point[]): Point[] {
    if (swim || unit) this.#pathMovers.set(path, { swim, unit });
    return path;
  }

  moverOfPath(path: Point[]): MoverOptions {
    return this.#pathMovers.get(path) ?? {};
  }

  /** Nothing changes unless the rules pass the gate. */
  changeRules(parts: Partial<Scene>): void {
    const next = { ...this.scene, ...parts };
    checkRules(next, this);
    this.world.live.setGameRules(gameRulesOf(next));
    this.scene = next;
    this.terrainNames = terrainNames(next);
  }
}

/** An object of the engine that is made for one mover. It is made again if its unit type's index changes. */
export class MoverHandle<T extends ClassHandle> {
  readonly #map: MapState;
  readonly #create: (mover: number) => Handle<T>;
  readonly #name: string;
  readonly #typeKey: object | undefined;
  #typeIndex: number;
  #mover: number;
  #handle: Handle<T>;

  constructor(map: MapState, name: string, mover: number, create: (world: World, mover: number) => T) {
    this.#map = map;
    this.#name = name;
    this.#create = (current) => new Handle(map.engine, name, () => create(map.world.live, current));
    const type = unitTypeOf(map.scene, mover);
    this.#typeIndex = type ? map.scene.unitTypes.indexOf(type) : -1;
    this.#typeKey = map.typeKeys[this.#typeIndex];
    this.#mover = mover;
    this.#handle = this.#create(mover);
  }

  get live(): T {
    const object = this.#handle.live;
    this.#map.world.check();
    return this.#typeKey && this.#map.typeKeys[this.#typeIndex] !== this.#typeKey
      ? this.#follow(this.#typeKey)
      : object;
  }

  dispose(): void {
    this.#handle.dispose();
  }

  #follow(key: object): T {
    const index = this.#map.typeKeys.indexOf(key);
    if (index < 0) throw new InputError(`The unit type of this ${this.#name} has been removed.`);
    this.#mover += index - this.#typeIndex;
    this.#typeIndex = index;
    this.#handle.dispose();
    this.#handle = this.#create(this.#mover);
    return this.#handle.live;
  }
}
