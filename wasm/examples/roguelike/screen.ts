// Shows the dungeon as a grid of characters, and reads the keys and the pointer. style.css gives the colours.
import type { GridMap, Point } from "wayfield";
import { HEIGHT, type Thing, WIDTH } from "./dungeon.ts";

interface Game {
  hero: Point & { health: number; gold: number; depth: number };
  things: Thing[];
  visible: Uint8Array;
  known: Uint8Array;
  news: string[];
}

interface Commands {
  step(dx: number, dy: number): void;
  travel(to: Point): void;
  explore(): void;
}

// biome-ignore format: a row for each sort
const GLYPHS: Record<string, string> = {
  plain: "·", door: "+", grass: '"',
  gold: "$", potion: "!", stairs: ">",
  rat: "r", goblin: "g", ogre: "O", hero: "@",
};
/** As they lie on the keyboard, round S. */
const LETTERS = ["KeyQ", "KeyW", "KeyE", "KeyA", "KeyS", "KeyD", "KeyZ", "KeyX", "KeyC"];
const ARROWS = ["Home", "ArrowUp", "PageUp", "ArrowLeft", "Period", "ArrowRight", "End", "ArrowDown", "PageDown"];

const find = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;
const pointOf = (cell: number): Point => ({ x: cell % WIDTH, y: Math.floor(cell / WIDTH) });
const cells = Array.from({ length: WIDTH * HEIGHT }, () =>
  find("#dungeon").appendChild(document.createElement("span")),
);

export function draw(map: GridMap, { hero, things, visible, known, news }: Game): void {
  for (const [index, cell] of cells.entries()) {
    const { x, y } = pointOf(index);
    // Loot is remembered, but monsters move.
    const here = things.filter((thing) => thing.x === x && thing.y === y && (visible[index] || thing.health === 0));
    const thing = here.find(({ health }) => health > 0) ?? here[0];
    const kind = x === hero.x && y === hero.y ? "hero" : (thing?.kind ?? map.get({ x, y }));
    cell.className = known[index] ? kind : "";
    if (known[index]) cell.dataset.sight = visible[index] ? "lit" : "remembered";
    else delete cell.dataset.sight;
    cell.classList.toggle("afraid", thing?.health === 1);
    cell.textContent = known[index] ? (GLYPHS[kind] ?? "") : "";
    cell.style.setProperty("--distance", String(Math.hypot(x - hero.x, y - hero.y)));
  }
  find("#health").textContent = String(Math.max(hero.health, 0));
  find("#gold").textContent = String(hero.gold);
  if (news.length > 0) find("[role=status]").textContent = news.join(" ");
}

export function listen({ step, travel, explore }: Commands): void {
  for (const [index, cell] of cells.entries()) cell.onclick = () => travel(pointOf(index));
  find("#explore").onclick = explore;
  find("#restart").onclick = () => location.reload();
  addEventListener("keydown", (event) => {
    const place = Math.max(LETTERS.indexOf(event.code), ARROWS.indexOf(event.code));
    if (event.ctrlKey || event.metaKey || event.altKey || (place < 0 && event.code !== "KeyO")) return;
    event.preventDefault();
    if (place < 0) explore();
    else step((place % 3) - 1, Math.floor(place / 3) - 1);
  });
}
