// The selected cells, and what was copied from them.
import { computed, signal } from "@preact/signals";
import type { MapData, Point, Rect } from "#wasm/engine.ts";
import { LAYERS } from "#wasm/names.ts";
import { colonyFits } from "./colony-edits.ts";
import { drawing, endMapEdit, mapSerial } from "./drawing.ts";
import { engine } from "./engine.ts";
import { takeTool, toolName } from "./tool.ts";
import { hoveredCell, showsMap } from "./view.ts";

const marked = signal<{ area: Rect; serial: number } | null>(null);
/** `receipt` is what went to the system's clipboard, by which a paste tells that nothing was copied since. */
export const copied = signal<{ piece: MapData; receipt: string } | null>(null);

/** It belongs to one map, and shows only with its tool. */
export const selectedArea = computed(() =>
  showsMap.value && toolName.value === "marquee" && marked.value?.serial === mapSerial.value ? marked.value.area : null,
);

export function selectArea(area: Rect | null): void {
  const { map } = drawing.value;
  const [x, y] = [Math.max(area?.x ?? 0, 0), Math.max(area?.y ?? 0, 0)];
  const width = area ? Math.min(area.x + area.width, map.width) - x : 0;
  const height = area ? Math.min(area.y + area.height, map.height) - y : 0;
  marked.value = width > 0 && height > 0 ? { area: { x, y, width, height }, serial: mapSerial.value } : null;
}

export function moveSelected(to: Point): void {
  const area = selectedArea.value;
  if (!area) return;
  void engine.editor.move(area, to);
  endMapEdit();
  selectArea({ ...area, ...to });
}

export function clearSelected(): void {
  if (!selectedArea.value) return;
  void engine.editor.clear(selectedArea.value);
  endMapEdit();
}

export async function copySelected({ cut = false } = {}): Promise<void> {
  if (!selectedArea.value) return;
  const copying = engine.editor.copy(selectedArea.value);
  if (cut) clearSelected();
  const piece = await copying;
  copied.value = { piece, receipt: `${piece.width} x ${piece.height} cells, copied in Wayfield` };
  // Without leave to write there, the Paste button still works.
  await navigator.clipboard?.writeText(copied.value.receipt).catch(() => {});
}

/** Its corner goes to the pointer or the cursor; failing those, to the selection's. */
export function pasteCopied(): void {
  const piece = copied.value?.piece;
  if (!piece) return;
  if (LAYERS.slice(1).some((layer) => piece[layer].length > 0) && !colonyFits()) return;
  const { x, y } = hoveredCell.value ?? selectedArea.value ?? { x: 0, y: 0 };
  void engine.editor.overlay(piece, { x, y });
  endMapEdit();
  takeTool("marquee");
  selectArea({ x, y, width: piece.width, height: piece.height });
}

/** For the capture phase. Any other text is left for whoever opens maps. */
export function handlePaste(event: ClipboardEvent): void {
  const typing = event.target instanceof Element && event.target.closest("input, textarea, dialog");
  if (typing || event.defaultPrevented || event.clipboardData?.getData("text") !== copied.value?.receipt) return;
  event.preventDefault();
  pasteCopied();
}
