import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "#wasm/engine.ts";
import { showPreview } from "../../stage/canvas/preview.ts";
import { groupLook, INK, PAPER, PATH, SMOOTHED } from "../../stage/palette.ts";
import { Tiling } from "../../stage/tiling.ts";
import type { PicturedLevel } from "../../worker/protocol.ts";
import styles from "./LevelPicture.module.css";

/** In the canvas's pixels, of which there are about two to one on screen. */
const SMALLEST_MARK = 7;

function drawMarks(context: CanvasRenderingContext2D, level: PicturedLevel): void {
  const { starts, goals, update } = level;
  const tiling = new Tiling(level.moves, level);
  const middles = (cells: Point[]): Point[] => cells.map((at) => tiling.centre(at));
  const cell = context.canvas.width / tiling.extent.width;
  const side = Math.max(cell, SMALLEST_MARK);
  context.lineWidth = 3;
  context.strokeStyle = SMOOTHED;
  for (const { x, y } of middles(update?.cells ?? [])) {
    context.strokeRect(x * cell - side / 2, y * cell - side / 2, side, side);
  }
  const discs = (points: Point[], fillStyle: string, strokeStyle: string): void => {
    Object.assign(context, { fillStyle, strokeStyle });
    for (const { x, y } of middles(points)) {
      context.beginPath();
      context.arc(x * cell, y * cell, Math.max(cell * 0.34, SMALLEST_MARK), 0, 2 * Math.PI);
      context.fill();
      context.stroke();
    }
  };
  discs(goals, groupLook(0).colour, INK);
  discs(starts, PATH, PAPER);
}

/** The map with its starts and goals, and a frame round each cell that has changed. */
export function LevelPicture({ preview }: { preview: PicturedLevel }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    showPreview(canvas.current, preview.bitmap);
    const context = canvas.current?.getContext("2d");
    if (context) drawMarks(context, preview);
  }, [preview]);
  return <canvas ref={canvas} class={styles.picture} role="img" aria-label="Preview of the map" />;
}
