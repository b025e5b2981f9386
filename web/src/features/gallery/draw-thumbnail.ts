// A scene in the middle of its run, drawn small.

import type { Point, Rect } from "#wasm/engine.ts";
import { formatBrief } from "#wasm/format.ts";
import { algorithmInfo } from "#wasm/names.ts";
import { PROBLEM_FACTS } from "#wasm/scene/problems.ts";
import type { Scene } from "#wasm/scene/schema.ts";
import { pointOf, pointsOf } from "#wasm/scene/search.ts";
import type { ask } from "../../document/current.ts";
import { VIEWS } from "../../document/views.ts";
import type { Camera } from "../../stage/camera.ts";
import { drawGoals, drawStart } from "../../stage/canvas/draw-markers.ts";
import { drawPath, pointsOfRoute } from "../../stage/canvas/draw-paths.ts";
import { drawPortals } from "../../stage/canvas/draw-portals.ts";
import { drawSites } from "../../stage/canvas/draw-sites.ts";
import { drawUnits } from "../../stage/canvas/draw-units.ts";
import { Pen } from "../../stage/canvas/pen.ts";
import { INK, PAPER, PATH, squadLook } from "../../stage/palette.ts";
import { tilingOf } from "../../stage/tiling.ts";
import { clamp } from "../../ui/clamp.ts";
import type { PaneFrame, RunGround, SearchFrame, Sight, Sprites } from "../../worker/protocol.ts";

/** Drawn as a pane of this size would be, at this pixel ratio, and then shown smaller. */
const SIZE = { width: 448, height: 320, ratio: 1.5 };
export const THUMBNAIL_PIXELS = { width: SIZE.width * SIZE.ratio, height: SIZE.height * SIZE.ratio };
const GAP = 4;
const LINE = 3;
/** Round the markers, as a share of the map. */
const MARKER_MARGIN = 0.06;

/** Draws one of the ticks that were asked for. */
export type DrawThumbnail = (context: CanvasRenderingContext2D, tick: number) => void;

function paneBox(index: number, count: number): Rect {
  const [columns, rows] = [Math.min(count, 2), Math.ceil(count / 2)];
  const [across, down] = [(SIZE.width + GAP) / columns, (SIZE.height + GAP) / rows];
  return {
    x: (index % columns) * across,
    y: Math.floor(index / columns) * down,
    width: across - GAP,
    height: down - GAP,
  };
}

/** The map fills the box, unless that would cut off a start or a goal. */
function cameraOver(scene: Scene, box: Rect): Camera {
  const { goals, squads, search, view } = scene;
  const tiling = tilingOf(scene);
  const map = tiling.extent;
  const starts = VIEWS[view.mode].plays === "search" ? [search.start ?? []].flat() : squads.map(({ at }) => at);
  const markers = [...starts, ...goals.map(({ at }) => at)];
  const needed = (axis: keyof Point, cells: number): { middle: number; length: number } => {
    const places = markers.length > 0 ? markers.map((at) => tiling.centre(at)[axis]) : [cells / 2];
    const margin = cells * MARKER_MARGIN;
    const [from, to] = [Math.max(Math.min(...places) - margin, 0), Math.min(Math.max(...places) + margin, cells)];
    return { middle: (from + to) / 2, length: to - from };
  };
  const [across, down] = [needed("x", map.width), needed("y", map.height)];
  const filling = Math.max(box.width / map.width, box.height / map.height);
  const cellSize = Math.min(filling, box.width / across.length, box.height / down.length);
  const corner = (middle: number, shown: number, cells: number): number =>
    shown > cells ? (cells - shown) / 2 : clamp(middle - shown / 2, 0, cells - shown);
  return {
    left: corner(across.middle, box.width / cellSize, map.width),
    top: corner(down.middle, box.height / cellSize, map.height),
    cellSize,
    tiling,
  };
}

const allCells = ({ map: { width, height } }: Scene): Rect => ({ x: 0, y: 0, width, height });

function sightOf(scene: Scene, cellSize: number): Sight {
  const { extent } = tilingOf(scene);
  const scale = cellSize * SIZE.ratio;
  const [width, height] = [Math.round(extent.width * scale), Math.round(extent.height * scale)];
  return { viewport: { left: 0, top: 0, scale, width, height }, cells: allCells(scene), cellSize };
}

function drawRun(pen: Pen, scene: Scene, ground: RunGround | null, sprites: Sprites | undefined, tick: number): void {
  pen.picture(ground?.picture);
  for (const squad of scene.view.routes ? scene.squads : []) {
    const route = ground?.routes[squad.id];
    const style = { colour: squadLook(squad).colour, width: LINE * 0.8, unitSize: route?.unitSize };
    if (route) drawPath(pen, pointsOfRoute(route, scene.map), scene, style);
  }
  drawPortals(pen, scene.portals, 6);
  drawSites(pen, scene, scene);
  if (sprites) drawUnits(pen, sprites, scene.squads.map(squadLook), tick);
  if (VIEWS[scene.view.mode].goals !== "none" && scene.view.range === null)
    drawGoals(pen, scene.goals, allCells(scene));
}

function drawSearch(pen: Pen, scene: Scene, frame: SearchFrame, { overlay, path, states }: PaneFrame): void {
  pen.picture(frame.ground);
  pen.context.globalAlpha = states.length > 0 ? 0.7 : 1;
  pen.overlay(overlay);
  pen.context.globalAlpha = 1;
  pen.cellLines(allCells(scene));
  drawPath(pen, pointsOf(path, scene.map), scene, { colour: PATH, width: LINE });
  if (scene.search.start) drawStart(pen, scene.search.start);
  drawGoals(pen, scene.goals, allCells(scene));
  pen.font(pen.cellSize * 0.32, 700);
  for (const { state, f } of states) pen.labelCell(formatBrief(f), pointOf(state, scene.map), 0.5, 0.76);
}

function drawTag(pen: Pen, text: string): void {
  const { context } = pen;
  pen.font(16, 650);
  const width = context.measureText(text).width + 16;
  context.beginPath();
  context.roundRect(6, 6, width, 26, 7);
  pen.fill(`${INK}e0`);
  context.fillStyle = PAPER;
  context.fillText(text, 6 + width / 2, 20);
}

function drawRace(context: CanvasRenderingContext2D, scene: Scene, camera: Camera, frame: SearchFrame): void {
  const labels = scene.search.panes.map(({ algorithm }) => algorithmInfo(algorithm).label);
  for (const [index, pane] of frame.panes.entries()) {
    const { x, y, width, height } = paneBox(index, frame.panes.length);
    context.save();
    context.translate(x, y);
    context.beginPath();
    context.rect(0, 0, width, height);
    context.clip();
    const pen = new Pen(context, camera);
    drawSearch(pen, scene, frame, pane);
    if (new Set(labels).size > 1) drawTag(pen, labels[index] ?? "");
    context.restore();
  }
}

type Session = Pick<typeof ask, "thumbnail">;

/** Runs the scene in `session`, beside whatever is open there. A run is recorded for so many `ticks`. */
export async function makeThumbnail(session: Session, scene: Scene, ticks = 1): Promise<DrawThumbnail> {
  const panes = VIEWS[scene.view.mode].plays === "search" ? scene.search.panes.length : 1;
  const camera = cameraOver(scene, paneBox(0, panes));
  const made = await session.thumbnail(scene, sightOf(scene, camera.cellSize), ticks);
  return (context, tick) => {
    context.setTransform(SIZE.ratio, 0, 0, SIZE.ratio, 0, 0);
    context.clearRect(0, 0, SIZE.width, SIZE.height);
    if ("clip" in made) drawRun(new Pen(context, camera), scene, made.ground, made.clip[tick], tick);
    else drawRace(context, scene, camera, made.search);
  };
}

/** Its first search, part of the way through, if it shows one that has no map. Only maps stay legible side by side. */
export async function searchWithoutMap(session: Session, scene: Scene): Promise<SearchFrame | null> {
  const { search, view } = scene;
  if (VIEWS[view.mode].plays !== "search" || PROBLEM_FACTS[search.problem].onMap) return null;
  const first = { ...scene, search: { ...search, panes: search.panes.slice(0, 1) } };
  const made = await session.thumbnail(first, sightOf(scene, 1), 1);
  return "search" in made ? made.search : null;
}
