// The diagram look: plain cells with rulers, as in a textbook. Numbers keep the middle and the top of a cell, costs
// and names its foot, and arrows its edges, so that nothing lies over anything else.
import type { Point, Rect } from "#wasm/engine.ts";
import { formatBrief } from "#wasm/format.ts";
import { ARROWS, PLAIN_COST } from "#wasm/names.ts";
import { terrainOfCell } from "#wasm/scene/rules.ts";
import { clamp } from "../../ui/clamp.ts";
import type { Size } from "../../ui/size.ts";
import { type Board, DETAIL } from "../../worker/protocol.ts";
import { isAsked } from "../asking.ts";
import { type Camera, paneSize, sight } from "../camera.ts";
import { DIAGRAM, INK, PAPER, terrainLook } from "../palette.ts";
import type { Cells, Tiling } from "../tiling.ts";
import type { Pen } from "./pen.ts";
import { canvasSurface, type Surface } from "./surface.ts";

const ARROW_SIGNS = { "^": "↑", ">": "→", v: "↓", "<": "←" };
/** A hexagon narrows towards its foot, which is this many cells wide. */
const HEX_FOOT = 0.62;
const RULER_STEPS = [1, 2, 5, 10];

/** A frame round a cell, with a name in its foot. */
export interface Tag {
  at: Point;
  name: string;
  colour: string;
}

export interface Numbered {
  at: Point;
  middle: string;
  corners?: [left: string, right: string];
}

interface Page extends Size {
  camera: Camera;
  /** Those in sight. */
  cells: Rect;
  colour: string;
}

function* cellsOf({ area }: Board): Generator<[at: Point, index: number]> {
  for (let index = 0; index < area.width * area.height; index++)
    yield [{ x: area.x + (index % area.width), y: area.y + Math.floor(index / area.width) }, index];
}

export class Diagram {
  readonly #surface: Surface;
  readonly #page: Page;
  readonly #side: number;
  readonly #tiling: Tiling;

  constructor(surface: Surface, page: Page) {
    this.#surface = surface;
    this.#page = page;
    this.#side = page.camera.cellSize;
    this.#tiling = page.camera.tiling;
  }

  #onPage({ x, y }: Point): Point {
    const { left, top } = this.#page.camera;
    return { x: (x - left) * this.#side, y: (y - top) * this.#side };
  }

  /** As Tiling.within(). */
  #place(at: Point, right = 0.5, down = 0.5): Point {
    return this.#onPage(this.#tiling.within(at, right, down));
  }

  #corners(cells: Cells): Point[] {
    return this.#tiling.outline(cells).map((corner) => this.#onPage(corner));
  }

  /** The paper, and the colour of each cell's ground. */
  ground(board: Board | null | undefined): void {
    const { width, height, cells, colour } = this.#page;
    this.#surface.rect(0, 0, width + 1, height + 1, colour);
    this.fill(cells, PAPER);
    if (!board) return;
    for (const [at, index] of cellsOf(board)) {
      const terrain = terrainOfCell(board.cells.terrain[index] ?? 0);
      const blocked = board.costs[index] === 0;
      if (terrain === "water") this.fill(at, blocked ? DIAGRAM.deepWater : DIAGRAM.water);
      else if (blocked) this.fill(at, terrain === "wall" ? DIAGRAM.wall : DIAGRAM.barred);
      else if (terrain !== "plain") this.fill(at, `${terrainLook(terrain).colour}40`);
    }
  }

  fill(cells: Cells, colour: string): void {
    const [{ x, y }, { width = 1, height = 1 }] = [this.#onPage(cells), cells];
    if (this.#tiling.isHex) this.#surface.polygon(this.#corners(cells), colour);
    else this.#surface.rect(x, y, width * this.#side, height * this.#side, colour);
  }

  /** Just inside the cell. */
  outline(at: Point, colour: string): void {
    const width = clamp(this.#side * 0.04, 1.5, 4);
    const [middle, share] = [this.#place(at), 1 - width / this.#side];
    const inset = (corner: number, centre: number): number => centre + (corner - centre) * share - 0.5;
    const corners = this.#corners(at).map(({ x, y }) => ({ x: inset(x, middle.x), y: inset(y, middle.y) }));
    this.#surface.line([...corners, ...corners.slice(0, 1)], colour, width);
  }

  /** Through the middles of cells. */
  line(cells: Point[], colour: string): void {
    if (cells.length > 1)
      this.#surface.line(
        cells.map((at) => this.#place(at)),
        `${colour}70`,
        3,
      );
  }

  #cellLines(): void {
    const [surface, side, { cells }] = [this.#surface, this.#side, this.#page];
    if (this.#tiling.isHex) {
      // Neighbours differ in row or column, so these outlines hold every side, in far fewer strokes than there are cells.
      const strips = [cells];
      for (let x = cells.x + 1; x < cells.x + cells.width; x += 2) strips.push({ ...cells, x, width: 1 });
      for (let y = cells.y + 1; y < cells.y + cells.height; y += 2) strips.push({ ...cells, y, height: 1 });
      for (const corners of strips.map((strip) => this.#corners(strip)))
        surface.line([...corners, ...corners.slice(0, 1)], DIAGRAM.line, 1);
      return;
    }
    const corner = this.#onPage(cells);
    for (let x = 0; x <= cells.width; x++)
      surface.rect(Math.round(corner.x + x * side) - 1, corner.y, 1, cells.height * side, DIAGRAM.line);
    for (let y = 0; y <= cells.height; y++)
      surface.rect(corner.x, Math.round(corner.y + y * side) - 1, cells.width * side, 1, DIAGRAM.line);
  }

  /** The lines between cells, and each cell's foot: its tags from the left, then its cost. It goes over their colours. */
  grid(board: Board | null | undefined, tags: Tag[]): void {
    const surface = this.#surface;
    const legible = this.#side >= DETAIL.searchTotals;
    const side = this.#side * (this.#tiling.isHex ? HEX_FOOT : 1);
    const footOf = (at: Point): Point => {
      const { x, y } = this.#place(at, 0.5, 1);
      return { x: x - side / 2, y };
    };
    const foot = legible ? clamp(this.#side * 0.22, 9, 24) : this.#side * 0.2;
    const notes = board ? notesOf(board) : [];
    for (const { at, colour } of notes) {
      const { x, y } = footOf(at);
      surface.rect(x, y - foot, side, foot, colour);
    }

    this.#cellLines();
    for (const { at, colour } of tags.toReversed()) this.outline(at, colour);
    if (!legible) return;

    const size = clamp(foot * 0.64, 8.5, 15);
    const taken = new Map<string, number>();
    const takenAt = ({ x, y }: Point): number => taken.get(`${x},${y}`) ?? 0;
    for (const { at, name, colour } of tags) {
      const [{ x, y }, left] = [footOf(at), takenAt(at)];
      const lettering = { size, weight: 700, colour: colour === INK ? PAPER : INK };
      const width = Math.min(surface.textWidth(name, lettering) + foot * 0.7, side - 1 - left);
      if (width < foot) continue;
      surface.rect(x + left, y - foot - 1, width, foot, colour);
      surface.text(name, { x: x + left + width / 2, y: y - foot / 2 - 1 }, { ...lettering, room: width - 2 });
      taken.set(`${at.x},${at.y}`, left + width);
    }
    for (const { at, name } of notes) {
      const [{ x, y }, room] = [footOf(at), side - takenAt(at)];
      const middle = { x: x + side - room / 2, y: y - foot / 2 + 0.5 };
      if (name && room > foot) surface.text(name, middle, { size, weight: 500, colour: INK, room: room - 3 });
    }
  }

  /** On the edge or corner of `at` that faces `toward`, which is a vector in the plane. */
  arrow(at: Point, toward: Point, colour: string, scale = 1): void {
    const reach = this.#tiling.span(toward);
    if (reach === 0 || isAsked(at)) return;
    const size = clamp(this.#side * (this.#tiling.isHex ? 0.08 : 0.065), 3, 8) * scale;
    const angle = Math.atan2(toward.y, toward.x);
    const middle = this.#tiling.centre(at);
    const { x, y } = this.#onPage({ x: middle.x + toward.x / reach / 2, y: middle.y + toward.y / reach / 2 });
    // Between two rows it keeps to the lower, clear of the foot above.
    const drop = toward.x === 0 && !this.#tiling.isHex ? size * (toward.y > 0 ? 0.6 : 0.9) : 0;
    // A triangle with equal sides would point to three of a hexagon's neighbours at once.
    const barb = this.#tiling.isHex ? 2.6 : 2.2;
    const corners = [0, barb, -barb, 0].map((turn) => ({
      x: x + Math.cos(angle + turn) * size,
      y: y + drop + Math.sin(angle + turn) * size,
    }));
    this.#surface.line(corners, PAPER, 2);
    this.#surface.polygon(corners, colour);
  }

  /** The middles share a size, at which the longest fits. Small cells go without corners, and the smallest without any. */
  numbers(all: Numbered[]): void {
    const [side, cells] = [this.#side, all.filter(({ at }) => !isAsked(at))];
    if (side < DETAIL.diagramTotals) return;
    const longest = cells.reduce((most, { middle }) => Math.max(most, middle.length), 2);
    const size = Math.min(clamp(side * 0.32, 11, 44), Math.max(8, (side * 1.4) / longest));
    for (const { at, middle } of cells)
      this.#surface.text(middle, this.#place(at, 0.5, 0.52), { size, weight: 700, colour: INK, room: side * 0.74 });
    const small = {
      size: clamp(side * 0.16, 9, 20),
      weight: 450,
      colour: INK,
      room: side * this.#tiling.room.width * 0.36,
    };
    for (const { at, corners } of side < DETAIL.diagramValues ? [] : cells) {
      if (!corners) continue;
      this.#surface.text(corners[0], this.#place(at, 0.09, 0.2), { ...small, align: "start" });
      this.#surface.text(corners[1], this.#place(at, 0.9, 0.2), { ...small, align: "end" });
    }
  }

  /** They stay at the page's edges when the map runs past those. */
  rulers(): void {
    const { cells, width, height, colour } = this.#page;
    const size = clamp(this.#side * 0.16, 10.5, 15);
    const digits = String(cells.x + cells.width).length;
    const every = RULER_STEPS.find((step) => step * this.#side >= digits * size * 0.75) ?? 10;
    const [band, origin] = [size * 1.7, this.#onPage({ x: 0, y: 0 })];
    const [left, top] = [Math.max(origin.x, band), Math.max(origin.y, band)];
    const lettering = { size, weight: 450, colour: DIAGRAM.ruler };
    this.#surface.rect(0, 0, width, top - 1, colour);
    this.#surface.rect(0, 0, left - 1, height, colour);
    for (let column = Math.ceil(cells.x / every) * every; column < cells.x + cells.width; column += every) {
      const { x } = this.#place({ x: column, y: cells.y });
      if (x > left) this.#surface.text(String(column), { x, y: top - band / 2 }, lettering);
    }
    for (let row = cells.y; row < cells.y + cells.height; row++) {
      const { y } = this.#place({ x: cells.x, y: row });
      if (y > top) this.#surface.text(String(row), { x: left - band / 2, y }, { ...lettering, room: band - 2 });
    }
  }
}

/** The cells that are not plain land, with their cost and their one way. */
function notesOf(board: Board): Tag[] {
  return [...cellsOf(board)].flatMap(([at, index]) => {
    const cost = board.costs[index] ?? 0;
    const arrow = ARROWS[(board.cells.oneWay[index] ?? 0) - 1];
    const isWater = terrainOfCell(board.cells.terrain[index] ?? 0) === "water";
    if (cost === 0 || (cost === PLAIN_COST && !arrow && !isWater)) return [];
    const words = [
      cost !== PLAIN_COST && `cost ${formatBrief(Number(cost.toPrecision(6)))}`,
      arrow && ARROW_SIGNS[arrow],
    ];
    return { at, name: words.filter(Boolean).join(" "), colour: isWater ? DIAGRAM.waterFoot : DIAGRAM.foot };
  });
}

/** On a pane, through the shared camera. */
export const diagramOn = (pen: Pen): Diagram =>
  new Diagram(canvasSurface(pen), {
    ...paneSize.value,
    camera: pen.camera,
    cells: sight.value.cells,
    colour: DIAGRAM.page,
  });
