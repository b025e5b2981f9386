// How the skirmish looks: a button for each cell, and a piece for each fighter. style.css does the painting.
import type { GridMap, Point, Reach } from "wayfield";

export interface Fighter extends Point {
  kind: "knight" | "guard" | "archer";
  side: "blue" | "red";
  health: number;
  damage: number;
  /** For one move, in tenths of a step on plain land. */
  budget: number;
  /** How many steps away it can hit. */
  reach: number;
  ready: boolean;
}

export interface Board {
  show(chosen: Fighter, range: Reach, targets: Fighter[]): void;
  move(unit: Fighter, path: Point[]): Promise<void>;
  strike(unit: Fighter, target: Fighter): Promise<void>;
  say(text: string): void;
}

const GLYPHS = { knight: "♞", guard: "♜", archer: "➶" };
const find = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;
const placed = ({ x, y }: Point): { translate: string } => ({ translate: `${x * 100}% ${y * 100}%` });
const add = (tag: string, className: string): HTMLElement =>
  find("#board").appendChild(Object.assign(document.createElement(tag), { className }));

export function createBoard(
  map: GridMap,
  fighters: Fighter[],
  pick: (at: Point) => void,
  pathTo: (at: Point) => Point[],
): Board {
  const drawPath = (path: Point[]): void =>
    find("polyline").setAttribute("points", path.map(({ x, y }) => `${x + 0.5},${y + 0.5}`).join(" "));
  const cells = Array.from({ length: map.width * map.height }, (_, index) => {
    const at = { x: index % map.width, y: Math.floor(index / map.width) };
    const cell = add("button", map.get(at));
    cell.ariaLabel = `${at.x}, ${at.y}: ${map.get(at)}`;
    cell.onclick = () => pick(at);
    cell.onpointerenter = cell.onfocus = () => drawPath(pathTo(at));
    return cell;
  });
  const pieces = new Map(fighters.map((unit) => [unit, add("div", `piece ${unit.side}`)]));
  const pieceOf = (unit: Fighter): HTMLElement => pieces.get(unit) as HTMLElement;

  function show(chosen?: Fighter, range?: Reach, targets: Fighter[] = []): void {
    drawPath([]);
    for (const cell of cells) delete cell.dataset.cost;
    for (const [index, { x, y }] of range?.cells.entries() ?? [])
      cells[y * map.width + x].dataset.cost = String((range?.costs[index] ?? 0) / 10);
    for (const [unit, piece] of pieces) {
      const idle = unit.side === "blue" && !unit.ready ? "spent" : "";
      const state = unit === chosen ? "chosen" : targets.includes(unit) ? "target" : idle;
      Object.assign(piece.dataset, { glyph: GLYPHS[unit.kind], health: unit.health, state });
      Object.assign(piece.style, placed(unit));
      piece.hidden = unit.health <= 0;
    }
  }

  find("#restart").onclick = () => location.reload();
  return {
    show,
    async move(unit, path) {
      show();
      await pieceOf(unit).animate(path.map(placed), 110 * path.length).finished;
    },
    async strike(unit, target) {
      const missile = unit.reach > 1 ? add("div", "arrow") : undefined;
      const flight = missile
        ? [unit, target]
        : [unit, { x: (unit.x + target.x) / 2, y: (unit.y + target.y) / 2 }, unit];
      await (missile ?? pieceOf(unit)).animate(flight.map(placed), 240).finished;
      missile?.remove();
      await pieceOf(target).animate({ filter: ["brightness(3)", "none"], scale: [1, 0.9, 1] }, 200).finished;
      show();
    },
    say(text) {
      find("[role=status]").textContent = text;
    },
  };
}
