// A roguelike: sight is mutual, monsters hunt by one field and flee by another, and exploring is a third.
// To run it, copy this folder, `npm install vite` and Wayfield there, and start `npx vite`.
import { loadWayfield, type Point } from "wayfield";
import { dig, HEIGHT, type Thing, WIDTH } from "./dungeon.ts";
import { draw, listen } from "./screen.ts";

const [DEEPEST, FULL_HEALTH, TORCH] = [5, 20, 7];

const map = (await loadWayfield()).createMap(WIDTH, HEIGHT);
map.addTerrain({ name: "door", opaque: true });
map.addTerrain({ name: "grass", opaque: true });
const [hunting, exploring] = [map.field({ goals: [] }), map.field({ goals: [] })];
const fleeing = map.field({ goals: [], flee: 1.2 });

const hero = { x: 0, y: 0, health: FULL_HEALTH, gold: 0, depth: 0 };
const [visible, known] = [new Uint8Array(WIDTH * HEIGHT), new Uint8Array(WIDTH * HEIGHT)];
let things: Thing[] = [];
let news: string[] = [];

const cellOf = ({ x, y }: Point): number => y * WIDTH + x;
const monsters = (): Thing[] => things.filter(({ health }) => health > 0);
const monsterAt = (at: Point): Thing | undefined => monsters().find((other) => cellOf(other) === cellOf(at));
const inSight = (): Thing[] => monsters().filter((monster) => visible[cellOf(monster)]);
const isOver = (): boolean => hero.health <= 0 || hero.depth > DEEPEST;

function descend(): void {
  if (++hero.depth > DEEPEST) return void news.push(`You escape with ${hero.gold} gold. You win!`);
  things = dig(map, hero);
  known.fill(0);
  news.push(`You reach depth ${hero.depth} of ${DEEPEST}.`);
}

function look(): void {
  map.fieldOfView({ from: hero, radius: TORCH }, visible);
  for (const [cell, seen] of visible.entries()) known[cell] |= seen;
}

function attack(monster: Thing): void {
  monster.health -= 2;
  news.push(`You ${monster.health > 0 ? "hit" : "slay"} the ${monster.kind}.`);
  if (monster.health <= 0) Object.assign(monster, { kind: "gold", health: 0 });
}

function enter(at: Point): void {
  Object.assign(hero, { x: at.x, y: at.y });
  const found = things.filter((thing) => cellOf(thing) === cellOf(at));
  things = things.filter((thing) => !found.includes(thing));
  for (const { kind } of found) {
    if (kind === "gold") hero.gold += 10;
    if (kind === "potion") hero.health = Math.min(hero.health + 8, FULL_HEALTH);
    if (kind === "stairs") descend();
    else news.push(kind === "gold" ? "You find gold." : "You drink a potion.");
  }
}

/** What the hero sees can see the hero. A monster that is nearly dead runs until it is out of sight. */
function moveMonsters(): void {
  for (const field of [hunting, fleeing]) field.setGoals([hero]);
  for (const monster of monsters()) {
    const [seen, afraid] = [visible[cellOf(monster)] === 1, monster.health === 1];
    monster.awake = seen || (monster.awake && !afraid);
    const to = monster.awake && (afraid ? fleeing : hunting).next(monster);
    if (!to || monsterAt(to)) continue;
    if (cellOf(to) === cellOf(hero)) {
      hero.health -= monster.damage;
      news.push(`The ${monster.kind} hits you.`);
    } else Object.assign(monster, to);
  }
  if (hero.health <= 0) news.push("You die.");
}

function takeTurn(to: Point): void {
  const monster = monsterAt(to);
  if (monster) attack(monster);
  else enter(to);
  look();
  if (!isOver()) moveMonsters();
}

/** Towards the nearest unknown cell, or a little further for loot. The stairs are worth it once all else is done. */
function exploreStep(): Point | null {
  const goals = Float32Array.from(known, (isKnown) => (isKnown ? Number.POSITIVE_INFINITY : 0));
  for (const thing of things.filter((thing) => thing.health === 0 && known[cellOf(thing)]))
    goals[cellOf(thing)] = thing.kind === "stairs" ? 5000 : -50;
  exploring.setGoals(goals);
  return exploring.next(hero);
}

/** As near as the known ground allows. It goes round a monster, unless that is much further than through it. */
function travelStep(to: Point | Point[]): Point | undefined {
  const extra = Float32Array.from(known, (isKnown) => (isKnown ? 0 : Number.POSITIVE_INFINITY));
  for (const monster of inSight()) extra[cellOf(monster)] = 40;
  return map.path({ from: hero, to, extra, closest: true }).path[1];
}

let timer: ReturnType<typeof setTimeout> | undefined;

/** It takes the steps that `next` gives, until a monster is in sight or the level ends. */
function walk(next: () => Point | null | undefined, once = false): void {
  clearTimeout(timer);
  const [to, depth] = [!isOver() && next(), hero.depth];
  if (!to) return;
  news = [];
  takeTurn(to);
  draw(map, { hero, things, visible, known, news });
  if (!once && inSight().length === 0 && hero.depth === depth) timer = setTimeout(() => walk(next), 45);
}

/** A range of one step holds the moves that the rules allow, and the hero's own cell, which is to wait. */
function step(dx: number, dy: number): void {
  const range = map.range({ from: hero, budget: 14 });
  walk(() => range.cells.find(({ x, y }) => x === hero.x + dx && y === hero.y + dy), true);
}

/** Fights the nearest monster that is not running away, or else explores. */
function advance(): void {
  const brave = inSight().filter(({ health }) => health > 1);
  walk(brave.length > 0 ? () => travelStep(brave) : exploreStep, brave.length > 0);
}

listen({
  explore: advance,
  travel: (to) => (cellOf(to) === cellOf(hero) ? step(0, 0) : walk(() => travelStep(to))),
  step,
});
descend();
look();
draw(map, { hero, things, visible, known, news });
