// Drawing on a pane: cells, and positions in the plane.
import type { Point, Rect } from "#wasm/engine.ts";
import { DETAIL, type Picture } from "../../worker/protocol.ts";
import type { Camera } from "../camera.ts";
import { INK, PAPER } from "../palette.ts";
import type { Cells, Tiling } from "../tiling.ts";

/** By the core's Direction, which starts at north-west and turns clockwise. */
export const angleOf = (direction: number): number => ((direction - 3) * Math.PI) / 4;

/** In CSS pixels. The corners of smaller hexagons hardly show, and there may be a million of them. */
const SMALLEST_OUTLINED = 7;

export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly camera: Camera;
  readonly cellSize: number;
  readonly tiling: Tiling;

  constructor(context: CanvasRenderingContext2D, camera: Camera) {
    this.context = context;
    this.camera = camera;
    this.cellSize = camera.cellSize;
    this.tiling = camera.tiling;
    context.lineJoin = context.lineCap = "round";
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  x(inPlane: number): number {
    return (inPlane - this.camera.left) * this.cellSize;
  }

  y(inPlane: number): number {
    return (inPlane - this.camera.top) * this.cellSize;
  }

  centre(cell: Point): Point {
    return this.within(cell, 0.5, 0.5);
  }

  /** As Tiling.within(), on screen. */
  within(cell: Point, right: number, down: number): Point {
    const { x, y } = this.tiling.within(cell, right, down);
    return { x: this.x(x), y: this.y(y) };
  }

  /** Makes a path round each of these. */
  outline(shapes: Iterable<Cells>): void {
    const { context } = this;
    context.beginPath();
    for (const cells of shapes) {
      const corners = this.cellSize < SMALLEST_OUTLINED ? this.tiling.box(cells) : this.tiling.outline(cells);
      for (const [index, { x, y }] of corners.entries()) context[index ? "lineTo" : "moveTo"](this.x(x), this.y(y));
      context.closePath();
    }
  }

  /** Of a part of the plane. */
  box({ x, y, width, height }: Rect): [number, number, number, number] {
    return [this.x(x), this.y(y), width * this.cellSize, height * this.cellSize];
  }

  picture(picture: Picture | null | undefined, smooth = true): void {
    // A bitmap has no width once a newer one has replaced it.
    if (!picture || picture.bitmap.width === 0) return;
    this.context.imageSmoothingEnabled = smooth;
    this.context.drawImage(picture.bitmap, ...this.box(picture.area));
  }

  /** A picture that gives each cell one colour. Squares have a pixel each, which must not be blurred. */
  overlay(picture: Picture | null): void {
    this.picture(picture, this.tiling.isHex);
  }

  stroke(colour: string, width: number): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke();
  }

  fill(colour: string): void {
    this.context.fillStyle = colour;
    this.context.fill();
  }

  /** Without a GPU, a square costs far less than a path does. */
  fillCell(cell: Point, colour: string): void {
    this.context.fillStyle = colour;
    if (this.tiling.isHex) {
      this.outline([cell]);
      this.context.fill();
    } else this.context.fillRect(this.x(cell.x), this.y(cell.y), this.cellSize, this.cellSize);
  }

  /** Strokes the current path so that it shows on any ground. */
  cased(colour: string, width: number): void {
    this.stroke(`${INK}b0`, width + 2);
    this.stroke(colour, width);
  }

  circle({ x, y }: Point, radius: number): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  /** Makes a path through the centres of cells. If the map `wraps`, it runs out over the seams. */
  polyline(cells: Point[], wraps: boolean, shift = 0): void {
    const { context, tiling } = this;
    const place = (cell: Point, step = { x: 0, y: 0 }, share = 0): [number, number] => {
      const { x, y } = tiling.centre(cell);
      return [this.x(x + step.x * share) + shift * 0.41, this.y(y + step.y * share) + shift];
    };
    const steps = cells.map((cell, index) => tiling.between(cells[index - 1] ?? cell, cell, wraps));
    const crossesSeam = (a: Point, b = a): boolean => wraps && Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) > 1;
    context.beginPath();
    for (const [index, cell] of cells.entries()) {
      const [last, step, next] = [cells[index - 1], steps[index], steps[index + 1]];
      if (last && crossesSeam(cell, last)) {
        context.lineTo(...place(last, step, 0.5));
        context.moveTo(...place(cell, step, -0.5));
      }
      // Without a GPU each corner is dear, even a straight one.
      const straightOn = last && step && next && Math.abs(next.x - step.x) + Math.abs(next.y - step.y) < 1e-9;
      if (!straightOn) context.lineTo(...place(cell));
    }
  }

  /** Makes a path that arches from one cell to another, as a portal's jump is drawn. */
  arch(from: Point, to: Point): void {
    const [a, b] = [this.centre(from), this.centre(to)];
    // It bends the same way whichever end it starts from.
    const bend = 0.16 * (Math.sign(b.x - a.x) || Math.sign(b.y - a.y));
    const control = { x: (a.x + b.x) / 2 + (b.y - a.y) * bend, y: (a.y + b.y) / 2 - (b.x - a.x) * bend };
    this.context.beginPath();
    this.context.moveTo(a.x, a.y);
    this.context.quadraticCurveTo(control.x, control.y, b.x, b.y);
  }

  font(size: number, weight = 600): void {
    this.context.font = `${weight} ${size}px system-ui, Inter, sans-serif`;
  }

  /** Dark text with a light halo. */
  label(text: string, x: number, y: number): void {
    const { context } = this;
    context.strokeStyle = `${PAPER}c0`;
    context.lineWidth = 2.5;
    context.strokeText(text, x, y);
    context.fillStyle = INK;
    context.fillText(text, x, y);
  }

  /** As label(), at a place in a cell. */
  labelCell(text: string, cell: Point, right: number, down: number): void {
    const { x, y } = this.within(cell, right, down);
    this.label(text, x, y);
  }

  /** Hexagons have theirs in the picture of the terrain. */
  cellLines({ x, y, width, height }: Rect): void {
    if (this.cellSize < DETAIL.cellLines || this.tiling.isHex) return;
    const { context } = this;
    const [left, top, across, down] = this.box({ x, y, width, height });
    context.fillStyle = `rgb(20 30 40 / ${Math.min(0.16, (this.cellSize - DETAIL.cellLines) / 100)})`;
    for (let column = x + 1; column < x + width; column++) context.fillRect(Math.round(this.x(column)), top, 1, down);
    for (let row = y + 1; row < y + height; row++) context.fillRect(left, Math.round(this.y(row)), across, 1);
  }
}
