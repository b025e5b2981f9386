// Pictures of recent scenes. They are made from the scenes when the list is shown, so none is stored or out of date.

import { Grid3x3, type LucideIcon, Waypoints } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Point } from "#wasm/engine.ts";
import type { Problem } from "#wasm/scene/problems.ts";
import { withSpareEngine } from "../../engine/engine.ts";
import { Pen } from "../../stage/canvas/pen.ts";
import { INK, PATH, squadLook, teamColour } from "../../stage/palette.ts";
import { Tiling } from "../../stage/tiling.ts";
import type { RecentScene } from "../../storage/recent-scenes.ts";
import type { ScenePreview } from "../../worker/protocol.ts";
import styles from "./RecentThumbnail.module.css";

/** In CSS pixels; drawn at twice that. */
const SIZE = { width: 112, height: 76, ratio: 2 };
const PIXELS = { width: SIZE.width * SIZE.ratio, height: SIZE.height * SIZE.ratio };
const DOT_RADIUS = 2;

/** For the problems that have no map. */
const ICONS: Partial<Record<Problem, LucideIcon>> = { roads: Waypoints, puzzle: Grid3x3 };

type Preview = HTMLCanvasElement | Problem;
type Previews = ReadonlyMap<RecentScene["contents"], Preview>;

function drawPreview({ picture, plan }: ScenePreview, size: RecentScene): Preview {
  if (plan.view.mode === "search" && ICONS[plan.search.problem]) return plan.search.problem;
  const canvas = Object.assign(document.createElement("canvas"), PIXELS);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("There is no room for another canvas.");

  const tiling = new Tiling(plan.rules.moves, size);
  const { width, height } = tiling.extent;
  const cellSize = Math.min(SIZE.width / width, SIZE.height / height);
  const [left, top] = [(width - SIZE.width / cellSize) / 2, (height - SIZE.height / cellSize) / 2];
  const pen = new Pen(context, { left, top, cellSize, tiling });
  context.scale(SIZE.ratio, SIZE.ratio);
  context.imageSmoothingQuality = "high";
  pen.picture(picture);
  const dot = (cell: Point, colour: string): void => {
    const { x, y } = pen.centre(cell);
    context.beginPath();
    context.arc(x, y, DOT_RADIUS, 0, 2 * Math.PI);
    pen.fill(colour);
    pen.stroke(INK, 0.5);
  };
  for (const { area, team } of plan.buildings) dot(area, teamColour(team));
  for (const { at, team } of plan.flags) dot(at, teamColour(team));
  for (const squad of plan.squads) dot(squad.at, squadLook(squad).colour);
  for (const { at } of plan.goals) dot(at, PATH);
  return canvas;
}

/** Fills in from the top of the list. A scene that cannot be read gets none, and opening it says why. */
export function usePreviews(scenes: RecentScene[] | null): Previews {
  const [previews, setPreviews] = useState<Previews>(new Map());
  useEffect(() => {
    const missing = scenes?.filter(({ contents }) => !previews.has(contents)) ?? [];
    if (missing.length === 0) return;
    const stop = new AbortController();
    withSpareEngine(async ({ files }) => {
      for (const recent of missing) {
        const read = await files.previewScene(recent.contents).catch(() => null);
        if (!read) continue;
        const preview = drawPreview(read, recent);
        read.picture.bitmap.close();
        setPreviews((old) => new Map(old).set(recent.contents, preview));
      }
    }, stop.signal).catch(() => {});
    return () => stop.abort();
  }, [scenes]);
  return previews;
}

export function RecentThumbnail({ preview }: { preview: Preview | undefined }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    context?.clearRect(0, 0, context.canvas.width, context.canvas.height);
    if (preview instanceof HTMLCanvasElement) context?.drawImage(preview, 0, 0);
  }, [preview]);

  if (typeof preview !== "string") return <canvas ref={canvas} class={styles.preview} {...PIXELS} />;
  const Icon = ICONS[preview];
  return <span class={styles.preview}>{Icon && <Icon size={44} strokeWidth={1.2} aria-hidden />}</span>;
}
