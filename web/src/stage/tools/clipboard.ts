// The selected cells, and what was copied from them.
// Cells that were moved or pasted float: they are part of the drawing at once, but what they cover is kept beside it,
// and comes back when they move on. Any other change to the cells, or a new selection, puts them down.

import { computed, signal } from "@preact/signals";
import type { MapData, Moves, Point, Rect, Terrain } from "#wasm/engine.ts";
import { LIMITS } from "#wasm/limits.ts";
import { COLONY_LAYERS, TERRAINS } from "#wasm/names.ts";
import { named, withNewTerrains } from "#wasm/scene/rule-edits.ts";
import type { SceneTerrain } from "#wasm/scene/schema.ts";
import { colonyFits } from "../../document/colony-edits.ts";
import { currentDocument, drawing, mapSerial, run } from "../../document/current.ts";
import { allows } from "../../document/edits.ts";
import { requireSquares } from "../../document/hexagons.ts";
import { mapBytes } from "../../document/history.ts";
import type { TrackedScene } from "../../document/tracked-scene.ts";
import type { Transaction } from "../../document/transaction.ts";
import { showsMap } from "../../document/view.ts";
import type { Floating } from "../../worker/protocol.ts";
import { sight, tiling } from "../camera.ts";
import type { Cells, Tiling } from "../tiling.ts";
import { takeTool, toolName } from "./settings.ts";

export type Area = Rect & Cells;

export interface CellSelection {
  /** While it floats, it may reach beyond the map. */
  readonly area: Area;
  /** Set when the worker has answered. It holds only while `map` is still the drawing's. */
  floating?: Floating;
  /** Weak, since undo keeps selections and should not keep whole maps with them. */
  map?: WeakRef<MapData>;
}

const marked = signal<{ selection: CellSelection | null; serial: number; moves: Moves } | null>(null);

interface Copied {
  piece: MapData;
  area: Area;
  tiling: Tiling;
  terrains: SceneTerrain[];
  from: WeakRef<TrackedScene>;
  /** What went to the system's clipboard, by which a paste tells that nothing was copied since. */
  receipt: string;
}

export const copied = signal<Copied | null>(null);

/** It belongs to one map and its moves, shows only with its tool, and ends when it is put down. */
export const selectedCells = computed(() => {
  const { selection, serial, moves } = marked.value ?? {};
  if (serial !== mapSerial.value || moves !== tiling.value.moves) return null;
  if (!selection || toolName.value !== "marquee" || !showsMap.value) return null;
  const { map } = drawing.value;
  return !selection.map || selection.map.deref() === map ? selection : null;
});
export const selectedArea = computed(() => selectedCells.value?.area ?? null);

export function selectCells(selection: CellSelection | null): void {
  marked.value = { selection, serial: mapSerial.value, moves: tiling.value.moves };
}

function floatingOf(selection: CellSelection): Floating | undefined {
  return selection.map?.deref() === drawing.value.map ? selection.floating : undefined;
}

/** Edits cells and leaves `area` selected, with what floats there once `editing` has ended. Undo selects what was. */
async function reselect(scene: Transaction, area: Area | null, editing: Promise<Floating | undefined>): Promise<void> {
  const [before, after] = [selectedCells.value, area && ({ area } as CellSelection)];
  if (before) before.floating = floatingOf(before);
  selectCells(after);
  const floating = await editing;
  await scene.syncCells();
  if (after && floating) Object.assign(after, { floating, map: new WeakRef(scene.drawing.map) });
  const restore = (selection: CellSelection | null): void => {
    if (selection) selection.map = selection.floating && new WeakRef(drawing.value.map);
    selectCells(selection);
  };
  const bytes = floating ? mapBytes(floating.piece) + mapBytes(floating.covered) : 0;
  scene.sideEffect = { undo: () => restore(before), redo: () => restore(after), bytes };
}

/** A command on the cells that are selected when its turn comes, if any are. */
function withSelection(command: (scene: Transaction, area: Area, floating?: Floating) => Promise<void>): Promise<void> {
  return run(
    async (scene) => {
      const selection = selectedCells.value;
      if (selection) await command(scene, selection.area, floatingOf(selection));
    },
    { failure: "Could not edit the cells" },
  );
}

/** With its first cell on `to`. `source` is the tiling that it comes from. */
export function moved(area: Area, to: Point, source?: Tiling): Area {
  return { ...area, x: to.x, y: to.y, slip: tiling.value.slip(area, to, source) };
}

export function moveSelected(to: Point): void {
  void withSelection((scene, area, floating) => {
    const target = moved(area, to);
    return reselect(scene, target, scene.editor.move(area, target, floating));
  });
}

/** Cells that float leave what they covered; others leave plain land. */
export function clearSelected(): void {
  void withSelection((scene, area, floating) => reselect(scene, null, scene.editor.clear(area, floating)));
}

export async function copySelected({ cut = false } = {}): Promise<void> {
  const copying = withSelection(async (scene, area, floating) => {
    const piece = floating?.piece ?? (await scene.editor.copy(area));
    const receipt = `${piece.width} x ${piece.height} cells, copied in Wayfield`;
    copied.value = {
      piece,
      area,
      tiling: tiling.value,
      terrains: scene.drawing.terrains,
      from: new WeakRef(currentDocument.value.tracked),
      receipt,
    };
  });
  if (cut) clearSelected();
  await copying;
  // Without leave to write there, the Paste button still works.
  if (copied.value) await navigator.clipboard?.writeText(copied.value.receipt).catch(() => {});
}

/** Beside the selection if there is room for it in sight, so that it is seen to be a copy; otherwise in the middle. */
function placeInSight({ width, height }: MapData): Point {
  const { cells } = sight.value;
  const old = selectedArea.value;
  const beside = old
    ? [
        { x: old.x + old.width + 1, y: old.y },
        { x: old.x, y: old.y + old.height + 1 },
        { x: old.x - width - 1, y: old.y },
        { x: old.x, y: old.y - height - 1 },
      ]
    : [];
  const fits = ({ x, y }: Point): boolean =>
    x >= cells.x && y >= cells.y && x + width <= cells.x + cells.width && y + height <= cells.y + cells.height;
  const middle = {
    x: cells.x + Math.floor((cells.width - width) / 2),
    y: cells.y + Math.floor((cells.height - height) / 2),
  };
  return beside.find(fits) ?? middle;
}

/**
 * Returns what each of the copied terrains is here, or null if there is no room to add those that this scene lacks.
 * In their own scene they go by symbol, which outlasts a renaming, and in another by name.
 */
function adoptTerrains(scene: Transaction, { piece, terrains: theirs, from }: Copied): Terrain[] | null {
  const atHome = from.deref() === currentDocument.value.tracked;
  const known = (terrains: SceneTerrain[], { name, symbol }: SceneTerrain): SceneTerrain | undefined =>
    scene.drawing.terrains.find((terrain) => atHome && terrain.symbol === symbol) ?? named(terrains, name);
  const lacking = theirs.filter(
    (terrain, index) => !known(scene.drawing.terrains, terrain) && piece.terrain.includes(TERRAINS.length + index),
  );
  const parts = withNewTerrains(scene.drawing, lacking);
  if (!allows(parts.terrains.length, LIMITS.ownTerrains, "terrains of its own")) return null;
  const replacements = theirs.map((terrain): Terrain => {
    const here = known(parts.terrains, terrain);
    return here ? parts.terrains.indexOf(here) : "plain";
  });
  if (lacking.length > 0) scene.edit(parts);
  return replacements;
}

/** `corner` is where its top left cell goes. */
export function pasteCopied(corner?: Point | null): void {
  void run(
    async (scene) => {
      if (!copied.value) return;
      const { piece } = copied.value;
      if (COLONY_LAYERS.some((layer) => piece[layer].length > 0) && !colonyFits()) return;
      if (piece.oneWay.some(Boolean) && !requireSquares("arrows")) return;
      const replacements = adoptTerrains(scene, copied.value);
      if (!replacements) return;
      const area = moved(copied.value.area, corner ?? placeInSight(piece), copied.value.tiling);
      takeTool("marquee");
      await reselect(scene, area, scene.editor.float(piece, area, replacements));
    },
    { failure: "Could not paste the cells" },
  );
}
