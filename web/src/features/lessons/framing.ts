// Where the whole map would leave a step's numbers too small to be drawn, the camera closes in on what it is about.
import { effect, untracked } from "@preact/signals";
import type { Point } from "#wasm/engine.ts";
import { algorithmInfo } from "#wasm/names.ts";
import type { LessonStep } from "#wasm/scene/schema.ts";
import { pointOf, pointsOf } from "#wasm/scene/search.ts";
import { drawing } from "../../document/current.ts";
import { activeView, showsMap, wantsDiagram } from "../../document/view.ts";
import { runGround, searchFrame } from "../../engine/frames.ts";
import { camera, paneSize, region, tiling } from "../../stage/camera.ts";
import { closeUp, sizeToFit } from "../../stage/close-up.ts";
import { DETAIL } from "../../worker/protocol.ts";

/** The cell size from which all of the step's numbers are drawn. */
function legibleSize(): number {
  if (activeView.value.plays !== "search") return wantsDiagram.value ? DETAIL.searchTotals : DETAIL.fieldValues;
  if (!drawing.value.search.panes.some(({ algorithm }) => algorithmInfo(algorithm).usesHeuristic))
    return DETAIL.searchTotals;
  return wantsDiagram.value ? DETAIL.diagramValues : DETAIL.searchValues;
}

/** The cells that the step is about, the one that matters most first. Null until the engine has told. */
function subjectOf({ question }: LessonStep): Point[] | null {
  if (question?.kind === "cost") return [question.at];
  const { map, labels, goals } = drawing.peek();
  const marked = [...goals, ...labels].map(({ at }) => at);
  if (activeView.peek().plays !== "search") {
    const ground = runGround.value;
    return ground && [...marked, ...Object.values(ground.routes).flatMap(({ cells }) => pointsOf(cells, map))];
  }
  const [pane] = searchFrame.value?.recording === false ? searchFrame.value.panes : [];
  if (!pane) return null;
  const open = pane.openList.map(({ state }) => pointOf(state, map));
  if (question) return open;
  return [...(pane.ended ? [] : open), ...pane.path.map((state) => pointOf(state, map)), ...marked];
}

/** It follows the pane's size until the reader moves the camera. Returns a function that gives the step its own back. */
export function frameStep(step: LessonStep): () => void {
  if (!showsMap.value || !(step.question || wantsDiagram.value)) return () => {};
  const authored = region.value;
  const inAuthorsView = ({ x, y }: Point): boolean =>
    !authored || (Math.abs(x - authored.x) < authored.width / 2 && Math.abs(y - authored.y) < authored.height / 2);
  let placed = authored;
  let subject: Point[] | null = null;
  // It only grows, since larger cells can lengthen the key, which shrinks the pane.
  let size = 0;

  function place(middles: Point[]): void {
    const [pane, { extent }, legible] = [paneSize.value, tiling.value, legibleSize()];
    const ruled = wantsDiagram.value;
    // A question cannot do without its numbers. Any other step would rather be seen whole.
    size = Math.max(size, step.question ? legible : Math.min(legible, sizeToFit(middles, pane, ruled)));
    region.value = authored;
    if (size > camera.value.cellSize && size >= DETAIL.diagramTotals)
      region.value = closeUp(middles, size, pane, extent, ruled);
    placed = region.value;
  }

  const stop = effect(() => {
    subject ??= subjectOf(step);
    const all = subject?.map((cell) => tiling.peek().centre(cell));
    const middles = step.question ? all : all?.filter(inAuthorsView);
    if (paneSize.value.width > 0 && middles?.length && region.peek() === placed) untracked(() => place(middles));
  });
  return () => {
    stop();
    if (placed !== authored && region.peek() === placed) region.value = authored;
  };
}
