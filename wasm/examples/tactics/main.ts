// A tactics skirmish: foes block, friends can be passed, a foe's side stops a move, and woods hide from archers.
// To run it, copy this folder, `npm install vite` and Wayfield there, and start `npx vite`.
import { loadWayfield, type Point, type Reach } from "wayfield";
import { createBoard, type Fighter } from "./board.ts";

const LEVEL = [
  "ff...~~..ff",
  "f..f.==...f",
  "..#..~~.#..",
  "...f.~~....",
  "===========",
  "....~~.f...",
  "..#.~~..#..",
  "f...==.f..f",
  "ff..~~...ff",
];
const TILES = { ".": "plain", "#": "wall", "~": "water", "=": "road", f: "forest" };
const KINDS = {
  knight: { health: 8, damage: 3, budget: 50, reach: 1 },
  guard: { health: 11, damage: 3, budget: 30, reach: 1 },
  archer: { health: 5, damage: 2, budget: 30, reach: 4 },
};

const map = (await loadWayfield()).createMap(11, 9, { moves: 4 });
map.addTerrain({ name: "forest", cost: 20, opaque: true });
map.updateTerrain("road", { cost: 8 });
map.addUnitType({ name: "knight", costs: { forest: 30 } });
map.addUnitType({ name: "guard", costs: { water: 30 } });
map.addUnitType({ name: "archer", costs: { forest: 10 } });
const tiles = Array.from(LEVEL.join(""), (symbol) => Object.keys(TILES).indexOf(symbol));
map.setCells(tiles, Object.values(TILES));
const cells = tiles.map((_, index) => ({ x: index % map.width, y: Math.floor(index / map.width) }));

let fighters = (["knight", "archer", "guard", "knight"] as const).flatMap((kind, rank): Fighter[] => [
  { ...KINDS[kind], kind, side: "blue", ready: true, x: kind === "archer" ? 0 : 1, y: [2, 3, 4, 6][rank] },
  { ...KINDS[kind], kind, side: "red", ready: false, x: kind === "archer" ? 10 : 9, y: [6, 5, 4, 2][rank] },
]);
// Red never wastes a blow, so the player starts with more.
for (const unit of fighters) if (unit.side === "blue") unit.health += 2;

const steps = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const foesOf = ({ side }: Fighter): Fighter[] => fighters.filter((other) => other.side !== side);
const canHit = ({ reach }: Fighter, from: Point, foe: Point): boolean =>
  steps(from, foe) <= reach && map.lineOfSight(from, foe);

function rangeOf(unit: Fighter): Reach {
  const [foes, friends] = [foesOf(unit), fighters.filter(({ side }) => side === unit.side)];
  const stopAt = cells.filter((at) => foes.some((foe) => steps(at, foe) === 1));
  return map.range({ from: unit, unit: unit.kind, budget: unit.budget, blocked: foes, passOnly: friends, stopAt });
}

/** The way to a cell, or to the cheapest place from which to hit the foe on it. It is empty if there is none. */
function pathFor(unit: Fighter, at: Point, range = rangeOf(unit)): Point[] {
  const foe = foesOf(unit).find((other) => steps(other, at) === 0);
  const end = foe ? range.cells.find((cell) => canHit(unit, cell, foe)) : at;
  return end ? range.pathTo(end) : [];
}

/** It moves, and then hits the foe at `aim`, or else the weakest that it can. */
async function act(unit: Fighter, path: Point[], aim: Point): Promise<void> {
  Object.assign(unit, path.at(-1), { ready: false });
  await board.move(unit, path);
  const inReach = foesOf(unit).filter((foe) => canHit(unit, unit, foe));
  const target = inReach.find((foe) => steps(foe, aim) === 0) ?? inReach.sort((a, b) => a.health - b.health)[0];
  if (!target) return;
  target.health -= unit.damage;
  fighters = fighters.filter(({ health }) => health > 0);
  await board.strike(unit, target);
}

/** It attacks the weakest that it can, or else goes as far as it can along a field that leads to all its foes. */
function actAlone(unit: Fighter): Promise<void> {
  const [range, foes] = [rangeOf(unit), foesOf(unit).sort((a, b) => a.health - b.health)];
  const prey = foes.find((foe) => pathFor(unit, foe, range).length > 0);
  if (prey) return act(unit, pathFor(unit, prey, range), prey);
  const field = map.field({ goals: foes, unit: unit.kind, within: 1 });
  const [best] = range.cells.map((at) => ({ at, cost: field.cost(at) ?? 1e9 })).sort((a, b) => a.cost - b.cost);
  field.dispose();
  return act(unit, range.pathTo(best.at), best.at);
}

/** Nobody is chosen while something moves, or once the battle is over. */
let chosen: Fighter | undefined;
let turn = "blue";

function choose(unit: Fighter): void {
  chosen = unit;
  const range = rangeOf(unit);
  const targets = foesOf(unit).filter((foe) => pathFor(unit, foe, range).length > 0);
  board.show(unit, range, targets);
  board.say(`Move your ${unit.kind}, or pick a ringed foe.`);
}

async function goOn(): Promise<void> {
  if (fighters.every(({ side }) => side === fighters[0].side))
    return board.say(fighters[0].side === "blue" ? "You win!" : "You lose.");
  if (!fighters.some(({ ready }) => ready)) {
    turn = turn === "blue" ? "red" : "blue";
    for (const unit of fighters) unit.ready = unit.side === turn;
  }
  const [next] = fighters.filter(({ ready }) => ready);
  if (turn === "blue") return choose(next);
  board.say("Red is moving.");
  await actAlone(next);
  return goOn();
}

async function pick(at: Point): Promise<void> {
  const [unit, friend] = [chosen, fighters.find((other) => other.ready && steps(other, at) === 0)];
  if (!unit) return;
  if (friend && friend !== unit) return choose(friend);
  const path = pathFor(unit, at);
  if (path.length === 0) return board.say("That is out of reach.");
  chosen = undefined;
  await act(unit, path, at);
  return goOn();
}

const board = createBoard(map, fighters, pick, (at) => (chosen ? pathFor(chosen, at) : []));
await goOn();
