// The part of the gate that checks a scene's own rules. Each message names the rule at fault.
import type { Point } from "../engine.ts";
import { InputError } from "../errors.ts";
import { formatCount, quoted } from "../format.ts";
import { LIMITS } from "../limits.ts";
import { TERRAIN_SYMBOLS } from "../names.ts";
import { isBuiltIn, type SceneRules, terrainNames } from "./rules.ts";
import type { Scene } from "./schema.ts";

/** "1" is another way to write plain land. */
export const BUILT_IN_SYMBOLS = `${TERRAIN_SYMBOLS}1`;
/** These cannot be the keys of a table of costs in JavaScript. */
const RESERVED_NAMES = ["__proto__", "constructor", "prototype"];

function fail(subject: string, problem: string): never {
  throw new InputError(`${subject} ${problem}.`);
}

function checkRange(subject: string, what: string, value: number, highest: number, otherwise = ""): void {
  if (Number.isInteger(value) && value >= 1 && value <= highest) return;
  fail(subject, `has ${what} of ${value}, which must be a whole number from 1 to ${formatCount(highest)}${otherwise}`);
}

function checkCellCost(subject: string, what: string, cost: number | null): void {
  if (cost !== null) checkRange(subject, what, cost, LIMITS.cellCost, ", or null for no entry");
}

function checkName(kind: string, name: string, taken: string[]): void {
  if (name.trim() === "") fail(`A ${kind}`, "has no name");
  if (taken.includes(name)) fail(`Two ${kind}s`, `are named ${quoted(name)}`);
  if (RESERVED_NAMES.includes(name)) fail(`A ${kind}`, `cannot be named ${quoted(name)}`);
}

export function checkTerrains({ terrains }: Pick<SceneRules, "terrains">): void {
  for (const [index, { name, symbol, color, cost }] of terrains.entries()) {
    const [subject, earlier] = [`The terrain ${quoted(name)}`, terrains.slice(0, index)];
    if (isBuiltIn(name)) fail(subject, "has the name of a built-in one");
    checkName("terrain", name, terrainNames({ terrains: earlier }));
    const twin = earlier.find((other) => other.symbol === symbol);
    const hasSymbol = `has the symbol ${quoted(symbol)}`;
    if (!/^[!-~]$/.test(symbol)) fail(subject, `${hasSymbol}, which must be one ASCII letter, digit or sign`);
    if (BUILT_IN_SYMBOLS.includes(symbol)) fail(subject, `${hasSymbol}, which belongs to a built-in terrain`);
    if (twin) fail(subject, `${hasSymbol}, which ${quoted(twin.name)} has too`);
    if (!/^#[\da-f]{6}$/i.test(color)) fail(subject, `has the color ${quoted(color)}, which must be like "#3f7d4a"`);
    checkCellCost(subject, "a cost", cost);
  }
}

function checkUsualCosts({ terrainCosts }: SceneRules): void {
  for (const [name, cost] of Object.entries(terrainCosts)) {
    const subject = `The terrain ${quoted(name)}`;
    if (!isBuiltIn(name)) fail(subject, "is in terrainCosts, but is not built in");
    // Plain land is the unit of every cost, and wouldBlock(), challenges and sight rely on walls.
    if (name === "plain" || name === "wall")
      fail(subject, "keeps its cost. Add a terrain of your own, or give a unit type a cost for it");
    checkCellCost(subject, "a cost", cost);
  }
}

function checkUnitTypes(rules: SceneRules): void {
  const terrains = terrainNames(rules);
  const names = rules.unitTypes.map(({ name }) => name);
  for (const [index, { name, size, costs }] of rules.unitTypes.entries()) {
    const subject = `The unit type ${quoted(name)}`;
    checkName("unit type", name, names.slice(0, index));
    checkRange(subject, "a size", size, LIMITS.unitSize);
    for (const [terrain, cost] of Object.entries(costs)) {
      if (!terrains.includes(terrain)) fail(subject, `has a cost for ${quoted(terrain)}, which is not a terrain`);
      checkCellCost(subject, `a cost for ${quoted(terrain)}`, cost);
    }
  }
}

function checkPortals({ portals }: SceneRules, { width, height }: { width: number; height: number }): void {
  const isOnMap = ({ x, y }: Point): boolean =>
    [x, y].every(Number.isInteger) && x >= 0 && y >= 0 && x < width && y < height;
  for (const { from, to, cost } of portals) {
    const subject = `The portal from ${from.x}, ${from.y} to ${to.x}, ${to.y}`;
    if (!isOnMap(from) || !isOnMap(to)) fail(subject, `has an end outside the ${width} x ${height} map`);
    if (from.x === to.x && from.y === to.y) fail(subject, "leads to its own entrance");
    checkRange(subject, "a cost", cost, LIMITS.portalCost);
  }
}

export const hasColony = ({ buildings, flags, squads }: Pick<Scene, "squads" | "buildings" | "flags">): boolean =>
  buildings.length > 0 || flags.length > 0 || squads.some(({ role }) => role !== "marcher");

/** Why a scene cannot have free movement, if it has that and cannot. */
export function steppingFault(
  scene: Pick<Scene, "rules" | "challenge" | "squads" | "buildings" | "flags">,
): string | undefined {
  if (scene.rules.moves !== "free") return undefined;
  if (!hasColony(scene) && !scene.challenge) return undefined;
  return `A ${hasColony(scene) ? "colony" : "challenge"} needs moves 4, 8 or 8-cut, and not free.`;
}

export function checkStepping(scene: Parameters<typeof steppingFault>[0]): void {
  const fault = steppingFault(scene);
  if (fault) throw new InputError(fault);
}

export function checkRules(
  scene: SceneRules & Pick<Scene, "squads" | "search">,
  map: { width: number; height: number },
): void {
  checkTerrains(scene);
  checkUsualCosts(scene);
  checkUnitTypes(scene);
  checkPortals(scene, map);
  const typeOf = (subject: string, unit: string) =>
    scene.unitTypes.find(({ name }) => name === unit) ??
    fail(subject, `has the unit ${quoted(unit)}, which is not a unit type`);
  if (scene.search.unit) typeOf("The search", scene.search.unit);
  for (const { id, name, role, unit } of scene.squads.filter((squad) => squad.unit)) {
    const subject = `The squad ${name ? quoted(name) : id}`;
    const { size } = typeOf(subject, unit);
    if (size > 1 && role !== "marcher")
      fail(subject, `is of ${role}s, who have size 1, but ${quoted(unit)} has size ${size}`);
  }
}
