// One camera for every pane. It remembers a region of the map, so that it survives a resize or a link to a phone.

import { computed, signal } from "@preact/signals";
import type { Point } from "#wasm/engine.ts";
import { LIMITS } from "#wasm/limits.ts";
import type { SceneView } from "#wasm/scene/schema.ts";
import { drawing } from "../document/current.ts";
import { pageMode } from "../document/modes.ts";
import { wantsDiagram } from "../document/view.ts";
import { clamp } from "../ui/clamp.ts";
import { compactScreen } from "../ui/device.ts";
import { DETAIL, type Sight } from "../worker/protocol.ts";
import { RULER } from "./close-up.ts";
import { type Tiling, tilingOf } from "./tiling.ts";

/** Positions on screen are CSS pixels from a pane's top left corner. */
export interface Camera {
  /** The position in the plane at that corner. */
  left: number;
  top: number;
  cellSize: number;
  tiling: Tiling;
}

const LARGEST_CELL = 160;
const LARGEST_FITTED_CELL = 72;
/** Room for the bars that float over the map's top and bottom. */
const FIT_MARGIN = { x: 12, y: 60 };
/** Clear of those bars, with the cell's neighbours. */
const REVEALED_EDGE = 110;
/** More than this costs time and shows nothing. */
const MAX_PIXEL_RATIO = 2;

export const tiling = computed(() => tilingOf(drawing.value));

export const paneSize = signal({ width: 0, height: 0, pixelRatio: 1 });
/** Its centre and size in the plane; null fits the whole map. */
export const region = signal<SceneView["camera"]>(null);

export function resizePane(width: number, height: number): void {
  // The canvas rounds its sides, which may add a pixel to each.
  const fitting = Math.sqrt(LIMITS.canvasPixels / ((width + 2) * (height + 2)));
  const pixelRatio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO, fitting);
  const old = paneSize.peek();
  if (old.width !== width || old.height !== height || old.pixelRatio !== pixelRatio)
    paneSize.value = { width, height, pixelRatio };
}

const fittedSize = computed(() => {
  const { width, height } = paneSize.value;
  const { extent } = tiling.value;
  const room = (side: number, margin: number): number => Math.max(1, side - 2 * Math.min(margin, side * 0.08));
  if (wantsDiagram.value) {
    const ruled = (side: number): number => Math.max(1, side - 2 * Math.max(RULER, side * 0.04));
    return Math.min(ruled(width) / extent.width, ruled(height) / extent.height, LARGEST_CELL);
  }
  const hasBars = pageMode.value.hasFloatingBars && !compactScreen.value;
  const down = room(height, hasBars ? FIT_MARGIN.y : FIT_MARGIN.x);
  return Math.min(room(width, FIT_MARGIN.x) / extent.width, down / extent.height, LARGEST_FITTED_CELL);
});

const limited = (cellSize: number): number => clamp(cellSize, fittedSize.value / 2, LARGEST_CELL);

export const camera = computed<Camera>(() => {
  const { width, height, pixelRatio } = paneSize.value;
  const { extent } = tiling.value;
  const shown = region.value;
  const cellSize = shown ? limited(Math.min(width / shown.width, height / shown.height)) : fittedSize.value;
  // On whole device pixels, so that pictures are copied to the screen and not resampled.
  const corner = (centre: number, side: number, pixels: number): number =>
    Math.round((clamp(centre, 0, side) * cellSize - pixels / 2) * pixelRatio) / pixelRatio / cellSize;
  return {
    left: corner(shown?.x ?? extent.width / 2, extent.width, width),
    top: corner(shown?.y ?? extent.height / 2, extent.height, height),
    cellSize,
    tiling: tiling.value,
  };
});

/** Cells that are too small for the diagram look have the map look. */
export const showsDiagram = computed(() => wantsDiagram.value && camera.value.cellSize >= DETAIL.diagram);

export const sight = computed<Sight>(() => {
  const { width, height, pixelRatio } = paneSize.value;
  const { extent } = tiling.value;
  const { left, top, cellSize } = camera.value;
  const scale = cellSize * pixelRatio;
  const [x, y] = [Math.max(left, 0), Math.max(top, 0)];
  const across = Math.min(left + width / cellSize, extent.width) - x;
  const down = Math.min(top + height / cellSize, extent.height) - y;
  const pixels = (length: number): number => Math.max(1, Math.round(length * scale));
  return {
    viewport: { left: x, top: y, scale, width: pixels(across), height: pixels(down) },
    cells: tiling.value.cellsIn({ x, y, width: across, height: down }),
    cellSize,
    diagram: showsDiagram.value,
  };
});

export function toMap({ x, y }: Point): Point {
  const { left, top, cellSize } = camera.value;
  return { x: left + x / cellSize, y: top + y / cellSize };
}

/** Moves the camera so that the map position `anchor` lies at `screen`. */
export function pin(anchor: Point, screen: Point, wantedSize = camera.value.cellSize): void {
  const { extent } = tiling.value;
  const cellSize = limited(wantedSize);
  const [width, height] = [paneSize.value.width / cellSize, paneSize.value.height / cellSize];
  region.value = {
    x: clamp(anchor.x - screen.x / cellSize + width / 2, 0, extent.width),
    y: clamp(anchor.y - screen.y / cellSize + height / 2, 0, extent.height),
    width,
    height,
  };
}

export function zoom(
  factor: number,
  about: Point = { x: paneSize.value.width / 2, y: paneSize.value.height / 2 },
): void {
  pin(toMap(about), about, camera.value.cellSize * factor);
}

export function pan(right: number, down: number): void {
  pin(toMap({ x: right, y: down }), { x: 0, y: 0 });
}

/** Where a cell's centre is on screen. */
export function toScreen(cell: Point): Point {
  const { x, y } = tiling.value.centre(cell);
  const { left, top, cellSize } = camera.value;
  return { x: (x - left) * cellSize, y: (y - top) * cellSize };
}

export function centreOn(cell: Point, cellSize: number): void {
  pin(tiling.value.centre(cell), { x: paneSize.value.width / 2, y: paneSize.value.height / 2 }, cellSize);
}

/** Pans no further than it takes to bring a cell clear of the pane's edges. */
export function reveal(cell: Point): void {
  const { x, y } = toScreen(cell);
  const beyond = (at: number, side: number): number => {
    const edge = Math.min(REVEALED_EDGE, side / 2);
    return at - clamp(at, edge, side - edge);
  };
  const [right, down] = [beyond(x, paneSize.value.width), beyond(y, paneSize.value.height)];
  if (right || down) pan(right, down);
}

export function fit(): void {
  region.value = null;
}
