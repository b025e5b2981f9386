// What a question needs of the map.
import { signal } from "@preact/signals";
import type { Point } from "#wasm/engine.ts";

/** While it is set, a click on a cell or a node goes to it and not to the tool. It gets the cell's or node's number. */
export const picker = signal<((picked: number) => void) | null>(null);
/** The cell whose cost is asked for. Its numbers are covered. */
export const askedCell = signal<Point | null>(null);
/** The cell of the last answer. */
export const markedCell = signal<{ at: Point; right: boolean } | null>(null);
