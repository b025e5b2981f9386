// Playing the longest way: placing walls, and what the engine says of them.

import { computed, effect, signal } from "@preact/signals";
import type { Point } from "#wasm/engine.ts";
import { formatSteps } from "#wasm/format.ts";
import { ask, drawing, edit, run, sceneSignal } from "../../document/current.ts";
import type { Transaction } from "../../document/transaction.ts";
import { hoveredCell, setView } from "../../document/view.ts";
import { ownTool } from "../../stage/asking.ts";
import { tiling } from "../../stage/camera.ts";
import { buildClock } from "../../stage/playback/build-clock.ts";
import { cellUnder, type Gesture, type Pointer, samePoint } from "../../stage/tools/gesture.ts";
import type { WallVerdict } from "../../worker/protocol.ts";

const REFUSALS = { taken: "There is no room for a wall there.", closes: "That would close the last way." };

export const placed = computed(() => drawing.value.challenge?.placed ?? []);
export const wallsLeft = computed(() => (drawing.value.challenge?.walls ?? 0) - placed.value.length);
/** In tenths. It is null if a squad has no route, and undefined until the engine has answered. */
export const score = sceneSignal<number | null | undefined>(undefined);
/** For the cell under the pointer. */
export const preview = sceneSignal<{ at: Point; verdict: WallVerdict } | null>(null);
/** The cells of the drag that is under way. */
export const stroke = sceneSignal<Point[]>([]);
/** What came of the last move. */
export const news = sceneSignal<{ text: string; refused: boolean } | null>(null);

export const isPlaced = (cell: Point): boolean => placed.value.some((wall) => samePoint(wall, cell));

export function setWalls(walls: Point[]): void {
  edit(({ challenge }) => challenge && { challenge: { ...challenge, placed: walls } });
}

async function build(scene: Transaction, cells: Point[]): Promise<void> {
  const verdicts = await ask.judgeWalls(cells, wallsLeft.value);
  const accepted = cells.filter((_, index) => typeof verdicts[index] === "number");
  if (accepted.length > 0) void scene.join(() => setWalls([...placed.value, ...accepted]));
  const gain = verdicts.reduce<number>((sum, verdict) => sum + (typeof verdict === "number" ? verdict : 0), 0);
  if (verdicts.includes("closes")) news.value = { text: REFUSALS.closes, refused: true };
  else if (verdicts.length < cells.length) news.value = { text: "No walls are left. Take one back.", refused: true };
  else if (accepted.length === 0) news.value = { text: REFUSALS.taken, refused: true };
  else news.value = { text: gain > 0 ? `${formatSteps(gain)} steps longer.` : "No longer yet.", refused: false };
}

/** A move that starts on one of the player's walls takes walls back. */
async function move(scene: Transaction, cells: Point[]): Promise<void> {
  if (cells[0] && !isPlaced(cells[0])) await build(scene, cells);
  else setWalls(placed.value.filter((wall) => !cells.some((cell) => samePoint(cell, wall))));
}

function beginMove(start: Pointer): Gesture {
  let last = start.map;
  const extend = ({ map }: Pointer): void => {
    // A quick drag skips cells.
    const [dx, dy] = [map.x - last.x, map.y - last.y];
    const steps = Math.max(1, Math.ceil(tiling.value.span({ x: dx, y: dy })));
    for (let step = 1; step <= steps; step++) {
      const cell = cellUnder({ x: last.x + (dx * step) / steps, y: last.y + (dy * step) / steps });
      if (cell && !stroke.value.some((other) => samePoint(other, cell))) stroke.value = [...stroke.value, cell];
    }
    last = map;
  };
  extend(start);
  return {
    move: extend,
    end() {
      const cells = stroke.value;
      stroke.value = [];
      if (cells.length > 0) void run((scene) => move(scene, cells));
    },
    cancel: () => (stroke.value = []),
  };
}

function followScore(): void {
  void placed.value;
  news.value = null;
  void ask.challengeScore().then((answer) => (score.value = answer));
}

/** Only one question is out at a time, since a large map answers more slowly than a pointer moves. */
function followPointer(): () => void {
  const asking = signal(false);
  let asked: { at: Point; walls: Point[] } | null = null;
  return effect(() => {
    const [at, walls] = [hoveredCell.value, placed.value];
    if (!at || asking.value || (at === asked?.at && walls === asked.walls)) return;
    asked = { at, walls };
    preview.value = null;
    asking.value = true;
    ask
      .judgeWalls([at], 1)
      .then(([verdict]) => (preview.value = verdict === undefined ? null : { at, verdict }))
      .catch(() => (preview.value = null))
      .finally(() => (asking.value = false));
  });
}

/** Returns a function that ends it. */
export function beginPlaying(): () => void {
  ownTool.value = beginMove;
  setView({ mode: "field", diagram: false, range: null, fieldOfView: false, routes: true });
  buildClock.show(null);
  const stops = [effect(followScore), followPointer()];
  return () => {
    for (const stop of stops) stop();
    ownTool.value = preview.value = null;
  };
}
