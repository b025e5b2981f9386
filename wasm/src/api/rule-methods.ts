import * as v from "valibot";
import { faultIn, parse, whole } from "../checks.ts";
import { InputError } from "../errors.ts";
import { formatCount, quoted } from "../format.ts";
import { LIMITS } from "../limits.ts";
import { cellsWithout, freeSymbol, withTerrain, withUnitType, withUsualCost } from "../scene/rule-edits.ts";
import { isBuiltIn, terrainBytes } from "../scene/rules.ts";
import type { SceneTerrain } from "../scene/schema.ts";
import { CHANGES, COST_CHANGE, OWN_TERRAIN, PORTAL, UNIT_TYPE } from "./arguments.ts";
import { EngineObject } from "./disposable.ts";
import type { MapState } from "./map-state.ts";
import type { OwnTerrain, Portal, TerrainName, UnitType } from "./types.ts";

function appended<Item>(items: Item[], item: Item, limit: number, what: string): Item[] {
  if (items.length >= limit) throw new InputError(`A map holds at most ${formatCount(limit)} ${what}.`);
  return [...items, item];
}

function named<Item extends { name: string }>(items: Item[], name: string, what: string): Item {
  const given = parse(`the name of the ${what}`, v.string(), name);
  const item = items.find((other) => other.name === given);
  if (!item) throw new InputError(`The map has no ${what} of its own named ${quoted(given)}.`);
  return item;
}

/** The part of a map that holds a game's own rules. A call that throws changes nothing. */
export abstract class MapWithRules extends EngineObject {
  readonly #map: MapState;

  /** @internal */
  constructor(map: MapState) {
    super();
    this.#map = map;
  }

  /** The names of the built-in terrains, and then of the map's own. */
  get terrains(): string[] {
    this.#map.world.check();
    return [...this.#map.terrainNames];
  }

  get ownTerrains(): Required<OwnTerrain>[] {
    return structuredClone(this.#scene.terrains);
  }

  get unitTypes(): Required<UnitType>[] {
    return structuredClone(this.#scene.unitTypes);
  }

  get portals(): Required<Portal>[] {
    return structuredClone(this.#scene.portals);
  }

  addTerrain(terrain: OwnTerrain): void {
    const added = this.#terrainOf("the terrain given to addTerrain()", terrain);
    this.#map.changeRules({
      terrains: appended(this.#scene.terrains, added, LIMITS.ownTerrains, "terrains of its own"),
    });
  }

  /**
   * A door opens and closes by a change of its cost. Of a built-in terrain only the cost can change, and that of water
   * is for units that do not swim.
   */
  updateTerrain(name: TerrainName, changes: Partial<OwnTerrain>): void {
    const subject = "the changes given to updateTerrain()";
    if (isBuiltIn(name)) {
      const { cost, ...others } = parse(subject, CHANGES, changes);
      const [other] = Object.keys(others);
      if (other !== undefined)
        throw faultIn(subject, other, `cannot be set, since ${name} is built in. Use addTerrain() for one of your own`);
      const given = parse(subject, COST_CHANGE, { cost }).cost;
      if (given !== undefined) this.#map.changeRules(withUsualCost(this.#scene, name, given));
      return;
    }
    const next = this.#terrainOf(subject, {
      ...named(this.#scene.terrains, name, "terrain"),
      ...parse(subject, CHANGES, changes),
    });
    this.#map.changeRules(withTerrain(this.#scene, name, next));
  }

  /** Its cells become plain land. */
  removeTerrain(name: string): void {
    const { engine, world, width, height } = this.#map;
    named(this.#scene.terrains, name, "terrain");
    const { terrain } = engine.replaceOwnTerrains(world.live.data(), terrainBytes(cellsWithout(this.#scene, name)));
    world.live.paste({ layer: "terrain", area: { x: 0, y: 0, width, height }, values: new Uint16Array(terrain) });
    this.#map.changeRules(withTerrain(this.#scene, name));
  }

  addUnitType(type: UnitType): void {
    const added = parse("the type given to addUnitType()", UNIT_TYPE, type);
    this.#map.changeRules({ unitTypes: appended(this.#scene.unitTypes, added, LIMITS.unitTypes, "unit types") });
    this.#map.typeKeys.push({});
  }

  /** `costs`, if it is given, replaces the whole table. */
  updateUnitType(name: string, changes: Partial<UnitType>): void {
    const subject = "the changes given to updateUnitType()";
    const next = parse(subject, UNIT_TYPE, {
      ...named(this.#scene.unitTypes, name, "unit type"),
      ...parse(subject, CHANGES, changes),
    });
    this.#map.changeRules(withUnitType(this.#scene, name, next));
  }

  /** Its fields and pathfinders throw from then on, and the scene's squads of it go by their speeds. */
  removeUnitType(name: string): void {
    const index = this.#scene.unitTypes.indexOf(named(this.#scene.unitTypes, name, "unit type"));
    this.#map.changeRules(withUnitType(this.#scene, name));
    this.#map.typeKeys.splice(index, 1);
  }

  /** Returns its index in `portals`. */
  addPortal(portal: Portal): number {
    const added = parse("the portal given to addPortal()", PORTAL, portal);
    this.#map.changeRules({ portals: appended(this.#scene.portals, added, LIMITS.portals, "portals") });
    return this.#scene.portals.length - 1;
  }

  updatePortal(index: number, changes: Partial<Portal>): void {
    const subject = "the changes given to updatePortal()";
    const { portals } = this.#scene;
    const next = parse(subject, PORTAL, { ...portals[this.#portalIndex(index)], ...parse(subject, CHANGES, changes) });
    this.#map.changeRules({ portals: portals.with(index, next) });
  }

  /** The portals after it move down by one. */
  removePortal(index: number): void {
    this.#map.changeRules({ portals: this.#scene.portals.toSpliced(this.#portalIndex(index), 1) });
  }

  get #scene(): MapState["scene"] {
    this.#map.world.check();
    return this.#map.scene;
  }

  #portalIndex(index: number): number {
    if (this.#scene.portals.length === 0) throw new InputError("The map has no portals.");
    return parse("the portal's index", whole(0, this.#scene.portals.length - 1), index);
  }

  #terrainOf(subject: string, given: unknown): SceneTerrain {
    const terrain = parse(subject, OWN_TERRAIN, given);
    return { ...terrain, symbol: terrain.symbol ?? freeSymbol(this.#scene, terrain.name) };
  }
}
